//! Every result of a tournament, as text in columns. Names come last, so that their widths disturb nothing.

use sovereign_data::{Decision, Format, Tournament};

use super::tournament::{plain_name, plain_title};
use crate::service::policy::tournament::standings::{Encounter, Standing, encounters, standings};

pub fn cross_table(tournament: &Tournament) -> String {
    let language = tournament.terms.language;
    let standings = standings(tournament);
    let encounters = encounters(tournament);
    let is_swiss = tournament.format == Format::Swiss;
    let (columns, width) = if is_swiss { (tournament.round() as usize, 8) } else { (standings.len(), 3) };
    let row_of = |entrant| 1 + standings.iter().position(|standing| standing.entrant == entrant).unwrap_or(0);
    let points = |encounter: &Encounter| {
        let is_played = matches!(
            encounter.pairing.decision,
            Some(Decision::FirstWins | Decision::SecondWins | Decision::Draw)
        );
        encounter
            .points
            .map(|points| format!("{}{points}", if is_played { "" } else { "*" }))
            .unwrap_or_default()
    };
    let cell = |entrant: usize, column: usize| {
        let mut own = encounters[entrant].iter();
        let found = match is_swiss {
            true => own.find(|one| one.pairing.round as usize == column).map(|one| match one.opponent {
                Some(opponent) => {
                    format!("{}{} {}", row_of(opponent), if one.is_first { "w" } else { "b" }, points(one))
                }
                None => format!("- {}", points(one)),
            }),
            false => own.find(|one| one.opponent.map(row_of) == Some(column)).map(points),
        };
        format!("{:>width$}", found.unwrap_or("·".to_owned()))
    };
    let row = |(row, &Standing { entrant, points, tie_break, .. }): (usize, &Standing)| {
        let cells: String = (1..=columns).map(|column| cell(entrant, column)).collect();
        format!("{row:>3}{cells}{points:>7}{tie_break:>7}  {}", plain_name(language, tournament, entrant))
    };
    let numbers: String = (1..=columns).map(|column| format!("{column:>width$}")).collect();
    let heading = [
        plain_title(language, &tournament.name, tournament.format),
        t!(language, "cross-table-key", format = tournament.format.to_string()),
        format!("\n   {numbers}{:>7}{:>7}", "Pts", if is_swiss { "Bh" } else { "SB" }),
    ];
    heading.into_iter().chain((1..).zip(&standings).map(row)).map(|line| line + "\n").collect()
}
