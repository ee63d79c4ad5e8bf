//! A tournament's one message: the sign-up, and then the standings.

use sovereign_data::{Format, Language, Pairing, Phase, Tournament};

use crate::service::policy::tournament::rounds;
use crate::service::policy::tournament::standings::{Standing, shares, standings};
use crate::service::{Page, TournamentCommand};
use crate::view::action::ClubAction;
use crate::view::message::{Button, Message};
use crate::view::records::lists;
use crate::view::{markup, words};

/// What the standings, and the games, may each take of Discord's 2,000 characters.
const ROOM_FOR_LIST: usize = 750;
/// Longer names are cut, as every sign in one takes two characters.
const LONGEST_NAME: usize = 24;

/// The tournament's title as plain text.
pub fn plain_title(language: Language, name: &str, format: Format) -> String {
    if name.is_empty() {
        t!(language, "tournament-unnamed", format = format.to_string())
    } else {
        name.to_owned()
    }
}

pub fn title(language: Language, tournament: &Tournament) -> String {
    markup::literal(&plain_title(language, &tournament.name, tournament.format))
}

pub fn plain_name(language: Language, tournament: &Tournament, number: usize) -> String {
    let entrant = &tournament.entrants[number];
    if entrant.user.is_some() {
        entrant.name.chars().take(LONGEST_NAME).collect()
    } else {
        t!(language, "forgotten")
    }
}

pub fn name(language: Language, tournament: &Tournament, number: usize) -> String {
    markup::literal(&plain_name(language, tournament, number))
}

pub fn message(tournament: &Tournament) -> Message {
    let language = tournament.terms.language;
    let id = tournament.id;
    let button = |label, command| Button::plain(label, ClubAction::Tournament(id, command));
    let join =
        Button::primary(t!(language, "button-join"), ClubAction::Tournament(id, TournamentCommand::Join));
    let cancel = Button::plain(
        t!(language, "button-cancel-tournament"),
        ClubAction::AskAboutTournament(id, TournamentCommand::Cancel),
    );
    let all = Button::plain(t!(language, "button-standings"), ClubAction::Standings(id));
    let (body, buttons) = match tournament.phase {
        Phase::SignUp => {
            let leave = t!(language, "button-leave");
            let start = t!(language, "button-start");
            (
                sign_up(tournament),
                vec![
                    join,
                    button(leave, TournamentCommand::Leave),
                    button(start, TournamentCommand::Start),
                    cancel,
                ],
            )
        }
        Phase::Running => {
            let withdraw = Button::plain(
                t!(language, "button-withdraw-entry"),
                ClubAction::AskAboutTournament(id, TournamentCommand::Leave),
            );
            let late = rounds::can_be_joined_late(tournament).then_some(join);
            (progress(tournament), [all].into_iter().chain(late).chain([withdraw, cancel]).collect())
        }
        Phase::Canceled => (t!(language, "tournament-canceled"), Vec::new()),
        _ => (progress(tournament), vec![all]),
    };
    let terms = tournament.terms;
    let format = t!(language, &format!("choice-format-{}", tournament.format));
    let terms = t!(
        language,
        "challenge-terms",
        rated = terms.rated.to_string(),
        clock = words::clock(language, terms.clock)
    );
    let heading = format!(
        "<h2>🏆 {}</h2>\n{}",
        title(language, tournament),
        t!(language, "tournament-terms", format = format, terms = terms)
    );
    Message::public(words::lines([heading, body])).with_buttons(buttons)
}

fn sign_up(tournament: &Tournament) -> String {
    let language = tournament.terms.language;
    let sizes = rounds::sizes(tournament.format);
    let organizer = tournament.organizer.map_or_else(|| t!(language, "forgotten"), markup::person);
    let start = match tournament.starts {
        Some(starts) => {
            t!(
                language,
                "tournament-starts",
                time = markup::date_time(starts),
                when = markup::countdown(starts),
                organizer = organizer
            )
        }
        None => t!(language, "tournament-awaits-start", organizer = organizer),
    };
    let names = (0..tournament.entrants.len()).map(|number| name(language, tournament, number));
    let length = words::rough_length(language, rounds::likely_length(tournament));
    let at_once = rounds::is_all_at_once(tournament);
    words::lines([
        start,
        match sizes.start().saturating_sub(tournament.entrants.len()) {
            0 => t!(
                language,
                "tournament-length",
                rounds = rounds::planned(tournament),
                length = length,
                at_once = at_once.to_string()
            ),
            missing => t!(language, "tournament-needs", count = missing),
        },
        t!(
            language,
            "tournament-entrants",
            count = tournament.entrants.len(),
            most = *sizes.end(),
            names = words::series(language, fitting(language, names.collect()))
        ),
        t!(language, "tournament-duty"),
    ])
}

/// As many lines as there is room for, and then how many more there are.
fn fitting(language: Language, mut items: Vec<String>) -> Vec<String> {
    let lengths =
        items.iter().scan(0, |used, item| Some(*used + markup::length(item) + 2).inspect(|&now| *used = now));
    let hidden = items.split_off(lengths.take_while(|&used| used <= ROOM_FOR_LIST).count()).len();
    items.extend((hidden > 0).then(|| t!(language, "and-more", count = hidden)));
    items
}

fn progress(tournament: &Tournament) -> String {
    let language = tournament.terms.language;
    let heading = match tournament.phase {
        Phase::Running if rounds::is_all_at_once(tournament) => t!(language, "tournament-all-at-once"),
        Phase::Running => t!(
            language,
            "tournament-round",
            round = tournament.round().max(1),
            rounds = rounds::planned(tournament)
        ),
        _ => t!(language, "tournament-final"),
    };
    let lists = [standings_lines(language, tournament), games(language, tournament)]
        .map(|lines| words::lines(fitting(language, lines)));
    words::lines([heading].into_iter().chain(lists))
}

fn standings_lines(language: Language, tournament: &Tournament) -> Vec<String> {
    let line = |Standing { place, entrant, points, tie_break }| {
        let is_out = tournament.entrants[entrant].has_withdrawn.to_string();
        let player = name(language, tournament, entrant);
        let points = points.to_string();
        let tie_break = tie_break.to_string();
        t!(
            language,
            "standings-line",
            place = place,
            player = player,
            points = points,
            tie_break = tie_break,
            is_out = is_out
        )
    };
    let heading = t!(language, "standings-heading", format = tournament.format.to_string());
    [heading].into_iter().chain(standings(tournament).into_iter().map(line)).collect()
}

/// The pairings of the present round, the open ones first.
fn games(language: Language, tournament: &Tournament) -> Vec<String> {
    let is_current =
        |pairing: &&Pairing| pairing.round == tournament.round() || rounds::is_all_at_once(tournament);
    let mut current: Vec<_> = tournament.pairings.iter().filter(is_current).collect();
    current.sort_by_key(|pairing| pairing.decision.is_some());
    let line = |pairing: &Pairing| {
        let one = name(language, tournament, pairing.first);
        let Some(two) = pairing.second.map(|second| name(language, tournament, second)) else {
            return t!(language, "pairing-bye", player = one);
        };
        let score = pairing.decision.map(shares).map(|[first, second]| format!(" <b>{first}–{second}</b>"));
        let score =
            score.or_else(|| pairing.is_paused.then(|| format!(" {}", t!(language, "pairing-paused"))));
        let link = pairing.game.and(pairing.thread).map(|thread| format!(" {}", markup::channel(thread)));
        format!(
            "- {}{}{}",
            t!(language, "versus", one = one, two = two),
            score.unwrap_or_default(),
            link.unwrap_or_default()
        )
    };
    let lines = [t!(language, "pairings-heading")].into_iter().chain(current.into_iter().map(line));
    if tournament.phase == Phase::Running && !tournament.pairings.is_empty() {
        lines.collect()
    } else {
        Vec::new()
    }
}

/// All the standings and then all the games, privately. The reader's own lines come on top.
pub fn in_full(language: Language, tournament: &Tournament, reader: Option<usize>, page: u32) -> Message {
    let lines = [standings_lines(language, tournament), games(language, tournament)].concat();
    let own_name = reader.map(|reader| name(language, tournament, reader));
    let own: Vec<_> = lines
        .iter()
        .filter(|line| own_name.as_ref().is_some_and(|own| line.contains(own)))
        .take(3)
        .cloned()
        .collect();
    let is_long = lines.len() > Page::<String>::LENGTH as usize;
    let page = Page::of(page, lines.into_iter());
    let own = (is_long && page.number == 0 && !own.is_empty())
        .then(|| words::lines([t!(language, "standings-own")].into_iter().chain(own)));
    let text = words::lines([
        format!("<b>{}</b>", t!(language, "button-standings")),
        own.unwrap_or_default(),
        words::lines(page.items.clone()),
    ]);
    lists::paged(Message::private(text), language, &page, |number| {
        ClubAction::TurnStandings(tournament.id, number)
    })
}

pub fn confirm(language: Language, tournament: &Tournament, command: TournamentCommand) -> Message {
    let question = match command {
        TournamentCommand::Cancel => {
            t!(language, "cancel-tournament-question", title = title(language, tournament))
        }
        _ => t!(
            language,
            "withdraw-question",
            title = title(language, tournament),
            format = tournament.format.to_string()
        ),
    };
    Message::confirmation(language, question, ClubAction::ConfirmTournament(tournament.id, command))
}
