//! What is posted for a server unasked.

use crate::view::play::{appointment, availability, board, lobby, parts, queue, status};
use sovereign_data::{
    Address, AnnouncementId, Daily, Format, Game, GuildId, Language, MessageId, Phase, Reach, Settings,
    Tournament,
};
use sovereign_engine::Puzzle;
use sovereign_render::Scene;

use super::{arbiter, cross_table, names, tournament};
use crate::service::policy::time_control::is_quick;
use crate::service::policy::tournament::standings::{self, Standing};
use crate::service::policy::tournament::{league, rounds};
use crate::service::{ClubPost, FullRecord, PuzzleStage};
use crate::view::action::ClubAction;
use crate::view::learning::puzzles;
use crate::view::message::{Button, Message};
use crate::view::outgoing::{NewThread, Outgoing, Post};
use crate::view::records::record;
use crate::view::viewer::Viewer;
use crate::view::{markup, words};

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];
/// Ties could put a whole field on the podium.
const MOST_ON_PODIUM: usize = 12;
/// As many mentions as leave room in a message.
const MAX_PINGS: usize = 64;
const PAUSED_GAMES_SHOWN: usize = 10;
const STREAKS_SHOWN: usize = 5;

pub fn outgoing(id: AnnouncementId, post: ClubPost) -> Outgoing {
    let post_in = |channel, language, message| Post::of_club(id, channel, language, message);
    let of_tournament =
        |tournament: &Tournament, message| post_in(tournament.channel, tournament.terms.language, message);
    let of_game = |game: &Game, message| post_in(game.table.venue.channel, game.table.language, message);
    Outgoing::Post(match post {
        ClubPost::Standings(event) => {
            let replaces = event.message.map(|id| Address::by_id(event.channel, id, None));
            Post { replaces, ..of_tournament(&event, tournament::message(&event)) }
        }
        ClubPost::Bye(event, round) => of_tournament(&event, byes(&event, round)),
        ClubPost::Withdrawn(event, entrant) => of_tournament(&event, withdrawn(&event, entrant)),
        ClubPost::Stalled(event) => of_tournament(&event, stalled(&event)),
        ClubPost::Shortage(event) => of_tournament(&event, shortage(&event)),
        ClubPost::Pairing(event, number) => match event.pairings[number].thread {
            Some(thread) => {
                let name = pairing(&event, number, names::plain_name);
                let is_brief = is_quick(event.terms.clock) && !league::has_appointments(&event);
                return Outgoing::Thread {
                    channel: event.channel,
                    on: MessageId(thread.0),
                    thread: NewThread { name, is_brief },
                };
            }
            None => of_tournament(&event, Message::public(pairing(&event, number, names::name))),
        },
        ClubPost::Podium(event) if event.phase == Phase::Canceled => {
            of_tournament(&event, called_off(&event))
        }
        ClubPost::Podium(event) => of_tournament(&event, podium(&event)),
        ClubPost::Games(event, records) => of_tournament(&event, all_games(&event, records)),
        ClubPost::Result(channel, game, event) => {
            let post = post_in(channel, game.table.language, result(&game, event.as_ref()));
            return Outgoing::PostIfVisible(
                post,
                game.table.venue.guild.unwrap_or(GuildId(0)),
                game.table.venue.outer_channel(),
            );
        }
        ClubPost::Ready(game, side) => {
            of_game(&game, appointment::one_is_ready(&game, side).in_passing(&game))
        }
        ClubPost::Away(game, side, until) => {
            let message = availability::gone_away(&game, side, until);
            if game.table.reach != Reach::Open {
                return Outgoing::Direct(message.pings.clone(), message);
            }
            of_game(&game, message.in_passing(&game))
        }
        ClubPost::TimeGiven(game, giver, receiver) => {
            of_game(&game, availability::time_given(&game, giver, receiver).in_passing(&game))
        }
        ClubPost::Ruling(game, ruled) => of_game(&game, arbiter::announcement(&game, &ruled)),
        ClubPost::DirectReminder(game) => {
            let mover = game.seats[game.turn()].player.user();
            return Outgoing::Direct(Vec::from_iter(mover), availability::direct_reminder(&game));
        }
        ClubPost::Rematch(id, open, invited) => post_in(
            open.venue.channel,
            open.terms.language,
            lobby::inviting(lobby::open(id, &open, &[]), &open, invited),
        ),
        ClubPost::Queue(post) => return queue::outgoing(id, *post),
        ClubPost::Tally(snapshot, address, is_redrawn) => {
            let mut message = board::public(&snapshot);
            if !is_redrawn {
                message = Message { attachment: None, keeps_file: true, ..message };
            }
            Post { replaces: Some(address), ..of_game(&snapshot.game, message) }
        }
        ClubPost::Seekers(search) => return Outgoing::PingSeekers(search),
        ClubPost::Archive(thread) => return Outgoing::Archive(thread),
        ClubPost::Daily(posed, puzzle, solvers) => Post {
            replaces: posed.message.map(|id| Address::by_id(posed.channel, id, None)),
            ..post_in(posed.channel, posed.language, daily(posed, puzzle, &solvers))
        },
    })
}

fn all_games(tournament: &Tournament, records: Vec<FullRecord>) -> Message {
    let language = tournament.terms.language;
    let heading =
        t!(language, "tournament-games", count = records.len(), title = names::title(language, tournament));
    let text = records.into_iter().map(|game| record::pgn(game).to_string()).collect::<Vec<_>>().join("\n");
    let name = format!("tournament-{}.pgn", tournament.id);
    Message::public(heading).with_file(name, t!(language, "alt-export"), text.into_bytes())
}

fn pairing(
    tournament: &Tournament,
    number: usize,
    name: fn(Language, &Tournament, usize) -> String,
) -> String {
    let language = tournament.terms.language;
    let pairing = tournament.pairings[number];
    let [one, two] = [pairing.first, pairing.second.unwrap_or(pairing.first)]
        .map(|entrant| name(language, tournament, entrant));
    t!(language, "pairing", round = pairing.round, one = one, two = two)
}

fn shortage(tournament: &Tournament) -> Message {
    let language = tournament.terms.language;
    let needed = *rounds::sizes(tournament.format).start();
    let organizer = tournament.organizer.map(markup::person).unwrap_or_default();
    let title = names::title(language, tournament);
    let joined = tournament.entrants.len();
    let text = t!(
        language,
        "tournament-shortage",
        organizer = organizer,
        title = title,
        joined = joined,
        needed = needed
    );
    Message { pings: tournament.organizer.into_iter().collect(), ..Message::public(text) }
}

fn called_off(tournament: &Tournament) -> Message {
    let language = tournament.terms.language;
    let playing = tournament.entrants.iter().filter(|one| !one.has_withdrawn);
    let pings: Vec<_> = playing.filter_map(|entrant| entrant.user).take(MAX_PINGS).collect();
    let players = pings.iter().copied().map(markup::person).collect::<Vec<_>>().join(" ");
    let text =
        t!(language, "tournament-called-off", title = names::title(language, tournament), players = players);
    Message { pings, ..Message::public(text) }
}

fn podium(tournament: &Tournament) -> Message {
    let language = tournament.terms.language;
    let best: Vec<_> = standings::podium(tournament).take(MOST_ON_PODIUM).collect();
    let lines = best.iter().map(|standing| {
        t!(
            language,
            "podium-line",
            medal = MEDALS[standing.place - 1],
            player = names::mention(tournament, standing.entrant),
            points = standing.points.to_string(),
            is_out = tournament.entrants[standing.entrant].has_withdrawn.to_string()
        )
    });
    let lines = lines.chain(best.is_empty().then(|| t!(language, "podium-empty")));
    let all = standings::standings(tournament);
    let is_parted =
        |one: &Standing| all.iter().any(|other| other.points == one.points && other.place != one.place);
    let lines = lines.chain(
        best.iter()
            .any(is_parted)
            .then(|| t!(language, "podium-tie-break", format = tournament.format.to_string())),
    );
    let is_early = (tournament.round() < rounds::planned(tournament)).to_string();
    let heading = t!(
        language,
        "tournament-over",
        title = names::title(language, tournament),
        rounds = tournament.round(),
        is_early = is_early
    );
    let mut message = Message::public(words::lines([heading].into_iter().chain(lines)));
    message.pings = best.iter().filter_map(|standing| tournament.entrants[standing.entrant].user).collect();
    let table = Button::plain(t!(language, "button-cross-table"), ClubAction::CrossTable(tournament.id));
    let again = Button::primary(t!(language, "button-next-season"), ClubAction::NextSeason(tournament.id));
    cross_table::attach(message, language, tournament)
        .with_buttons([table].into_iter().chain(tournament.period.and(Some(again))))
}

/// Tells those who have no game in a round.
fn byes(tournament: &Tournament, round: u32) -> Message {
    let language = tournament.terms.language;
    let title = names::title(language, tournament);
    let odd = rounds::odd_one_out(tournament, round);
    let idle: Vec<_> = odd.into_iter().chain(rounds::left_without_opponent(tournament, round)).collect();
    let line = |&entrant: &usize| {
        let player = names::mention(tournament, entrant);
        let scores = (tournament.format == Format::Swiss).to_string();
        if odd == Some(entrant) {
            t!(language, "bye", player = player, round = round, title = title.as_str(), scores = scores)
        } else {
            t!(language, "walkover", player = player, round = round, title = title.as_str())
        }
    };
    let pings = idle.iter().filter_map(|&entrant| tournament.entrants[entrant].user).collect();
    Message { pings, ..Message::public(words::lines(idle.iter().map(line))) }
}

fn withdrawn(tournament: &Tournament, entrant: usize) -> Message {
    let language = tournament.terms.language;
    let text = t!(
        language,
        "withdrawn-for-absence",
        player = names::mention(tournament, entrant),
        title = names::title(language, tournament),
        may_return = rounds::can_still_be_joined(tournament).to_string()
    );
    Message { pings: Vec::from_iter(tournament.entrants[entrant].user), ..Message::public(text) }
}

fn stalled(tournament: &Tournament) -> Message {
    let language = tournament.terms.language;
    let paused =
        tournament.pairings.iter().filter(|pairing| pairing.is_paused).filter_map(|pairing| pairing.thread);
    let text = t!(
        language,
        "tournament-stalled",
        organizer = tournament.organizer.map(markup::person).unwrap_or_default(),
        title = names::title(language, tournament),
        games = words::series(language, paused.take(PAUSED_GAMES_SHOWN).map(markup::channel))
    );
    Message { pings: Vec::from_iter(tournament.organizer), ..Message::public(text) }
}

/// A line for the results channel.
fn result(game: &Game, tournament: Option<&Tournament>) -> Message {
    let language = game.table.language;
    let told = game.finish.map(|finish| status::result(language, game, finish)).unwrap_or_default();
    let event = tournament.and_then(|tournament| {
        let round = tournament.pairings.iter().find(|pairing| pairing.game == Some(game.id))?.round;
        Some(t!(language, "result-in-tournament", title = names::title(language, tournament), round = round))
    });
    Message::public(words::lines([
        event.unwrap_or_default(),
        format!("<code>#{}</code> {told}", game.id),
        status::rating_changes(language.into(), game),
    ]))
}

fn daily(Daily { language, day, .. }: Daily, puzzle: &'static Puzzle, solvers: &[(String, u32)]) -> Message {
    let streak = |(name, streak): &(String, u32)| format!("{} 🔥{streak}", markup::literal(name));
    let streaks = words::series(language, solvers.iter().take(STREAKS_SHOWN).map(streak));
    let text = words::lines([
        t!(language, "daily-heading"),
        puzzles::task(language, PuzzleStage { puzzle, step: 0 }),
        t!(language, "daily-solvers", count = solvers.len(), streaks = streaks),
    ]);
    let position = &puzzle.position;
    let viewer = Viewer::new(language, Settings::default(), Some(position.turn()));
    parts::attach(Message::public(text), Scene::new(position), viewer)
        .with_buttons([Button::primary(t!(language, "button-solve"), ClubAction::Daily(day))])
}
