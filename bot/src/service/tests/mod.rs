//! The service by itself, with the time passed in.

mod outages;

use std::time::{Duration, Instant};

use sovereign_data::{
    ChannelId, First, Format, Game, GuildId, Obstacle, PostKind, Reach, Reason, Receipt, Store, Timestamp,
    Topic, UserId, Venue,
};

use super::policy::{clock::end_of_time, time_control::read_clock};
use super::transaction::tx::{Access, Tx};
use super::{
    Authority, Call, Claim, Confirmation, DEFAULT_LEVEL, DeliveryResult, Failure, GameCommand, GameOutcome,
    GameVersion, LobbyCommand, LobbyState, MoveInput, Opponents, OutboxItem, Proposal, Refusal, RulingKind,
    RulingRequest, Service, Target, TournamentSpec,
};

const ALICE: u64 = 1;
const BOB: u64 = 2;
const SECOND: Duration = Duration::from_secs(1);
const DAY: Duration = Duration::from_hours(24);

/// A service with one game in it, on shard 1 of 2.
struct Club {
    service: Service,
    now: Timestamp,
    /// Whether the gateway shows no sign of life while time passes.
    is_silent: bool,
}

impl Club {
    fn new(clock: &str) -> Self {
        let now = Timestamp(1_800_000_000_000);
        let club = Self {
            service: Service::new(Store::in_memory().unwrap(), now, drop).unwrap(),
            now,
            is_silent: false,
        };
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
        (0..2).for_each(|shard| self.service.shard_connected(shard, self.now));
        self.service.check_database(self.now).unwrap();
    }

    fn show_life(&self) {
        (0..2).for_each(|shard| self.service.note_sign_of_life(shard, self.now));
    }

    fn call(&self, user: u64) -> Call {
        let venue = Venue::of_channel(Some(GuildId(1 << 22)), ChannelId(1));
        Call::new(UserId(user), String::new(), venue, self.now)
    }

    fn page_call(&self, user: u64) -> Call {
        Call {
            browser: Some(crate::service::Browser { watches: Some(self.game().id) }),
            reply: None,
            ..self.call(user)
        }
    }

    fn game(&self) -> Game {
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
        if !self.is_silent {
            self.show_life();
        }
        self.service.check_database(self.now).unwrap();
        self.service.run_deadlines(self.now).unwrap();
        let mut posted = Vec::new();
        for (claim, item) in self.due_items() {
            let OutboxItem::News(_, news) = item else {
                self.service.record_delivery(claim, DeliveryResult::Done(None), self.now);
                continue;
            };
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
        club.service.shard_lost(shard);
        assert_eq!(club.pass(outage), []);
        assert_eq!(club.left(), before - charged);
        club.service.shard_connected(shard, club.now);
        club.pass(Duration::ZERO);
        assert_eq!(club.left(), before - charged);
    }
    assert_eq!(club.pass(club.left()), [Topic::End]);
}

#[test]
fn an_outage_that_a_restart_cuts_short_is_given_back_whole() {
    let mut club = opened("5+0");
    club.pass(100 * SECOND);
    club.service.shard_lost(1);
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
        club.show_life();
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
    assert_eq!((club.pass(DAY), club.game().table.reach), (vec![], Reach::Blocked(Obstacle::Permissions)));
    assert_eq!(club.pass_with(2 * DAY, DeliveryResult::Blocked(Obstacle::Permissions)), [Topic::Nudge]);
    assert_eq!(club.pass(11 * DAY), [Topic::Absence, Topic::DrawOffer]);
    assert_eq!(club.game().table.reach, Reach::Open);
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
    club.service.shard_lost(1);
    club.service.shard_connected(1, club.now);
    club.pass(SECOND);
    club.now = club.now + 2 * SECOND;
    club.service.stop_clocks_if_stalled(club.now);
    assert_eq!(club.service.outages().stopped_shards(), []);
}

#[test]
fn a_game_is_lost_on_time_only_after_a_later_sign_of_life_and_a_late_move_still_loses() {
    let mut club = opened("1+0");
    club.pass(50 * SECOND);
    club.is_silent = true;
    assert_eq!(club.pass(30 * SECOND), []);
    let late = club.service.perform(&club.page_call(ALICE), Target::Game(club.game().id), &typed("e4e5"));
    assert!(matches!(late, Err(Failure::Refused(Refusal::TimeOutPending))), "{late:?}");
    club.show_life();
    assert_eq!(club.pass(Duration::ZERO), [Topic::End]);
}

#[test]
fn a_dead_line_gives_time_back_from_its_last_sign() {
    let mut club = opened("1+0");
    club.pass(50 * SECOND);
    club.is_silent = true;
    club.pass(80 * SECOND);
    club.service.shard_lost(1);
    club.service.shard_connected(1, club.now);
    assert_eq!((club.pass(Duration::ZERO), club.left()), (vec![], 10 * SECOND));
}

#[test]
fn a_player_on_the_page_depends_on_discord_only_once_they_move_in_chat_again() {
    for (moves_in_chat, left) in [(false, 230), (true, 300)] {
        let mut club = opened("5+0");
        club.service.perform(&club.page_call(ALICE), Target::Game(club.game().id), &typed("f1g3")).unwrap();
        club.play(Duration::ZERO, "f16g14");
        if moves_in_chat {
            club.play(Duration::ZERO, "g3f1");
            club.play(Duration::ZERO, "g14f16");
        }
        club.service.shard_lost(1);
        club.pass(70 * SECOND);
        club.service.shard_connected(1, club.now);
        club.pass(Duration::ZERO);
        assert_eq!(club.left(), left * SECOND);
    }
}

#[test]
fn a_move_that_has_arrived_is_never_flagged_and_its_wait_is_not_the_opponents() {
    let mut club = opened("1+0");
    club.pass(58 * SECOND);
    let waiting = Call { arrival: Instant::now().checked_sub(5 * SECOND), ..club.call(ALICE) };
    let pending = club.service.pending.add(club.now);
    assert_eq!(club.pass(5 * SECOND), []);
    club.play_as(&waiting, "e4e5", DeliveryResult::Done(None));
    drop(pending);
    assert_eq!((club.clocks(), club.left()), (vec![2, 60], 60 * SECOND));
}

#[test]
fn time_that_an_arbiter_added_stays_with_its_player_through_a_takeback_of_the_swap() {
    for (clock, expected) in [("5+0", [900, 300]), ("10m", [1_200, 600])] {
        let mut club = Club::new(clock);
        club.play(Duration::ZERO, "e2e4");
        club.service.perform(&club.call(BOB), Target::Channel, &GameCommand::Swap).unwrap();
        let arbiter = Call { is_moderator: true, ..club.call(9) };
        let request = RulingRequest {
            kind: RulingKind::AddTime,
            game: None,
            player: Some(UserId(ALICE)),
            time: Some("10m".into()),
            reason: None,
        };
        club.service.rule(&arbiter, club.service.propose_ruling(&arbiter, &request).unwrap().1).unwrap();
        club.service.perform(&club.call(ALICE), Target::Channel, &GameCommand::Undo).unwrap();
        let request = Target::At(GameVersion::of(&club.game()));
        club.service
            .perform(&club.call(BOB), request, &GameCommand::AnswerTakeback { accept: true })
            .unwrap();
        assert_eq!(club.clocks(), expected, "{clock}");
    }
}

#[test]
fn owed_posts_follow_a_step_of_the_clock_and_dated_ones_stay() {
    let club = Club::new("none");
    let (guild, hour) = (GuildId(1), Duration::from_hours(1));
    let organizer = Call { authority: Authority::ManagesServer, can_open_thread: true, ..club.call(9) };
    let spec = TournamentSpec {
        format: Format::Swiss,
        name: None,
        clock: None,
        rounds: None,
        rated: None,
        starts: Some("1m".into()),
        every: None,
        cycles: None,
    };
    let tournament = club.service.announce_tournament(&organizer, &spec).unwrap().id;
    let owe = |tx: &Tx, kind| Ok(tx.owe_post(guild, kind, club.now)?);
    let owed = [PostKind::NextDaily { guild }, PostKind::Thread { tournament, pairing: 0 }];
    club.service
        .transact(Access::Lazy, club.now, |tx| owed.into_iter().try_for_each(|kind| owe(tx, kind)))
        .unwrap();

    club.service.follow_clock(club.now, club.now - hour).unwrap();
    let due = club.service.transact(Access::Read, club.now, |tx| Ok(tx.due_posts(club.now - hour / 2, 9)?));
    assert_eq!(due.unwrap().iter().map(|post| post.kind).collect::<Vec<_>>(), [owed[1]]);
}

#[test]
fn a_user_keeps_a_thousand_studies_and_begins_250_games_a_day() {
    let mut club = Club::new("none");
    let keep = |number| {
        let content = format!("{{{number}}} e4").parse().unwrap();
        club.service.create_study(&club.call(9), crate::service::NewStudy { content, origin: None })
    };
    let first = (0..1_000).map(|number| keep(number).unwrap()).min();
    assert!(matches!(keep(1_000), Err(Failure::Refused(Refusal::TooManyStudies(1_000)))));
    assert_eq!(keep(0).ok(), first, "nothing makes room, and nothing is kept twice");

    let begin_and_abort = |club: &Club| {
        let call = Call { venue: Venue::in_browser(1), ..club.call(9) };
        club.service.propose_game(&call, Proposal::new(Opponents::Computer(DEFAULT_LEVEL)))?;
        club.service.perform(&call, Target::Channel, &GameCommand::Abort(Confirmation::Given))
    };
    assert!((0..250).all(|_| begin_and_abort(&club).is_ok()));
    assert!(matches!(begin_and_abort(&club), Err(Failure::Refused(Refusal::TooManyGamesToday(250, _)))));
    club.pass(DAY);
    begin_and_abort(&club).unwrap();
}

#[test]
fn a_week_away_costs_no_time_and_the_clock_runs_again_by_itself() {
    for is_own_turn in [true, false] {
        let mut club = opened("3d");
        club.pass(DAY);
        club.service.set_away(&club.call(if is_own_turn { ALICE } else { BOB }), 7).unwrap();
        if !is_own_turn {
            club.play(DAY, "e4e5");
        }
        let (rest_of_week, left) = if is_own_turn { (7 * DAY, 2 * DAY) } else { (6 * DAY, 3 * DAY) };
        assert_eq!((club.pass(rest_of_week), club.left()), (vec![], left));
        assert_eq!(club.pass(left), [Topic::End]);
    }
}

#[test]
fn time_away_is_charged_by_whole_days_and_at_least_one_of_thirty_a_year() {
    let mut club = opened("none");
    let away = |club: &Club, days| club.service.set_away(&club.call(ALICE), days).map(|away| away.days_left);
    for (stay, days_left) in [(SECOND, 29), (5 * DAY / 2, 27)] {
        away(&club, 20).unwrap();
        club.pass(stay);
        assert_eq!(away(&club, 0).unwrap(), days_left);
    }
    assert!(matches!(away(&club, 28), Err(Failure::Refused(Refusal::TooLongAway(27)))));
    assert_eq!(away(&club, 27).unwrap(), 0);
    assert_eq!(club.pass(26 * DAY), [], "no nudge and no claim");
    assert!(club.service.perform(&club.call(BOB), Target::Channel, &GameCommand::Claim).is_err());
    club.play(Duration::ZERO, "e4e5");
    assert_eq!(away(&club, 1).unwrap(), 0, "the move ended it, a day early");
}

#[test]
fn an_outage_during_time_away_leaves_the_clock_as_it_was() {
    let mut club = opened("3d");
    club.pass(DAY);
    club.service.set_away(&club.call(ALICE), 7).unwrap();
    club.pass(DAY);
    club.service.shard_lost(1);
    club.pass(DAY / 24);
    club.service.shard_connected(1, club.now);
    club.pass(DAY);
    club.service.set_away(&club.call(ALICE), 0).unwrap();
    assert_eq!(club.left(), 2 * DAY);
}

#[test]
fn going_away_just_after_a_deadline_saves_no_game() {
    let mut club = opened("1d");
    club.is_silent = true;
    club.pass(DAY + SECOND);
    assert_eq!(club.service.set_away(&club.call(ALICE), 7).unwrap().stopped, 0);
    club.show_life();
    assert_eq!(club.pass(Duration::ZERO), [Topic::End]);
}
