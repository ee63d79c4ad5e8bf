//! The parts of serenity's gateway client that poise asks for, though no command uses them.

use std::net::Ipv4Addr;
use std::sync::Arc;

use anyhow::Result;
use serenity::all::{
    Context, GatewayIntents, Http, Shard, ShardId, ShardInfo, ShardManager, ShardManagerOptions,
    ShardMessenger, ShardRunner, ShardRunnerOptions,
};
use tokio::net::TcpListener;
use tokio::sync::Mutex;

/// It never runs, and is never given the bot's token for a gateway.
pub struct IdleClient {
    pub context: Context,
    pub shard_manager: Arc<ShardManager>,
}

impl IdleClient {
    /// serenity makes a context only from a connected shard, so one is connected to this process for a moment.
    pub async fn new(http: Arc<Http>) -> Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let ws_url = Arc::new(Mutex::new(format!("ws://{}", listener.local_addr()?)));
        let intents = GatewayIntents::empty();
        let info: ShardInfo = serde_json::from_str("[0, 1]")?;
        let accept = async { anyhow::Ok(tokio_tungstenite::accept_async(listener.accept().await?.0).await?) };
        let connect = async { Ok(Shard::new(Arc::clone(&ws_url), "", info, intents, None).await?) };
        let (_other_end, shard) = tokio::try_join!(accept, connect)?;

        let (shard_manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: Arc::default(),
            shard_index: 0,
            shard_init: 0,
            shard_total: 1,
            ws_url,
            http: Arc::clone(&http),
            intents,
            presence: None,
        });
        let runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: None,
            manager: Arc::clone(&shard_manager),
            shard,
            http: Arc::clone(&http),
        });
        let context =
            Context { data: Arc::default(), shard: ShardMessenger::new(&runner), shard_id: ShardId(0), http };
        Ok(Self { context, shard_manager })
    }
}
