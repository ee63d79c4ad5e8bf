use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::{Duration, Instant};

use axum::extract::DefaultBodyLimit;
use axum::routing::get;
use axum::serve::ListenerExt;
use serde_json::Value;

use super::gateway::{self, Session};
use super::{Sent, Via, application, rest};

/// Generous, as it only matters to a test that is failing anyway.
pub const PATIENCE: Duration = Duration::from_secs(90);

#[derive(Clone)]
pub struct Discord {
    pub url: String,
    shared: Arc<(Mutex<State>, Condvar)>,
}

#[derive(Default)]
pub struct State {
    pub shards: u64,
    pub sessions_left: u64,
    pub sessions_renew_in: Duration,
    /// The close code with which to answer an identify.
    pub refuses_identify: Option<u16>,
    pub heartbeat_interval: Duration,
    pub ignores_heartbeats: bool,
    /// The sequence number of each heartbeat that has come.
    pub heartbeats: Vec<Option<u64>>,
    pub ready_delay: Duration,
    /// Shards whose resumes and identifies are dropped.
    pub cut_shards: HashSet<u64>,
    /// How many connections to leave in the middle of their handshake.
    pub stalls_handshakes: u32,
    /// How many connections to refuse.
    pub refuses_connections: u32,
    /// Whether every resume is dropped, while a new session would work.
    pub drops_resumes: bool,
    pub user_agent: Option<String>,
    /// The codes with which the bot has closed a connection.
    pub closes: Vec<u16>,
    pub identifies: u32,
    pub resumes: u32,
    pub sessions: HashMap<u64, Session>,
    /// As the portal has it set up.
    pub application: Value,
    /// The command that launches the application's Activity, if it has one.
    pub entry_point: Option<Value>,
    pub commands: Vec<Value>,
    pub command_guild: Option<u64>,
    pub interactions: HashMap<u64, Pending>,
    /// What everyone in a channel can see, without the files. Not kept under load.
    pub public: Option<Vec<Sent>>,
    pub posts: Vec<Sent>,
    pub nonces: HashMap<String, u64>,
    /// The server's, as Discord lists them. The channels include its threads.
    pub roles: Vec<Value>,
    pub channels: Vec<Value>,
    /// Users who are not in the server, and the roles of those who have any.
    pub outsiders: HashSet<u64>,
    pub member_roles: HashMap<u64, u64>,
    pub deleted_channels: HashSet<u64>,
    /// Channels in which every post gets a server error.
    pub failing_channels: HashSet<u64>,
    pub threads: HashMap<u64, Value>,
    pub archived_threads: HashSet<u64>,
    /// How many threads may be active at once, if not Discord's 1,000.
    pub thread_cap: Option<usize>,
    /// No thread may be opened before then, and the bot may ask only once.
    pub thread_wait: Option<(Instant, bool)>,
    /// The channels in which the bot may do nothing, as an option that names one says.
    pub closed_channels: HashSet<u64>,
    /// The private threads that the bot is a member of.
    pub joined_threads: HashSet<u64>,
    /// The messages that have lost their picture and buttons, with any new words.
    pub shrunk: HashMap<u64, Option<String>>,
    pub deleted: HashSet<u64>,
    /// How long a request with a file takes to arrive.
    pub upload_time: Duration,
    /// The error code for any message with a file.
    pub refuses_files: Option<u32>,
    pub files: HashMap<u64, Vec<u8>>,
    pub faults: Vec<Fault>,
    pub requests: HashMap<Route, u32>,
    pub violations: Vec<String>,
    last_id: u64,
}

/// An interaction that the bot may still answer or follow up.
pub struct Pending {
    pub channel: u64,
    pub kind: u64,
    /// Those of the clicked message, which an update keeps.
    pub flags: Value,
    /// Whether Discord shows even a public answer to its user alone.
    pub is_forced_private: bool,
    /// The message that was clicked.
    pub clicked: Option<u64>,
    /// Whether an answer that was put off has come.
    pub is_filled_in: bool,
    pub sent_at: Instant,
    pub answer: Option<Sent>,
    pub follow_ups: Vec<Sent>,
    pub messages: mpsc::Sender<Sent>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Route {
    Gateway,
    GatewayBot,
    Application,
    Register,
    ReadCommands,
    Callback,
    FollowUp,
    Original,
    EditOriginal,
    DeleteOriginal,
    DeleteFollowUp,
    DeletePost,
    ReadFollowUp,
    EditFollowUp,
    ReadChannel,
    Post,
    EditPost,
    OpenDm,
    ThreadMember,
    Thread,
    EditThread,
    Download,
    Member,
    Roles,
    Channels,
    ActiveThreads,
}

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    /// An HTTP status, and Discord's own error code.
    Refuse(u16, u32),
    Hang,
    /// The request takes effect, but its answer is a 502.
    LoseAnswer,
    /// The request takes effect, and is never answered.
    WithholdAnswer,
    Delay(Duration),
}

pub struct Fault {
    pub route: Route,
    pub effect: Effect,
    pub times: u32,
}

impl State {
    pub fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }
}

impl Discord {
    /// Serves until the runtime is dropped.
    pub fn start(runtime: &tokio::runtime::Runtime) -> Self {
        let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
        let state = State {
            shards: 1,
            sessions_left: 1000,
            heartbeat_interval: Duration::from_millis(41_250),
            application: application::well_set_up(),
            last_id: 1 << 40,
            public: Some(Vec::new()),
            ..State::default()
        };
        let discord = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            shared: Arc::new((Mutex::new(state), Condvar::new())),
        };
        let router = axum::Router::new()
            .route("/", get(gateway::upgrade))
            .route("/resume/", get(gateway::upgrade))
            .fallback(rest::handle)
            .layer(DefaultBodyLimit::disable())
            .with_state(discord.clone());
        runtime.spawn(
            axum::serve(listener.tap_io(|stream| drop(stream.set_nodelay(true))), router).into_future(),
        );
        discord
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.shared.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn update<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let value = change(&mut self.state());
        self.shared.1.notify_all();
        value
    }

    #[track_caller]
    pub fn wait_for<T>(&self, what: &str, mut found: impl FnMut(&mut State) -> Option<T>) -> T {
        let (started, mut state) = (Instant::now(), self.state());
        loop {
            if let Some(value) = found(&mut state) {
                return value;
            }
            assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
            state = self
                .shared
                .1
                .wait_timeout(state, Duration::from_millis(50))
                .unwrap_or_else(PoisonError::into_inner)
                .0;
        }
    }

    /// Makes the next `times` requests on a route go wrong.
    pub fn fail(&self, route: Route, effect: Effect, times: u32) {
        self.state().faults.push(Fault { route, effect, times });
    }

    /// The words that are left of a message, once it has shrunk.
    #[track_caller]
    pub fn shrunk(&self, message: &Sent) -> String {
        self.wait_for("a message to shrink", |state| state.shrunk.get(&message.id).cloned())
            .unwrap_or_default()
    }

    #[track_caller]
    pub fn wait_for_deletion(&self, message: &Sent) {
        self.wait_for("a message to go", |state| state.deleted.contains(&message.id).then_some(()));
    }

    /// Waits until no more than so many public messages are left in a channel, and returns each as it last was.
    #[track_caller]
    pub fn left_in(&self, channel: u64, most: usize) -> Vec<Sent> {
        self.wait_for("the channel to be tidied", |state| {
            let shown =
                state.public.iter().flatten().filter(|sent| sent.channel == channel && sent.via != Via::Hold);
            let mut latest: BTreeMap<_, _> = shown.map(|sent| (sent.id, sent.clone())).collect();
            latest.retain(|id, _| !state.deleted.contains(id));
            (latest.len() <= most).then(|| latest.into_values().collect())
        })
    }

    pub fn recover(&self) {
        self.state().faults.clear();
    }

    #[track_caller]
    pub fn wait_for_requests(&self, route: Route, count: u32) {
        self.wait_for("requests", |state| (state.requests.get(&route) >= Some(&count)).then_some(()));
    }

    /// The next message that the bot posts on its own.
    #[track_caller]
    pub fn next_post(&self) -> Sent {
        self.wait_for("a post", |state| (!state.posts.is_empty()).then(|| state.posts.remove(0)))
    }

    /// Takes the first post or edit that says this, and leaves the others.
    #[track_caller]
    pub fn post_saying(&self, text: &str) -> Sent {
        self.wait_for(text, |state| {
            Some(state.posts.remove(state.posts.iter().position(|post| post.text().contains(text))?))
        })
    }

    pub fn requests(&self, route: Route) -> u32 {
        self.state().requests.get(&route).copied().unwrap_or(0)
    }

    /// How many public messages hold this text.
    pub fn count_public(&self, text: &str) -> usize {
        self.state().public.iter().flatten().filter(|sent| sent.text().contains(text)).count()
    }
}
