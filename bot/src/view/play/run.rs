//! News that shares a message with earlier news: quick moves in the browser, and a game against the computer.

use sovereign_data::{MessageId, Purpose, Revision};
use sovereign_data::{ShownBoard, Topic};

use super::news;
use crate::service::{BrowserRun, GameNews};
use crate::view::message::Message;
use crate::view::words;

/// With a longer list of moves there would be no room for the latest, so a new message begins.
const LONGEST_LIST: usize = 700;

/// The message to post, or to put in the place of the one named. An edit notifies nobody, so a ping needs a new one.
pub fn message_and_target(news: &GameNews) -> (Message, Option<MessageId>) {
    let message = news::message(news);
    let game = &news.snapshot.game;
    if message.attachment.is_some()
        && let Some(board) = &news.replaces
    {
        return (in_place_of(board, news, message), board.message);
    }
    let run = match &news.run {
        BrowserRun::Continues(run) if message.pings.is_empty() && run.moves.len() < LONGEST_LIST => Some(run),
        BrowserRun::Continues(_) | BrowserRun::Begins if news.headline.is_some() => None,
        _ => return (message, None),
    };
    let (earlier, shown) = run.map_or(("", Revision(0)), |run| (run.moves.as_str(), run.revision));
    let states =
        news.missed.iter().map(|missed| &missed.game).chain([game]).filter(|then| then.revision > shown);
    let latest = states.filter_map(|then| {
        then.state
            .last_turn()
            .map(|turn| format!("{} {}", words::emblem(turn.side()), words::brief(game.terms.language, turn)))
    });
    let moves = run.map(|run| run.moves.clone()).into_iter().chain(latest).collect::<Vec<_>>().join(" ");
    let purpose = Some((Purpose::Run(game.id, game.revision, moves), game.terms.language));
    (Message { purpose, ..message }.between(earlier.to_owned(), String::new()), run.map(|run| run.message))
}

/// Keeps the player's typed move, or the game's opening words, in view above the computer's move.
fn in_place_of(board: &ShownBoard, news: &GameNews, mut message: Message) -> Message {
    let game = &news.snapshot.game;
    let first = news.missed.first().map(|earlier| earlier.headline).or(news.headline);
    if !first
        .is_some_and(|first| first.topic == Topic::Move && game.seats[first.side].player.level().is_some())
    {
        return message;
    }
    if board.revision == Revision(0) {
        return message.between(news::opening(game), String::new());
    }
    // A board that has told several turns is no answer to a typed move, and its lines would pile up.
    if board.line.contains('\n') {
        return message;
    }
    if let Some((Purpose::Board(_, _, Some(line)), _)) = &mut message.purpose {
        *line = words::lines([board.line.clone(), line.clone()]);
    }
    message.between(board.line.clone(), String::new())
}
