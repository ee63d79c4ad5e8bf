//! A position as the editor holds it, to and from its FEN.

use std::collections::BTreeMap;

use axum::Json;
use serde::{Deserialize, Serialize};
use sovereign_rules::{Position, Square, Standing, Variant};
use ts_rs::TS;

use super::analysis::read_position;
use super::callers::{Answer, Visitor};
use super::json::code;
use crate::service::Result;
use crate::service::policy::odds::board_field;

/// It need not be legal.
#[derive(Deserialize, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    /// Pieces' codes by square.
    #[ts(type = "Record<string, string>")]
    pieces: BTreeMap<String, String>,
    turn: u8,
    /// A color's letter for each side, or `-` for one that has left.
    owned: Vec<char>,
    /// Whether every rook of the start may castle, if `rights` is left out.
    #[serde(default, skip_serializing)]
    #[ts(skip)]
    castling: bool,
    /// The squares of the rooks that may castle. A right that the pieces do not allow is dropped.
    #[ts(as = "Vec<String>")]
    rights: Option<Vec<String>>,
    /// For each side, whether its king has escaped.
    #[serde(default)]
    escaped: Vec<bool>,
    #[serde(default)]
    turns_played: u32,
}

#[derive(Serialize, TS)]
pub struct CheckedSetup {
    fen: String,
    /// The squares of the rooks that could be given the right to castle.
    rooks: Vec<String>,
    /// The sides' colors, which follow the kings where that leaves no doubt.
    owned: Vec<char>,
}

/// The last two fields of a FEN.
fn rights_and_turns(position: &Position) -> (Vec<String>, u32) {
    let fen = position.to_string();
    let mut fields = fen.rsplit(' ');
    let turns = fields.next().and_then(|turns| turns.parse().ok()).unwrap_or(0);
    let square =
        |file: char| format!("{}{}", file.to_ascii_lowercase(), if file.is_uppercase() { 1 } else { 16 });
    let rights = match (fields.next().unwrap_or("-"), position.variant()) {
        ("-", _) => Vec::new(),
        (files, Variant::TwoPlayer) => files.chars().map(square).collect(),
        (squares, Variant::Royale) => squares.split(',').map(str::to_owned).collect(),
    };
    (rights, turns)
}

impl Setup {
    fn of(position: &Position) -> Self {
        let (rights, turns_played) = rights_and_turns(position);
        let board = position.board();
        let piece = |square: Square| Some((square.to_string(), code(board.piece_at(square)?)));
        Self {
            pieces: board.occupied().into_iter().filter_map(piece).collect(),
            turn: position.turn().number(),
            owned: position
                .sides()
                .map(|side| position.owned(side).map_or('-', |color| color.letter()))
                .collect(),
            castling: false,
            rights: Some(rights),
            escaped: position
                .sides()
                .map(|side| matches!(position.standing(side), Standing::Escaped(_)))
                .collect(),
            turns_played,
        }
    }

    fn variant(&self) -> Variant {
        if self.owned.len() == 4 { Variant::Royale } else { Variant::TwoPlayer }
    }

    fn position(&self, rights: &[String]) -> Result<Position> {
        let board = board_field(|square| {
            self.pieces.get(&square.to_string()).filter(|code| code.len() == 2).cloned()
        });
        let has_escaped = |side: usize, letter| letter != '-' && self.escaped.get(side) == Some(&true);
        let owned = self.owned.iter().enumerate();
        let owned: String = owned
            .map(|(side, &letter)| format!("{letter}{} ", if has_escaped(side, letter) { "*" } else { "" }))
            .collect();
        let mut rights = rights.to_vec();
        rights.sort();
        rights.dedup();
        let file = |square: &String| {
            square.strip_suffix("16").map(str::to_owned).or(square.strip_suffix('1').map(str::to_uppercase))
        };
        let (heading, rights) = match self.variant() {
            Variant::TwoPlayer => ("", rights.iter().filter_map(file).collect()),
            Variant::Royale => ("royale ", rights.join(",")),
        };
        let rights = if rights.is_empty() { "-" } else { &rights };
        read_position(&format!("{heading}{board} {} {owned}{rights} {}", self.turn, self.turns_played))
    }
}

pub async fn check(visitor: Visitor, Json(setup): Json<Setup>) -> Answer<CheckedSetup> {
    let checked = visitor.compute(move || {
        let (usual, _) = rights_and_turns(&Position::start_of(setup.variant()));
        let wanted =
            setup.rights.clone().unwrap_or_else(|| if setup.castling { usual.clone() } else { Vec::new() });
        let position = setup.position(&wanted)?;
        Ok(CheckedSetup {
            fen: position.to_string(),
            owned: Setup::of(&position).owned,
            rooks: rights_and_turns(&setup.position(&[usual, wanted].concat())?).0,
        })
    });
    checked.await
}

#[derive(Deserialize)]
pub struct Fen {
    fen: String,
}

pub async fn read(visitor: Visitor, Json(Fen { fen }): Json<Fen>) -> Answer<Setup> {
    visitor.compute(move || Ok(Setup::of(&read_position(fen.trim().trim_matches(['`', '"']))?))).await
}
