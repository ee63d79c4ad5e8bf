use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};

use serde_json::{Value, json};

use super::{Discord, Person, Sent, TOKEN};

pub const ALICE: u64 = 1;
pub const BOB: u64 = 2;
pub const CAROL: u64 = 3;
pub const CHANNEL: u64 = 100;
pub const GUILD: u64 = 500;
/// View Channel, Send Messages, Attach Files, Create Public Threads, Send Messages in Threads.
pub const INVITE_PERMISSIONS: u64 = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 35 | 1 << 38;

/// `SOVEREIGN_CHESS_BINARY` names another build to test, such as an installed one.
pub fn binary() -> String {
    std::env::var("SOVEREIGN_CHESS_BINARY").unwrap_or(env!("CARGO_BIN_EXE_sovereign-chess").into())
}

/// The real binary, with a folder and a Discord of its own.
pub struct World {
    pub discord: Discord,
    pub folder: tempfile::TempDir,
    bot: Option<Child>,
    _runtime: tokio::runtime::Runtime,
}

impl World {
    /// With the bot not started yet.
    pub fn new() -> Self {
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        // Not the system's temporary folder, which may be in memory and never wait for a disk.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        Self { discord: Discord::start(&runtime), folder, bot: None, _runtime: runtime }
    }

    pub fn start() -> Self {
        let mut world = Self::new();
        world.boot();
        world
    }

    /// The binary, set up to reach this world and nothing else.
    pub fn command(&self) -> Command {
        self.prepare(Command::new(binary()))
    }

    /// Runs one of its commands to the end. Returns the exit code, and all that it prints.
    pub fn run(&self, arguments: &[&str], settings: &[(&str, &str)]) -> (Option<i32>, String) {
        let output = self.command().args(arguments).envs(settings.iter().copied()).output().unwrap();
        (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    }

    pub fn prepare(&self, mut command: Command) -> Command {
        command
            .current_dir(&self.folder)
            .env_clear()
            .env("DISCORD_API_URL", &self.discord.url)
            .env("DISCORD_TOKEN", TOKEN);
        command
    }

    pub fn spawn(&mut self, mut command: Command) {
        let log = File::options().create(true).append(true).open(self.folder.path().join("log")).unwrap();
        self.discord.update(|state| (state.sessions.clear(), state.commands.clear()));
        self.bot =
            Some(command.stdin(Stdio::null()).stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap());
    }

    pub fn wait_until_ready(&self) {
        let is_ready = |state: &mut super::server::State| {
            !state.commands.is_empty() && state.sessions.len() as u64 == state.shards
        };
        self.discord.wait_for("the bot to start", |state| is_ready(state).then_some(()));
    }

    /// With heartbeats so frequent that a quiet line soon shows whether it is alive.
    pub fn start_with_heartbeats(interval: std::time::Duration) -> Self {
        let mut world = Self::new();
        world.discord.state().heartbeat_interval = interval;
        world.boot();
        world
    }

    pub fn boot_with(&mut self, setting: &str, value: &str) {
        let mut command = self.command();
        command.env(setting, value);
        self.spawn(command);
        self.wait_until_ready();
    }

    pub fn boot(&mut self) {
        self.spawn(self.command());
        self.wait_until_ready();
    }

    pub fn pid(&self) -> u32 {
        self.bot.as_ref().unwrap().id()
    }

    /// `kill -9`.
    pub fn kill(&mut self) {
        if let Some(mut bot) = self.bot.take() {
            drop(bot.kill());
            bot.wait().unwrap();
        }
    }

    pub fn signal(&self, name: &str) {
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -{name} {}", self.pid())])
                .status()
                .unwrap()
                .success()
        );
    }

    pub fn terminate(&mut self) -> ExitStatus {
        self.signal("TERM");
        self.wait_for_exit()
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let bot = self.bot.as_mut().unwrap();
        self.discord.wait_for("the bot to exit", |_| bot.try_wait().unwrap())
    }

    /// Kills the bot once it owes nothing, and starts it again.
    pub fn restart(&mut self) {
        self.settle();
        self.kill();
        self.boot();
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }

    #[track_caller]
    pub fn wait_for_log(&self, text: &str) {
        self.discord.wait_for(text, |_| self.log().contains(text).then_some(()));
    }

    pub fn person(&self, id: u64) -> Person {
        Person {
            discord: self.discord.clone(),
            id,
            channel: CHANNEL,
            guild: Some(GUILD),
            nickname: format!("@everyone **\"{id}\\] <@3>"),
            locale: "en-US",
            is_moderator: false,
            permissions: 0,
            is_user_install: false,
            bot_permissions: INVITE_PERMISSIONS,
            channel_kind: 0,
            parent: None,
            may_use_external_apps: true,
            profile: Value::Null,
        }
    }

    /// Alice and Bob in a game in which she moves first, with these options to `/challenge`.
    pub fn game(&self, options: Value) -> (Person, Person) {
        let (alice, bob) = (self.person(ALICE), self.person(BOB));
        alice.start_game(&bob, options);
        (alice, bob)
    }
}

impl World {
    /// Users 1 to 4.
    pub fn four(&self) -> [Person; 4] {
        [1, 2, 3, 4].map(|id| self.person(id))
    }

    /// Starts the game of a lobby that user 1 has opened, with so many people in the order of their
    /// numbers, and returns its first board.
    #[track_caller]
    pub fn seat(&self, lobby: &Sent, people: u64) -> Sent {
        self.execute("UPDATE challenges SET first = 'me'");
        let clicks = (2..=people).map(|id| (id, "Join")).chain((people < 4).then_some((ALICE, "Start")));
        let answers: Vec<_> =
            clicks.map(|(id, label)| self.person(id).at(lobby.channel).click(lobby, label)).collect();
        answers.last().unwrap().then()
    }

    /// Four people in a game of Royale in which each has moved.
    pub fn royale(&self, options: Value) -> [Person; 4] {
        let people = self.four();
        self.seat(&people[0].slash("royale", options), 4);
        for (person, text) in people.iter().zip(["h2h4", "b9d9", "o8m8", "i15i13"]) {
            person.play(text).shows_board_to(&[person.id % 4 + 1]);
        }
        people
    }
}

impl Person {
    /// Challenges, moving first, and returns the first board.
    #[track_caller]
    pub fn start_game(&self, opponent: &Self, mut options: Value) -> Sent {
        (options["opponent"], options["first"]) = (json!(opponent.id), json!("me"));
        opponent.click(&self.slash("challenge", options), "Accept").then()
    }

    /// The two take turns at these moves. Returns the last board.
    #[track_caller]
    pub fn alternate(&self, other: &Self, moves: &str) -> Sent {
        let mut last = None;
        for (text, player) in moves.split_whitespace().zip([self, other].into_iter().cycle()) {
            let board = player.play(text);
            assert!(!board.is_private(), "{text}: {}", *board);
            last = Some(board.clone());
        }
        last.unwrap()
    }
}

impl Drop for World {
    fn drop(&mut self) {
        self.kill();
        let log = self.log();
        if std::thread::panicking() {
            let lines: Vec<_> = log.lines().collect();
            eprintln!(
                "{:?}\n{}",
                self.discord.state().violations,
                lines[lines.len().saturating_sub(15)..].join("\n")
            );
            return;
        }
        assert_eq!(self.discord.state().violations, [""; 0]);
        assert!(!log.contains(TOKEN) && !log.contains("token-") && !log.contains("panicked"), "{log}");
    }
}
