//! `/play`: the games that wait for a player, and every way to begin another.

use sovereign_data::Game;

use super::status;
use crate::service::{Call, GameVersion, LessonStage, Panel};
use crate::view::action::{GameAction, LearningAction, LobbyAction, RecordsAction};
use crate::view::message::{Button, Message, Row};
use crate::view::records::lists;
use crate::view::{markup, words};

const GAMES_SHOWN: usize = 4;

pub fn panel(call: &Call, panel: &Panel) -> Message {
    let language = call.language;
    let shown = &panel.waiting[..panel.waiting.len().min(GAMES_SHOWN)];
    let unlisted = panel.waiting.len() - shown.len() + panel.other_games;
    let mut lines = vec![t!(language, "panel", waiting = panel.waiting.len())];
    lines.extend(shown.iter().map(|game| waiting_line(call, game)));
    lines.push(t!(language, "panel-start", has_games = (!shown.is_empty()).to_string()));

    let mut games: Vec<_> = shown.iter().map(|game| move_button(call, game)).collect();
    if unlisted > 0 {
        games.push(Button::plain(
            t!(language, "button-other-games", count = unlisted),
            RecordsAction::Games(0),
        ));
    }
    let mut starts = vec![
        super::queue::button(language, &panel.queue),
        Button::primary(t!(language, "button-ladder-rung", rung = panel.climber.rung), LobbyAction::Ladder),
    ];
    if call.has_company {
        starts.push(Button::plain(t!(language, "button-challenge"), LobbyAction::ChallengeAnyone));
    }
    starts.push(Button::plain(t!(language, "button-game-for-four"), LobbyAction::GatherFour));
    let mut learning = Vec::new();
    if let Some(lesson) = panel.next_lesson {
        let label =
            t!(language, "button-practice-lesson", title = t!(language, &format!("lesson-{}", lesson.name)));
        learning.push(Button::plain(label, LearningAction::PracticeLesson(LessonStage::first(lesson))));
    }
    let today = &panel.today;
    if today.is_daily_open {
        learning.push(Button::plain(
            t!(language, "button-own-daily", streak = today.streak),
            LearningAction::OwnDaily,
        ));
    }
    if !today.drills.is_empty() {
        let label = t!(language, "button-due-mistakes", count = today.drills.len());
        learning.push(Button::plain(label, LearningAction::DueMistake));
    }
    learning.push(Button::plain(t!(language, "button-a-puzzle"), LearningAction::Puzzle(None)));

    let mut message = Message::private(words::lines(lines)).with_buttons(games).with_buttons(starts);
    if call.has_company {
        message.rows.push(Row::Members(t!(language, "panel-friend"), LobbyAction::ChallengeMember.into()));
    }
    message.with_buttons(learning)
}

fn waiting_line(call: &Call, game: &Game) -> String {
    let language = call.language;
    let other = status::other_names(language, game, game.turn());
    let line = t!(language, "games-your-turn", other = other, link = lists::place(language, game));
    let deadline = status::deadline(game).map(|due| format!(" ⏱ {}", markup::countdown(due)));
    format!("- {line}{}", deadline.unwrap_or_default())
}

fn move_button(call: &Call, game: &Game) -> Button {
    let language = call.language;
    let others = game.seats.others(game.turn()).map(|side| lists::plain_name(language, game, side));
    let label = t!(language, "button-move-against", other = words::series(language, others));
    Button::primary(label, GameAction::OpenPicker.at(GameVersion::of(game)))
}
