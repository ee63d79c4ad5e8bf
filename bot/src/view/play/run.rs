//! Moves that are made in the browser in quick succession share one message in the channel.

use sovereign_data::{MessageId, Purpose, Revision};

use super::news;
use crate::service::{BrowserRun, GameNews};
use crate::view::markup;
use crate::view::message::Message;

/// With a longer list of moves there would be no room for the latest, so a new message begins.
const LONGEST_LIST: usize = 700;

/// The message to post, or to put in the place of the one named. An edit notifies nobody, so a ping needs a new one.
pub fn message_and_target(news: &GameNews) -> (Message, Option<MessageId>) {
    let message = news::message(news);
    let game = &news.snapshot.game;
    let run = match &news.run {
        BrowserRun::Continues(run) if message.pings.is_empty() && run.moves.len() < LONGEST_LIST => Some(run),
        BrowserRun::Continues(_) | BrowserRun::Begins if news.headline.is_some() => None,
        _ => return (message, None),
    };
    let (earlier, shown) = run.map_or(("", Revision(0)), |run| (run.moves.as_str(), run.revision));
    let states =
        news.missed.iter().map(|missed| &missed.game).chain([game]).filter(|then| then.revision > shown);
    let latest = states.filter_map(|then| Some(markup::quoted(&then.state.last_turn()?.numbered())));
    let moves = run.map(|run| run.moves.clone()).into_iter().chain(latest).collect::<Vec<_>>().join(" ");
    let purpose = Some((Purpose::Run(game.id, game.revision, moves), game.terms.language));
    (Message { purpose, ..message }.between(earlier.to_owned(), String::new()), run.map(|run| run.message))
}
