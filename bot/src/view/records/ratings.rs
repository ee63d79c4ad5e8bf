use crate::service::{Leaderboard, NamedUser, Page, Ranked, Stats};
use sovereign_data::{Language, Placings, Player, Rating, Tally};
use sovereign_engine::Rung;
use sovereign_render::Graph;
use sovereign_rules::Variant;

use super::lists;
use crate::service::policy::rating::is_provisional;
use crate::view::action::RecordsAction;
use crate::view::message::{Button, Message};
use crate::view::viewer::Viewer;
use crate::view::{markup, words};

fn name(named: &NamedUser) -> String {
    named.name.as_deref().map_or_else(|| markup::person(named.user), markup::literal)
}

pub fn figure(rating: Rating) -> String {
    format!("{:.0}{}", rating.rating, if is_provisional(rating) { "?" } else { "" })
}

pub fn leaderboard(language: Language, board: Leaderboard, page: &Page<(NamedUser, Ranked)>) -> Message {
    let heading = t!(language, &format!("leaderboard-{board}"), is_empty = page.items.is_empty().to_string());
    let rows = page.ranked().map(|(place, (user, ranked))| match *ranked {
        Ranked::Rated(rating) if board == Leaderboard::Puzzles => {
            t!(
                language,
                "leaderboard-solver",
                place = place,
                player = name(user),
                rating = figure(rating),
                count = rating.games
            )
        }
        Ranked::Rated(rating) => t!(
            language,
            "leaderboard-line",
            place = place,
            player = name(user),
            rating = figure(rating),
            games = rating.games
        ),
        Ranked::Climbing(rung, best) => t!(
            language,
            "leaderboard-climber",
            place = place,
            player = name(user),
            rung = rung,
            best = best.unwrap_or(0)
        ),
    });
    let is_unsure =
        |(_, ranked): &(_, Ranked)| matches!(*ranked, Ranked::Rated(rating) if is_provisional(rating));
    let note = page.items.iter().any(is_unsure).then(|| t!(language, "provisional"));
    let others = <Leaderboard as strum::VariantArray>::VARIANTS.iter().filter(|&&other| other != board);
    let message = Message::public(words::lines([heading].into_iter().chain(rows).chain(note)));
    lists::paged(message, language, page, |number| RecordsAction::Leaderboard(board, number)).with_buttons(
        others.map(|&other| {
            Button::plain(
                t!(language, &format!("choice-variant-{other}")),
                RecordsAction::Leaderboard(other, 0),
            )
        }),
    )
}

pub fn stats(viewer: Viewer, stats: &Stats) -> Message {
    let language = viewer.language;
    let record = |Tally { wins, draws, losses }| {
        t!(language, "stats-record", wins = wins, draws = draws, losses = losses)
    };
    let total = stats.against_people;
    let has_other_games = stats.placings != Placings::default() || stats.against_computer != Tally::default();
    let mut lines = match (total == Tally::default(), has_other_games) {
        (true, true) => vec![name(&stats.player)],
        (is_empty, _) => vec![
            t!(language, "stats-heading", player = name(&stats.player), record = record(total)),
            if is_empty { t!(language, "stats-uncounted") } else { String::new() },
        ],
    };
    let rating = |variant| {
        stats.ratings.iter().find(|rated| rated.variant == variant).map(|rated| figure(rated.rating))
    };
    lines.extend(rating(Variant::TwoPlayer).map(|rating| t!(language, "stats-rating", rating = rating)));
    lines.extend(stats.opponents.iter().map(|&(ref opponent, tally)| {
        let other = opponent.as_ref().map_or_else(|| words::player(language, Player::Forgotten), name);
        t!(language, "stats-opponent", other = other, record = record(tally))
    }));
    let [gold, silver, bronze] = stats.medals;
    lines.extend(
        (stats.medals != [0; 3])
            .then(|| t!(language, "stats-medals", gold = gold, silver = silver, bronze = bronze)),
    );
    let Placings { wins, ties, losses, left } = stats.placings;
    lines.extend(
        (stats.placings != Placings::default())
            .then(|| t!(language, "royale-stats", wins = wins, ties = ties, losses = losses, left = left)),
    );
    lines.extend(rating(Variant::Royale).map(|rating| t!(language, "royale-stats-rating", rating = rating)));
    lines.extend(
        (stats.against_computer != Tally::default())
            .then(|| t!(language, "stats-computer", record = record(stats.against_computer))),
    );
    lines.extend(stats.climber.map(|climber| {
        t!(
            language,
            "stats-ladder",
            rung = climber.rung,
            top = Rung::TOP.number(),
            best = climber.best_win.unwrap_or(0)
        )
    }));
    lines.extend(
        stats.puzzle_rating.map(|rating| {
            t!(language, "stats-puzzles", rating = rating.rating.round(), count = rating.games)
        }),
    );
    lines.extend(
        stats.ratings.iter().any(|rated| is_provisional(rated.rating)).then(|| t!(language, "provisional")),
    );
    // The graph shows the variant that the player has played more.
    let most_played = stats.ratings.iter().rev().max_by_key(|rated| rated.rating.games);
    let Some((rated, &[first, .., last])) = most_played.map(|rated| (rated, &rated.history[..])) else {
        return Message::public(words::lines(lines));
    };
    lines.extend((rated.variant == Variant::Royale).then(|| t!(language, "royale-stats-graph")));
    let message = Message::public(words::lines(lines));
    let alt = t!(language, "alt-rating-graph", first = format!("{first:.0}"), last = format!("{last:.0}"));
    let mut graph = Graph::new(rated.history.clone());
    graph.theme = viewer.view.theme;
    message.with_file("rating.png".into(), alt, graph.to_png())
}
