use sovereign_data::Language;

use crate::service::{ClubSettings, RATED_BY_DEFAULT};
use crate::view::message::Message;
use crate::view::{markup, words};

pub fn settings(language: Language, ClubSettings { club, zone, next_daily }: &ClubSettings) -> Message {
    let shown = |value: Option<String>| value.unwrap_or_else(|| t!(language, "club-unset"));
    let switch = |value: bool| t!(language, "club-switch", value = value.to_string());

    let zone_name = zone.as_ref().map_or("UTC", |zone| &zone.name);
    let puzzle = club.puzzle.zip(*next_daily).map(|((channel, in_utc), next)| {
        let hour = zone.as_ref().and_then(|zone| zone.puzzle_hour).unwrap_or(in_utc);
        t!(
            language,
            "club-puzzle",
            channel = markup::channel(channel),
            hour = hour,
            zone = zone_name,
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
        assist = switch(club.assist.unwrap_or(true)),
        anywhere = switch(!club.is_closed),
        results = shown(club.results.map(markup::channel)),
        puzzle = shown(puzzle),
        zone = zone_name,
    ))
}
