use std::sync::Arc;
use std::time::Instant;

use parking_lot::Mutex;
use quick_cache::sync::Cache;
use serenity::all::{ApplicationId, InteractionId, UserId};
use serenity::http::Route;
use sovereign_data::{Address, ChannelId, GuildId, MessageId};

use tokio::sync::SetOnce;

use super::access::Installation;
use super::rest::Api;
use super::upload_speed::UploadSpeed;
use crate::runtime::Runtime;
use crate::service::PendingCommand;

const RECENT_INTERACTIONS: usize = 20_000;
const RECENT_VIEWERS: usize = 5_000;
const RECENT_MEMBERS: usize = 5_000;
const JOINED_THREADS: usize = 1_000;

pub type Context<'a> = poise::ApplicationContext<'a, Received, std::convert::Infallible>;

/// What every handler shares.
pub struct Bot {
    pub runtime: Arc<Runtime>,
    pub api: Api,
    /// The bot's own ids, which are known once the first shard is ready.
    pub identity: SetOnce<Identity>,
    pub uploads: UploadSpeed,
    /// Private threads that the bot was found to be a member of.
    pub joined: Cache<ChannelId, ()>,
    /// When each of these users was last found to see that channel.
    pub recently_visible: Cache<(sovereign_data::UserId, ChannelId), Instant>,
    /// When each of these users was last found to be in that server.
    pub recent_members: Cache<(GuildId, sovereign_data::UserId), Instant>,
    recent: Cache<InteractionId, ()>,
}

#[derive(Clone, Copy)]
pub struct Identity {
    pub application: ApplicationId,
    pub user: UserId,
}

/// What a handler is given beside its interaction.
pub struct Received {
    pub bot: Arc<Bot>,
    pub arrival: Instant,
    pub installation: Installation,
    /// What the bot may do in each channel that was chosen in an option.
    pub bot_may_in: Vec<(ChannelId, serenity::all::Permissions)>,
    /// The members who were chosen in an option or a menu.
    pub members: Vec<ChosenMember>,
    /// The handler takes this, and keeps it only if the interaction turns out to be a command in a game.
    pub pending: Mutex<Option<PendingCommand>>,
}

#[derive(Clone, Copy)]
pub struct ChosenMember {
    pub user: UserId,
    pub is_bot: bool,
    /// What they may do in the channel. It is `None` if they are not in the server, or there is no server.
    pub may: Option<serenity::all::Permissions>,
}

impl Bot {
    pub fn new(runtime: Arc<Runtime>, api: Api) -> Self {
        Self {
            runtime,
            api,
            identity: SetOnce::new(),
            uploads: UploadSpeed::default(),
            joined: Cache::new(JOINED_THREADS),
            recently_visible: Cache::new(RECENT_VIEWERS),
            recent_members: Cache::new(RECENT_MEMBERS),
            recent: Cache::new(RECENT_INTERACTIONS),
        }
    }

    /// The first answer to the interaction with this token.
    pub async fn original<'a>(&self, token: &'a str) -> Route<'a> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.identity.wait().await.application,
            token,
        }
    }

    /// A later message of the interaction with this token.
    pub async fn follow_up<'a>(&self, token: &'a str, id: MessageId) -> Route<'a> {
        let application_id = self.identity.wait().await.application;
        Route::WebhookFollowupMessage { application_id, token, message_id: id.0.into() }
    }

    /// A message through the interaction that it came by, while that one's token lasts.
    pub async fn by_token<'a>(&self, address: &'a Address) -> Option<Route<'a>> {
        let (token, _) = address.token.as_ref()?;
        Some(match address.message {
            Some(id) if !address.is_first_answer => self.follow_up(token, id).await,
            _ => self.original(token).await,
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
