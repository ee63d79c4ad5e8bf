//! Every result of a tournament, as text in columns. It is as narrow as can be, with the names first, for a phone.

use sovereign_data::{Format, Language, Tournament};
use unicode_width::UnicodeWidthStr;

use super::names::{plain_name, plain_title, title};
use crate::service::policy::tournament::encounters::{Encounter, Points, encounters};
use crate::service::policy::tournament::standings::{Standing, standings};
use crate::view::message::Message;
use crate::view::{markup, words};

const NAME_WIDTH: usize = 9;
/// A table with more characters than this is sent as a file.
const ROOM_IN_MESSAGE: usize = 1_300;

/// The table in a private message, or in a file if it is too large.
pub fn message(language: Language, tournament: &Tournament) -> Message {
    let heading = format!("🏆 <b>{}</b>", title(language, tournament));
    let rows = rows(language, tournament);
    if rows.iter().map(|row| row.chars().count() + 3).sum::<usize>() > ROOM_IN_MESSAGE {
        return attach(Message::private(heading), language, tournament);
    }
    let table = words::lines(rows.iter().map(|row| markup::table_row(row)));
    Message::private(words::lines([heading, table, format!("<small>{}</small>", key(language, tournament))]))
}

pub fn attach(message: Message, language: Language, tournament: &Tournament) -> Message {
    let table = rows(language, tournament).join("\n");
    let text = format!("{}\n\n{table}\n\n{}\n", plain_title(language, tournament), key(language, tournament));
    message.with_file("cross-table.txt".into(), t!(language, "alt-cross-table"), text.into_bytes())
}

fn key(language: Language, tournament: &Tournament) -> String {
    t!(language, "cross-table-key", format = tournament.format.to_string())
}

fn rows(language: Language, tournament: &Tournament) -> Vec<String> {
    let standings = standings(tournament);
    let encounters = encounters(tournament);
    let is_swiss = tournament.format == Format::Swiss;
    let columns = 1..=if is_swiss { tournament.round() as usize } else { standings.len() };
    let row_of = |entrant| 1 + standings.iter().position(|standing| standing.entrant == entrant).unwrap_or(0);
    let in_round = |one: &Encounter| match one.opponent {
        Some(opponent) => {
            format!("{}{}{}", row_of(opponent), if one.is_first { 'w' } else { 'b' }, sign(one))
        }
        None => sign(one),
    };
    let cell = |entrant: usize, column: usize| -> String {
        let own = encounters[entrant].iter();
        match is_swiss {
            true => own.filter(|one| one.pairing.round as usize == column).map(in_round).collect(),
            false if row_of(entrant) == column => "×".to_owned(),
            false => own.filter(|one| one.opponent.map(row_of) == Some(column)).map(sign).collect(),
        }
    };
    // Discord drops a space at the start of a line of code, so the rows' numbers are padded with zeros.
    let digits = standings.len().to_string().len();
    let row = |(number, &Standing { entrant, points, .. }): (usize, &Standing)| {
        let start = [
            format!("{number:0digits$}"),
            markup::isolated(&shortened(plain_name(language, tournament, entrant))),
            points.to_string(),
        ];
        let cells = columns.clone().map(|column| cell(entrant, column));
        start
            .into_iter()
            .chain(cells.map(|cell| if cell.is_empty() { "·".to_owned() } else { cell }))
            .collect()
    };
    let heading = ["#".repeat(digits), String::new(), "Pts".to_owned()]
        .into_iter()
        .chain(columns.clone().map(|column| column.to_string()));
    aligned(&[heading.collect()].into_iter().chain((1..).zip(&standings).map(row)).collect::<Vec<_>>())
}

/// One character for a result. A plus or a minus stands for a game that was not played.
fn sign(encounter: &Encounter) -> String {
    match encounter.points {
        None => "·".to_owned(),
        Some(points) if encounter.was_played() => points.to_string(),
        Some(Points(0)) => "-".to_owned(),
        Some(_) => "+".to_owned(),
    }
}

fn shortened(mut name: String) -> String {
    while name.width() > NAME_WIDTH {
        name.pop();
    }
    name
}

/// Pads each column to its widest cell: the names on their right, and all else on its left.
fn aligned(table: &[Vec<String>]) -> Vec<String> {
    let width_of = |column: usize| table.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<_> = (0..table[0].len()).map(width_of).collect();
    let padded = |(column, cell): (usize, &String)| {
        let padding = " ".repeat(widths[column] - cell.width());
        if column == 1 { format!("{cell}{padding}") } else { format!("{padding}{cell}") }
    };
    table.iter().map(|row| row.iter().enumerate().map(padded).collect::<Vec<_>>().join(" ")).collect()
}
