//! How a tournament stands: its places, its open games, and a reader's own part in it.

use sovereign_data::{Decision, Format, Language, Pairing, Phase, Tournament};

use super::names::{name, plain_title, title};
use crate::service::policy::tournament::encounters::{Encounter, encounters, is_absent, shares};
use crate::service::policy::tournament::rounds;
use crate::service::policy::tournament::standings::{Standing, standings};
use crate::service::{Call, Page};
use crate::view::action::ClubAction;
use crate::view::message::{Button, Menu, MenuOption, Message};
use crate::view::records::lists;
use crate::view::{markup, words};

const OWN_GAMES_SHOWN: usize = 3;
const OWN_TOURNAMENTS_SHOWN: usize = 3;

/// One line on how far it is.
pub fn stage(language: Language, tournament: &Tournament) -> String {
    let rounds = rounds::planned(tournament);
    let round = t!(language, "tournament-round", round = tournament.round().max(1), rounds = rounds);
    match (tournament.phase, tournament.period_ends) {
        (Phase::SignUp, _) => t!(language, "tournament-not-begun"),
        (Phase::Running, _) if rounds::is_all_at_once(tournament) => t!(language, "tournament-all-at-once"),
        (Phase::Running, Some(end)) if tournament.round() < rounds => {
            t!(language, "league-next-round", round = round, when = markup::countdown(end))
        }
        (Phase::Running, _) => round,
        (Phase::Canceled, _) => t!(language, "tournament-canceled"),
        _ => t!(language, "tournament-final"),
    }
}

/// Whether any game has a result. Until then there are no places to list.
pub fn has_results(tournament: &Tournament) -> bool {
    tournament.pairings.iter().any(|pairing| pairing.second.is_some() && pairing.decision.is_some())
}

pub fn places(language: Language, tournament: &Tournament) -> Vec<String> {
    if !has_results(tournament) {
        return Vec::new();
    }
    let heading = t!(language, "standings-heading", format = tournament.format.to_string());
    let all = encounters(tournament);
    let lines = standings(tournament)
        .into_iter()
        .map(|standing| place(language, tournament, standing, &all[standing.entrant]));
    [heading].into_iter().chain(lines).collect()
}

fn place(
    language: Language,
    tournament: &Tournament,
    Standing { place, entrant, points, tie_break }: Standing,
    own: &[Encounter],
) -> String {
    let is_absent = is_absent(tournament, own);
    t!(
        language,
        "standings-line",
        place = place,
        player = name(language, tournament, entrant),
        points = points.to_string(),
        tie_break = tie_break.to_string(),
        state = match tournament.entrants[entrant].has_withdrawn {
            true => "withdrawn",
            false if is_absent => "absent",
            false => "present",
        }
    )
}

/// The games that are still open, and then the others of the present round.
pub fn games(language: Language, tournament: &Tournament) -> Vec<String> {
    let is_current = |pairing: &&Pairing| {
        pairing.decision.is_none()
            || pairing.round == tournament.round()
            || rounds::is_all_at_once(tournament)
    };
    let mut current: Vec<_> = tournament.pairings.iter().filter(is_current).collect();
    if tournament.phase != Phase::Running || current.is_empty() {
        return Vec::new();
    }
    current.sort_by_key(|pairing| pairing.decision.is_some());
    let lines = current.into_iter().map(|pairing| game(language, tournament, pairing));
    [t!(language, "pairings-heading")].into_iter().chain(lines).collect()
}

fn game(language: Language, tournament: &Tournament, pairing: &Pairing) -> String {
    let one = name(language, tournament, pairing.first);
    let Some(two) = pairing.second.map(|second| name(language, tournament, second)) else {
        return t!(language, "pairing-bye", player = one);
    };
    let state = match (pairing.decision, pairing.begin_by, pairing.away_until) {
        (Some(Decision::Void), ..) => t!(language, "pairing-void"),
        (Some(decision), ..) => {
            let [first, second] = shares(decision);
            let is_forfeit =
                matches!(decision, Decision::FirstAbsent | Decision::SecondAbsent | Decision::BothAbsent);
            t!(
                language,
                "pairing-result",
                score = format!("{first}–{second}"),
                is_forfeit = is_forfeit.to_string()
            )
        }
        (None, Some(by), _) => t!(language, "pairing-unbegun", date = markup::date(by)),
        _ if pairing.is_paused => t!(language, "pairing-paused"),
        (None, None, Some(until)) => t!(language, "pairing-away", date = markup::date(until)),
        (None, None, None) => String::new(),
    };
    let link = pairing.game.and(pairing.thread).map(markup::channel).unwrap_or_default();
    let parts = [t!(language, "versus", one = one, two = two), state, link];
    parts.iter().filter(|part| !part.is_empty()).fold("-".to_owned(), |line, part| format!("{line} {part}"))
}

/// The reader's place, and what they play next.
fn own_part(language: Language, tournament: &Tournament, own: usize) -> String {
    let standing = standings(tournament).into_iter().find(|standing| standing.entrant == own);
    let all = encounters(tournament);
    let place = match standing {
        Some(standing) if has_results(tournament) => Some(place(language, tournament, standing, &all[own])),
        _ => None,
    };
    let open = all[own].iter().filter(|one| one.points.is_none()).take(OWN_GAMES_SHOWN);
    let mut next: Vec<_> = open.map(|one| game(language, tournament, one.pairing)).collect();
    if next.is_empty() && tournament.phase == Phase::Running && !tournament.entrants[own].has_withdrawn {
        next.push(
            match (rounds::next_opponent(tournament, own), tournament.round() < rounds::planned(tournament)) {
                (Some((round, other)), _) => {
                    t!(language, "next-opponent", round = round, other = name(language, tournament, other))
                }
                (None, true) if tournament.format == Format::Swiss => t!(language, "next-opponent-unknown"),
                (None, _) => t!(language, "no-next-opponent"),
            },
        );
    }
    let lines: Vec<_> = place.into_iter().chain(next).collect();
    if lines.is_empty() {
        String::new()
    } else {
        words::lines([t!(language, "standings-own")].into_iter().chain(lines))
    }
}

/// All the places and then all the games, privately. The reader's own part comes last on the first page.
pub fn in_full(call: &Call, tournament: &Tournament, page: u32) -> Message {
    let language = call.language;
    let page =
        Page::of(page, [places(language, tournament), games(language, tournament)].concat().into_iter());
    let entrant = if page.number == 0 { tournament.entrant(call.user) } else { None };
    let own = entrant.map(|own| own_part(language, tournament, own));
    let heading =
        format!("🏆 <b>{}</b> {}", title(language, tournament), markup::channel(tournament.channel));
    let text = words::lines([
        heading,
        stage(language, tournament),
        words::lines(page.items.clone()),
        own.unwrap_or_default(),
    ]);
    let table = Button::plain(t!(language, "button-cross-table"), ClubAction::CrossTable(tournament.id));
    lists::paged(Message::private(text), language, &page, |number| {
        ClubAction::TurnStandings(tournament.id, number)
    })
    .with_buttons(has_results(tournament).then_some(table))
}

/// Adds a menu that opens the standings of these tournaments.
pub fn with_others(message: Message, language: Language, others: &[Tournament]) -> Message {
    let option = |other: &Tournament| MenuOption {
        label: plain_title(language, other),
        detail: Some(t!(
            language,
            "tournament-detail",
            phase = other.phase.to_string(),
            count = other.entrants.len()
        )),
        action: ClubAction::Standings(other.id).into(),
    };
    let menu = Menu {
        placeholder: t!(language, "other-tournaments"),
        options: others.iter().map(option).collect(),
        chosen: None,
    };
    if others.is_empty() { message } else { message.with_menu(menu) }
}

/// The part of `/games` that lists a player's tournaments.
pub fn own_tournaments(call: &Call, tournaments: &[Tournament]) -> String {
    let language = call.language;
    let line = |tournament: &Tournament| {
        let link = markup::link(tournament.venue());
        format!("- {}: {} {link}", title(language, tournament), stage(language, tournament))
    };
    let heading = (!tournaments.is_empty()).then(|| t!(language, "games-tournaments"));
    words::lines(heading.into_iter().chain(tournaments.iter().take(OWN_TOURNAMENTS_SHOWN).map(line)))
}
