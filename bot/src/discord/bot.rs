use std::sync::Arc;

use quick_cache::sync::Cache;
use serenity::all::{ApplicationId, Http, InteractionId, UserId};
use sovereign_data::ChannelId;
use tokio::runtime::Handle;
use tokio::sync::SetOnce;

use super::rest::Api;
use super::throttle::Throttle;
use super::upload_speed::UploadSpeed;
use crate::runtime::Runtime;

const RECENT_INTERACTIONS: usize = 20_000;
const JOINED_THREADS: usize = 1_000;

pub type Context<'a> = poise::ApplicationContext<'a, Arc<Bot>, std::convert::Infallible>;

/// What every handler shares.
pub struct Bot {
    pub runtime: Arc<Runtime>,
    /// Handlers run here, so that they outlive a shard that is started again.
    pub executor: Handle,
    pub api: Api,
    pub http: Http,
    /// The client for requests that are authorized by an interaction's token.
    pub replies: Http,
    /// The client for downloading attachments. It holds no token.
    pub web: reqwest::Client,
    pub throttle: Throttle,
    /// The bot's own ids, which are known once the first shard is ready.
    pub identity: SetOnce<Identity>,
    pub uploads: UploadSpeed,
    /// Private threads that the bot was found to be a member of.
    pub joined: Cache<ChannelId, ()>,
    recent: Cache<InteractionId, ()>,
}

#[derive(Clone, Copy)]
pub struct Identity {
    pub application: ApplicationId,
    pub user: UserId,
}

impl Bot {
    pub fn new(runtime: Arc<Runtime>, api: Api, executor: Handle) -> anyhow::Result<Self> {
        Ok(Self {
            runtime,
            executor,
            http: api.http()?,
            replies: api.unlimited_http()?,
            web: api.web_client()?,
            api,
            throttle: Throttle::new(),
            identity: SetOnce::new(),
            uploads: UploadSpeed::default(),
            joined: Cache::new(JOINED_THREADS),
            recent: Cache::new(RECENT_INTERACTIONS),
        })
    }

    /// Notes an interaction, and says whether it is new. The database notes only those that changed
    /// something, and a move that was refused as out of turn must not be played when its event comes again.
    pub fn is_new(&self, id: InteractionId) -> bool {
        let mut is_new = false;
        let noted = self.recent.get_or_insert_with(&id, || {
            is_new = true;
            Ok::<_, ()>(())
        });
        noted.is_ok() && is_new
    }
}
