use sovereign_data::{Club, Language, Timestamp};

use crate::service::{RATED_BY_DEFAULT, next_at};
use crate::view::message::Message;
use crate::view::{markup, words};

pub fn settings(language: Language, club: Club, now: Timestamp) -> Message {
    let shown = |value: Option<String>| value.unwrap_or_else(|| t!(language, "club-unset"));
    let switch = |value: bool| t!(language, "club-switch", value = value.to_string());

    let puzzle = club.puzzle.map(|(channel, hour)| {
        let next = next_at(hour, now);
        t!(
            language,
            "club-puzzle",
            channel = markup::channel(channel),
            hour = hour,
            time = markup::date_time(next)
        )
    });
    Message::private(t!(
        language,
        "club",
        clock = shown(club.clock.map(|clock| words::clock(language, clock))),
        language = club.language.map_or_else(
            || t!(language, "club-any-language"),
            |chosen| t!(language, &format!("choice-language-{chosen}"))
        ),
        rated = switch(club.rated.unwrap_or(RATED_BY_DEFAULT)),
        thread = switch(club.in_thread.unwrap_or(false)),
        results = shown(club.results.map(markup::channel)),
        puzzle = shown(puzzle),
    ))
}
