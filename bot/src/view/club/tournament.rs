//! A tournament's one message: the sign-up, and then the standings.

use crate::view::play::{parts, vote};
use sovereign_data::{Language, Phase, Settings, Tournament, UserId};

use super::names::{name, title};
use super::standings;
use crate::service::TournamentCommand;
use crate::service::policy::tournament::{league, rounds};
use crate::view::action::ClubAction;
use crate::view::message::{Button, Message};
use crate::view::viewer::Viewer;
use crate::view::{markup, words};
use sovereign_render::Scene;
use sovereign_rules::Position;

/// What the standings, and the games, may each take of Discord's 2,000 characters.
const ROOM_FOR_LIST: usize = 700;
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
                    vote::learn_button(language),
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
    let format = match tournament.cycles {
        1 => t!(language, &format!("choice-format-{}", tournament.format)),
        _ => t!(language, "double-round-robin"),
    };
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
    if tournament.phase != Phase::SignUp {
        return Message::public(words::lines([heading, body])).with_buttons(buttons);
    }
    let message = Message::public(words::lines([heading, t!(language, "game-in-a-sentence"), body]))
        .with_buttons(buttons);
    parts::attach(message, Scene::new(&Position::start()), Viewer::new(language, Settings::default(), None))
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
        tournament
            .period
            .map(|period| t!(language, "league-terms", period = words::length(language, period)))
            .unwrap_or_default(),
        if league::has_appointments(tournament) {
            t!(language, "league-duty")
        } else {
            t!(language, "tournament-duty")
        },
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
    let lists = [standings::places(language, tournament), standings::games(language, tournament)]
        .map(|lines| words::lines(fitting(language, lines)));
    let trouble = if tournament.phase == Phase::Running { tournament.thread_trouble } else { None };
    let trouble =
        trouble.map(|trouble| t!(language, "tournament-thread-trouble", trouble = trouble.to_string()));
    words::lines([standings::stage(language, tournament)].into_iter().chain(lists).chain(trouble))
}

/// The sign-up for a league's next season, which pings the players of the last.
pub fn invitation(next: &Tournament, invited: Vec<UserId>) -> Message {
    let players = invited.iter().copied().map(markup::person).collect::<Vec<_>>().join(" ");
    let message = message(next).with_note(t!(next.terms.language, "season-invitation", players = players));
    Message { pings: invited, ..message }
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
            format = if rounds::is_all_at_once(tournament) {
                "all-at-once".to_owned()
            } else {
                tournament.format.to_string()
            }
        ),
    };
    Message::confirmation(language, question, ClubAction::ConfirmTournament(tournament.id, command))
}
