//! What a tournament and its players are called.

use sovereign_data::{Language, Tournament};

use crate::view::markup;

/// Longer names are cut, as every sign in one takes two characters.
const LONGEST_NAME: usize = 24;

pub fn plain_title(language: Language, tournament: &Tournament) -> String {
    let kind = if tournament.period.is_some() { "league".to_owned() } else { tournament.format.to_string() };
    let name = match tournament.name.as_str() {
        "" => t!(language, "tournament-unnamed", format = kind),
        given => markup::isolated(given),
    };
    if tournament.season > 1 {
        t!(language, "tournament-season", name = name, season = tournament.season)
    } else {
        name
    }
}

pub fn title(language: Language, tournament: &Tournament) -> String {
    markup::literal(&plain_title(language, tournament))
}

/// A mention, which a message can ping.
pub fn mention(tournament: &Tournament, entrant: usize) -> String {
    tournament.entrants[entrant]
        .user
        .map_or_else(|| t!(tournament.terms.language, "forgotten"), markup::person)
}

pub fn plain_name(language: Language, tournament: &Tournament, number: usize) -> String {
    let entrant = &tournament.entrants[number];
    if entrant.user.is_some() {
        markup::isolated(&entrant.name.chars().take(LONGEST_NAME).collect::<String>())
    } else {
        t!(language, "forgotten")
    }
}

pub fn name(language: Language, tournament: &Tournament, number: usize) -> String {
    markup::literal(&plain_name(language, tournament, number))
}
