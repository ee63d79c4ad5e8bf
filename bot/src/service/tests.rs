//! The service by itself, with the time passed in.

use std::time::Duration;

use sovereign_data::{
    ChannelId, First, GuildId, Match, Obstacle, Reach, Reason, Receipt, Store, Timestamp, Topic, UserId,
    Venue,
};

use super::policy::{clock::end_of_time, time_control::read_clock};
use super::{
    Call, Claim, Confirmation, DeliveryResult, GameCommand, GameOutcome, GameVersion, LobbyCommand,
    LobbyState, MoveInput, Opponents, OutboxItem, Proposal, Service, Target,
};

const ALICE: u64 = 1;
const BOB: u64 = 2;
const SECOND: Duration = Duration::from_secs(1);
const DAY: Duration = Duration::from_hours(24);

/// A service with one game in it, on shard 1 of 2.
struct Club {
    service: Service,
    now: Timestamp,
}

impl Club {
    fn new(clock: &str) -> Self {
        let now = Timestamp(1_800_000_000_000);
        let club = Self { service: Service::new(Store::in_memory().unwrap(), now, drop).unwrap(), now };
        club.service.resume(now).unwrap();
        club.connect();
        let clock = Some(read_clock(clock).unwrap());
        let proposal = Proposal { first: First::Me, clock, ..Proposal::new(Opponents::Challenged(None)) };
        let Ok(LobbyState::Open { id, .. }) = club.service.propose_game(&club.call(ALICE), proposal) else {
            panic!("no challenge")
        };
        let accepted = club.service.perform_in_lobby(&club.call(BOB), id, LobbyCommand::Accept);
        let Ok(LobbyState::Started(_, news)) = accepted else { panic!("{accepted:?}") };
        club.service.record_delivery(news.claim.unwrap(), DeliveryResult::Done(None), now);
        club
    }

    fn connect(&self) {
        self.service.expect_shards(2, self.now);
        (0..2).for_each(|shard| self.service.shard_connected(shard));
        self.service.check_database(self.now).unwrap();
    }

    fn call(&self, user: u64) -> Call {
        let venue = Venue { guild: Some(GuildId(1 << 22)), channel: ChannelId(1) };
        Call::new(UserId(user), String::new(), venue, self.now)
    }

    fn game(&self) -> Match {
        self.service.latest_game(&self.call(ALICE)).unwrap().game
    }

    fn left(&self) -> Duration {
        end_of_time(&self.game()).since(self.now)
    }

    fn clocks(&self) -> Vec<u64> {
        self.game().seats.iter().map(|(_, seat)| seat.time_left.as_secs()).collect()
    }

    fn play_as(&self, call: &Call, text: &str, delivery: DeliveryResult) {
        let Ok(GameOutcome::Changed(news)) = self.service.perform(call, Target::Channel, &typed(text)) else {
            panic!("{text} was not played")
        };
        self.service.record_delivery(news.claim.unwrap(), delivery, self.now);
    }

    /// The player to move thinks, and then moves.
    fn play(&mut self, thought: Duration, text: &str) {
        self.pass(thought);
        let game = self.game();
        self.play_as(
            &self.call(game.seats[game.turn()].player.user().unwrap().0),
            text,
            DeliveryResult::Done(None),
        );
    }

    /// Lets time pass with the bot up, and returns what it then posts.
    fn pass(&mut self, time: Duration) -> Vec<Topic> {
        self.pass_with(time, DeliveryResult::Done(None))
    }

    fn pass_with(&mut self, time: Duration, delivery: DeliveryResult) -> Vec<Topic> {
        self.now = self.now + time;
        self.service.check_database(self.now).unwrap();
        self.service.run_deadlines(self.now).unwrap();
        let mut posted = Vec::new();
        for (claim, item) in self.due_items() {
            let OutboxItem::News(_, news) = item else { panic!("{claim:?} is not news") };
            posted.extend(
                news.missed.iter().map(|missed| missed.headline).chain(news.headline).map(|told| told.topic),
            );
            self.service.record_delivery(claim, delivery, self.now);
        }
        posted
    }

    fn due_items(&self) -> impl Iterator<Item = (Claim, OutboxItem)> {
        let claims = std::iter::from_fn(|| self.service.claim_due_items(self.now).unwrap().pop());
        claims.filter_map(|claim| self.service.prepare_item(claim, self.now))
    }
}

fn typed(text: &str) -> GameCommand {
    GameCommand::Move(MoveInput::Typed(text.into()))
}

fn opened(clock: &str) -> Club {
    let mut club = Club::new(clock);
    club.play(Duration::ZERO, "e2e4");
    club.play(Duration::ZERO, "e15e13");
    club
}

#[test]
fn weeks_of_a_slow_game_bring_each_reminder_once_and_then_its_end() {
    let mut club = opened("none");
    for text in ["f1g3", "f16g14", "g3f1", "g14f16"] {
        club.play(2 * DAY, text);
    }
    let posts: Vec<_> =
        (1..=40).flat_map(|day| club.pass(DAY).into_iter().map(move |topic| (day, topic))).collect();
    assert_eq!(posts, [(3, Topic::Nudge), (14, Topic::Absence), (30, Topic::End)]);
}

#[test]
fn an_outage_is_given_back_however_short_and_only_to_its_shard() {
    let mut club = opened("5+0");
    for (shard, outage, charged) in
        [(1, SECOND / 20, Duration::ZERO), (1, 9 * DAY, Duration::ZERO), (0, SECOND, SECOND)]
    {
        let before = club.left();
        club.service.shard_lost(shard, club.now);
        assert_eq!(club.pass(outage), []);
        assert_eq!(club.left(), before - charged);
        club.service.shard_connected(shard);
        club.pass(Duration::ZERO);
        assert_eq!(club.left(), before - charged);
    }
    assert_eq!(club.pass(club.left()), [Topic::End]);
}

#[test]
fn an_outage_that_a_restart_cuts_short_is_given_back_whole() {
    let mut club = opened("5+0");
    club.pass(100 * SECOND);
    club.service.shard_lost(1, club.now);
    club.pass(DAY);
    club.now = club.now + DAY;
    club.service.resume(club.now).unwrap();
    club.connect();
    assert_eq!(club.left(), 200 * SECOND);
}

#[test]
fn a_process_that_stood_still_charges_nobody() {
    let mut club = opened("5+0");
    club.now = club.now + DAY;
    club.service.stop_clocks_if_stalled(club.now);
    club.play_as(&club.call(ALICE), "e4e5", DeliveryResult::Done(None));
    club.pass(Duration::ZERO);
    assert_eq!((club.clocks(), club.left()), (vec![300, 300], 300 * SECOND));
}

#[test]
fn a_step_of_the_clock_either_way_costs_nobody_time_even_across_a_restart() {
    for step in [-3_600_000, 3_600_000] {
        let mut club = opened("30+20");
        club.pass(20 * SECOND);
        let set = Timestamp(club.now.0 + step);
        club.service.follow_clock(club.now, set).unwrap();
        club.now = set;
        assert_eq!((club.pass(Duration::ZERO), club.left()), (vec![], 1_800 * SECOND));
        club.now = club.now + 3_000 * SECOND;
        club.service.resume(club.now).unwrap();
        assert_eq!((club.pass(Duration::ZERO), club.left()), (vec![], 1_800 * SECOND));
    }
}

#[test]
fn a_takeback_restores_both_clocks_to_the_start_of_the_undone_turn() {
    let mut club = opened("5+30");
    club.play(50 * SECOND, "f1g3");
    club.play(70 * SECOND, "f16g14");
    assert_eq!(club.clocks(), [310, 290]);
    club.service.perform(&club.call(ALICE), Target::Channel, &GameCommand::Undo).unwrap();
    club.pass(200 * SECOND);
    let request = Target::At(GameVersion::of(&club.game()));
    club.service.perform(&club.call(BOB), request, &GameCommand::AnswerTakeback { accept: true }).unwrap();
    assert_eq!((club.clocks(), club.left()), (vec![330, 330], 330 * SECOND));
}

#[test]
fn no_path_acts_on_a_game_whose_time_has_run_out() {
    type Path = fn(&Service, &Call) -> super::Result<()>;
    let paths: [Path; 7] = [
        |service, call| {
            service.perform(call, Target::Channel, &GameCommand::Resign(Confirmation::Given)).map(drop)
        },
        Service::forget,
        |service, call| service.end_if_overdue(call, Target::Channel).map(drop),
        |service, call| service.live_games(call, 0).map(drop),
        |service, call| service.history(call, call.user, 0).map(drop),
        |service, call| service.stats(call, call.user).map(drop),
        |service, call| service.recorded_game(call, None).map(drop),
    ];
    for path in paths {
        let mut club = opened("10m");
        club.now = club.now + DAY;
        path(&club.service, &club.call(BOB)).unwrap();
        let finish = club.game().finish.unwrap();
        assert_eq!((finish.reason, finish.winner.unwrap().number()), (Reason::Timeout, 2));
    }
}

#[test]
fn a_closed_channel_is_tried_once_at_each_deadline_and_its_offer_is_told_when_it_opens() {
    let mut club = opened("none");
    drop(club.service.perform(&club.call(BOB), Target::Channel, &GameCommand::Draw(None)).unwrap());
    assert_eq!(club.pass_with(SECOND, DeliveryResult::Blocked(Obstacle::Permissions)), [Topic::DrawOffer]);
    assert_eq!((club.pass(DAY), club.game().reach), (vec![], Reach::Blocked(Obstacle::Permissions)));
    assert_eq!(club.pass_with(2 * DAY, DeliveryResult::Blocked(Obstacle::Permissions)), [Topic::Nudge]);
    assert_eq!(club.pass(11 * DAY), [Topic::Absence, Topic::DrawOffer]);
    assert_eq!(club.game().reach, Reach::Open);
}

#[test]
fn what_discord_failed_is_told_in_order_in_one_message_after_its_first_success() {
    let mut club = opened("none");
    club.play_as(&club.call(ALICE), "f1g3", DeliveryResult::Untold);
    let tried: Vec<_> =
        (0..40).filter(|_| !club.pass_with(SECOND, DeliveryResult::Failed).is_empty()).collect();
    assert_eq!(tried, [0, 1, 3, 7, 15, 31]);
    let unanswered = Call { reply: None, ..club.call(BOB) };
    club.service.perform(&unanswered, Target::Channel, &typed("f16g14")).unwrap();
    assert_eq!(club.pass_with(SECOND, DeliveryResult::Failed), [Topic::Move; 2], "a new move does not wait");
    assert_eq!(club.pass(Duration::ZERO), []);
    club.service.note_success();
    assert_eq!(club.pass(Duration::ZERO), [Topic::Move; 2]);
}

#[test]
fn a_reply_in_doubt_is_looked_for_until_its_token_expires() {
    let mut club = opened("none");
    let mut call = club.call(ALICE);
    let receipt = Receipt::new(sovereign_data::InteractionId(7), "secret".into(), club.now + 840 * SECOND);
    call.reply.as_mut().unwrap().receipt = Some(receipt.clone());
    club.play_as(&call, "f1g3", DeliveryResult::InDoubt);
    assert!(
        matches!(club.due_items().next(), Some((_, OutboxItem::ReplyInDoubt(_, _, kept))) if kept == receipt)
    );
    club.service.delete_expired(receipt.expires + SECOND).unwrap();
    assert_eq!(club.pass(Duration::ZERO), [Topic::Move], "the token is gone from the database");
}

#[test]
fn a_turn_that_discord_fails_to_tell_starts_once_it_is_told() {
    let mut club = opened("1+0");
    club.play_as(&club.call(ALICE), "f1g3", DeliveryResult::Untold);
    for _ in 0..300 {
        assert!(!club.pass_with(SECOND, DeliveryResult::Failed).contains(&Topic::End));
    }
    club.service.note_success();
    assert_eq!((club.pass(SECOND), club.left()), (vec![Topic::Move], 60 * SECOND));
    assert_eq!(club.pass(60 * SECOND), [Topic::End]);
}

#[test]
fn giving_time_back_slowly_is_no_new_outage() {
    let mut club = opened("5+0");
    club.service.shard_lost(1, club.now);
    club.service.shard_connected(1);
    club.pass(SECOND);
    club.now = club.now + 2 * SECOND;
    club.service.stop_clocks_if_stalled(club.now);
    assert_eq!(club.service.outages().standing(), []);
}
