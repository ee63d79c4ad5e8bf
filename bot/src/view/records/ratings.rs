use sovereign_data::{Language, Player, Rating, Tally};
use sovereign_render::Graph;

use super::lists;
use crate::service::policy::rating::is_provisional;
use crate::service::{Named, Page, Stats};
use crate::view::action::Action;
use crate::view::message::Message;
use crate::view::viewer::Viewer;
use crate::view::{markup, words};

const OPPONENTS_SHOWN: usize = 10;

fn name(named: &Named) -> String {
    named.name.as_deref().map_or_else(|| markup::person(named.user), markup::literal)
}

fn figure(rating: Rating) -> String {
    format!("{:.0}{}", rating.rating, if is_provisional(rating) { "?" } else { "" })
}

pub fn leaderboard(language: Language, page: &Page<(Named, Rating)>) -> Message {
    let heading = if page.items.is_empty() {
        t!(language, "leaderboard-none")
    } else {
        t!(language, "leaderboard-heading")
    };
    let rows = page.ranked().map(|(place, &(ref user, rating))| {
        t!(
            language,
            "leaderboard-line",
            place = place,
            player = name(user),
            rating = figure(rating),
            games = rating.games
        )
    });
    let note =
        page.items.iter().any(|&(_, rating)| is_provisional(rating)).then(|| t!(language, "provisional"));
    lists::paged(
        Message::public(words::lines([heading].into_iter().chain(rows).chain(note))),
        language,
        page,
        Action::Leaderboard,
    )
}

pub fn stats(viewer: Viewer, stats: &Stats) -> Message {
    let language = viewer.language;
    let record = |Tally { wins, draws, losses }| {
        t!(language, "stats-record", wins = wins, draws = draws, losses = losses)
    };
    let total = stats.opponents.iter().fold(Tally::default(), |sum, (_, tally)| Tally {
        wins: sum.wins + tally.wins,
        draws: sum.draws + tally.draws,
        losses: sum.losses + tally.losses,
    });
    let mut lines = vec![t!(language, "stats-heading", player = name(&stats.player), record = record(total))];
    lines.extend(stats.rating.map(|rating| t!(language, "stats-rating", rating = figure(rating))));
    lines.extend(stats.opponents.iter().take(OPPONENTS_SHOWN).map(|&(ref opponent, tally)| {
        let other = opponent.as_ref().map_or_else(|| words::player(language, Player::Forgotten), name);
        t!(language, "stats-opponent", other = other, record = record(tally))
    }));
    lines.extend(stats.rating.filter(|&rating| is_provisional(rating)).map(|_| t!(language, "provisional")));
    let message = Message::public(words::lines(lines));
    let [first, .., last] = stats.rating_history[..] else { return message };
    let alt = t!(language, "alt-rating-graph", first = format!("{first:.0}"), last = format!("{last:.0}"));
    let mut graph = Graph::new(stats.rating_history.clone());
    graph.theme = viewer.style.theme;
    message.with_file("rating.png".into(), alt, graph.to_png())
}
