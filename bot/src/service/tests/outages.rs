//! With outages put in anywhere, a history of games, leagues and time away ends as it would have without them.

use std::time::Duration;

use fastrand::Rng;
use sovereign_data::{
    ChannelId, First, Format, Game, GameId, GuildId, MessageId, Store, Timestamp, UserId, Venue,
};

use crate::service::policy::time_control::read_clock;
use crate::service::transaction::tx::Access;
use crate::service::{
    Authority, Call, ClubPost, DeliveryResult, GameCommand, LobbyCommand, LobbyState, MoveInput, Opponents,
    OutboxItem, Proposal, Service, Target, TournamentCommand, TournamentSpec,
};

const PLAYERS: u64 = 4;
const STEPS: u32 = 70;
/// The bot is up for so long between two steps. That is longer than a press of Ready lasts.
const STEP: Duration = Duration::from_hours(4);

struct Server {
    service: Service,
    now: Timestamp,
    last_id: u64,
}

impl Server {
    fn with_league(clock: &str) -> Self {
        let now = Timestamp(1_800_000_000_000);
        let mut server =
            Self { service: Service::new(Store::in_memory().unwrap(), now, drop).unwrap(), now, last_id: 1 };
        server.start();
        let organizer =
            Call { authority: Authority::ManagesServer, can_open_thread: true, ..server.call(9, 1) };
        let spec = TournamentSpec {
            format: Format::RoundRobin,
            name: None,
            clock: Some(clock.into()),
            rounds: None,
            rated: None,
            starts: None,
            every: Some("2d".into()),
            cycles: None,
        };
        let id = server.service.announce_tournament(&organizer, &spec).unwrap().id;
        for user in 1..=PLAYERS {
            server
                .service
                .perform_tournament_command(&server.call(user, 1), id, TournamentCommand::Join)
                .unwrap();
        }
        server.service.perform_tournament_command(&organizer, id, TournamentCommand::Start).unwrap();
        server.pass(Duration::ZERO);
        server
    }

    fn start(&self) {
        self.service.resume(self.now).unwrap();
        self.service.expect_shards(1, self.now);
        self.service.shard_connected(0, self.now);
    }

    fn call(&self, user: u64, channel: u64) -> Call {
        Call::new(
            UserId(user),
            String::new(),
            Venue::of_channel(Some(GuildId(1)), ChannelId(channel)),
            self.now,
        )
    }

    fn pass(&mut self, time: Duration) {
        self.now = self.now + time;
        self.service.note_sign_of_life(0, self.now);
        self.service.check_database(self.now).unwrap();
        self.service.run_deadlines(self.now).unwrap();
        while let Some(claim) = self.service.claim_due_items(self.now).unwrap().into_iter().next() {
            let Some((claim, item)) = self.service.prepare_item(claim, self.now) else { continue };
            let mut message = None;
            if let OutboxItem::ClubPost(_, post) = item
                && let ClubPost::Pairing(tournament, number) = *post
                && tournament.pairings[number].thread.is_none()
            {
                self.last_id += 1;
                message = Some(MessageId(self.last_id));
            }
            self.service.record_delivery(claim, DeliveryResult::Done(message), self.now);
        }
    }

    fn fail(&mut self, length: Duration, is_killed: bool) {
        if is_killed {
            self.now = self.now + length;
            self.start();
        } else {
            self.service.shard_lost(0);
            self.pass(length);
            self.service.shard_connected(0, self.now);
        }
        self.pass(Duration::ZERO);
    }

    fn games(&self) -> Vec<Game> {
        self.service.transact(Access::Read, self.now, |tx| tx.readable((1..30).map(GameId))).unwrap()
    }

    /// Someone does something. Returns whether it was taken.
    fn act(&mut self, rng: &mut Rng) -> bool {
        let user = rng.u64(1..=PLAYERS);
        let mut live = self.games();
        live.retain(Game::is_live);
        match (rng.u8(..12), rng.choice(&live)) {
            (0, _) => self.service.set_away(&self.call(user, 1), rng.u32(0..4)).is_ok(),
            (1, _) => self.begin_game(user, ["1d", "none"][rng.usize(..2)]),
            (2, Some(game)) => self.perform(game, user, &GameCommand::Ready),
            (3, Some(game)) => game.seats.users().all(|user| self.perform(game, user.0, &GameCommand::Ready)),
            (4..9, Some(game)) => {
                let chosen = MoveInput::Chosen(rng.choice(game.state.position().legal_moves()).unwrap());
                self.perform(
                    game,
                    game.seats[game.turn()].player.user().unwrap().0,
                    &GameCommand::Move(chosen),
                )
            }
            _ => false,
        }
    }

    fn begin_game(&mut self, user: u64, clock: &str) -> bool {
        self.last_id += 1;
        let clock = Some(read_clock(clock).unwrap());
        let proposal = Proposal { first: First::Me, clock, ..Proposal::new(Opponents::Challenged(None)) };
        let Ok(LobbyState::Open { id, .. }) =
            self.service.propose_game(&self.call(user, self.last_id), proposal)
        else {
            return false;
        };
        self.service
            .perform_in_lobby(&self.call(user % PLAYERS + 1, self.last_id), id, LobbyCommand::Accept)
            .is_ok()
    }

    fn perform(&self, game: &Game, user: u64, command: &GameCommand) -> bool {
        self.service
            .perform(&self.call(user, game.table.venue.channel.0), Target::Game(game.id), command)
            .is_ok()
    }
}

/// After each step: whether its act was taken, and how every game stands.
fn history(seed: u64, has_outages: bool) -> Vec<String> {
    // This draws the league's seeds.
    fastrand::seed(seed);
    let mut acts = Rng::with_seed(seed);
    let mut outages = Rng::with_seed(!seed);
    let mut server = Server::with_league(if seed.is_multiple_of(2) { "15+10" } else { "1d" });
    let mut history = Vec::new();
    for _ in 0..STEPS {
        let mut rest = STEP;
        if has_outages && outages.u8(..4) == 0 {
            let before = Duration::from_mins(outages.u64(1..240));
            server.pass(before);
            server.fail(Duration::from_mins(outages.u64(1..4_000)), outages.bool());
            rest -= before;
        }
        server.pass(rest);
        let was_taken = server.act(&mut acts);
        server.pass(Duration::ZERO);
        let standing = |game: &Game| {
            let players: Vec<_> = game.seats.users().collect();
            (players, game.revision, game.finish.map(|finish| (finish.reason, finish.winner)))
        };
        history.push(format!("{was_taken} {:?}", server.games().iter().map(standing).collect::<Vec<_>>()));
    }
    history
}

#[test]
fn outages_change_no_history() {
    let mut last_steps = String::new();
    for seed in 0..8 {
        let undisturbed = history(seed, false);
        for (step, (expected, found)) in undisturbed.iter().zip(history(seed, true)).enumerate() {
            assert_eq!(found, *expected, "seed {seed}, step {step}");
        }
        last_steps.extend(undisturbed.last().map(String::as_str));
    }
    for ending in ["Timeout", "DoubleForfeit", "Aborted"] {
        assert!(last_steps.contains(ending), "no game ended in {ending}");
    }
}
