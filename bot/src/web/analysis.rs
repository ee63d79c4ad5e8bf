//! Positions that belong to no game. Only the engine needs a link.

use std::collections::BTreeMap;

use axum::Json;
use serde::Deserialize;
use serde_json::{Value, json};
use sovereign_data::Settings;
use sovereign_rules::any::{Act, Pgn, Position, Record, Side};
use sovereign_rules::{ActError, Square};

use super::caller::{SignedIn, Visitor};
use super::error::ErrorResponse;
use super::json::frame::Frame;
use super::json::game::MoveEntry;
use super::json::note::{Note, PlainText};
use crate::app::{self, Study};
use crate::service::{self, Refusal};
use crate::view::learning::exploring;
use crate::view::play::threats;
use crate::view::{Viewer, words};

/// Acts from a position. All but the last are canonical, and that may be typed in any form.
#[derive(Deserialize)]
pub struct Variation {
    #[serde(default)]
    start: String,
    #[serde(default)]
    acts: Vec<String>,
}

impl Variation {
    fn record(&self) -> service::Result<Record> {
        let mut record = Record::new(position(&self.start)?);
        for (number, text) in (1..).zip(&self.acts) {
            let act = match text.parse() {
                Ok(act) if number < self.acts.len() => act,
                _ => record.game().position().read_act(text).map_err(Refusal::Move)?,
            };
            record.push(Some(act).filter(|&act| act != Act::Swap).ok_or(ActError::NoSwap)?)?;
        }
        Ok(record)
    }
}

fn position(fen: &str) -> service::Result<Position> {
    Ok(if fen.is_empty() { Position::start() } else { fen.parse().map_err(Refusal::BadFen)? })
}

/// The position at the end of a line, or why there is none.
pub async fn line(visitor: Visitor, Json(line): Json<Variation>) -> Result<Json<Value>, ErrorResponse> {
    let plain = PlainText::new(visitor.language);
    let described = visitor.browse(move |_, _| {
        let (record, language) = (line.record()?, plain.language);
        let (game, position) = (record.game(), record.game().position());
        let mover = game.outcome().is_none().then(|| position.turn());
        let told = game.last_turn().map(|turn| words::turn_label(language, turn));
        Ok(json!({
            "frame": Frame::new(&plain, position, game.last_turn(), mover, |side| words::side(language, position, side)),
            "last": game.last_turn().map(MoveEntry::new),
            "forced": mover.and(position.forced()).map(|forced| forced.to_string()),
            "news": plain.say(words::lines([told.unwrap_or_default(), exploring::standing(language, game)])),
            "record": Pgn { tags: Vec::new(), record: record.clone() }.to_string().trim_start(),
        }))
    });
    described.await.map(Json)
}

#[derive(Deserialize)]
pub struct Pasted {
    text: String,
}

/// A position or a record, as a line.
pub async fn read(
    visitor: Visitor,
    Json(Pasted { text }): Json<Pasted>,
) -> Result<Json<Value>, ErrorResponse> {
    let read = visitor.browse(move |_, _| {
        let bare = text.trim().trim_matches(['`', '"']).trim();
        // No record has so many slashes outside a tag.
        let is_position =
            !bare.contains('[') && bare.matches('/').count() > 3 || bare.eq_ignore_ascii_case("royale");
        Ok(as_line(&if is_position {
            Record::new(position(bare)?)
        } else {
            app::read_import(text.as_bytes(), None)?.record
        }))
    });
    read.await.map(Json)
}

pub fn as_line(record: &Record) -> Value {
    json!({ "start": record.start().to_string(), "entries": MoveEntry::all(record) })
}

/// What the editor holds.
#[derive(Deserialize)]
pub struct Setup {
    /// Pieces' codes by square.
    pieces: BTreeMap<String, String>,
    turn: u8,
    /// A color's letter for each side, or `-` for one that has left.
    owned: Vec<char>,
    castling: bool,
}

pub async fn set_up(visitor: Visitor, Json(setup): Json<Setup>) -> Result<Json<Value>, ErrorResponse> {
    let checked = visitor.browse(move |_, _| {
        let cell = |square: &Square| setup.pieces.get(&square.to_string()).filter(|code| code.len() == 2);
        let squares: Vec<_> = Square::all().collect();
        let rank = |rank: &[Square]| -> String {
            let runs = rank.chunk_by(|one, other| cell(one).is_none() && cell(other).is_none());
            runs.map(|run| cell(&run[0]).cloned().unwrap_or_else(|| run.len().to_string())).collect()
        };
        let board = squares.chunks(16).rev().map(rank).collect::<Vec<_>>().join("/");
        // A right that the pieces do not bear out is dropped on reading.
        let start = position(if setup.owned.len() == 4 { "royale" } else { "" })?.to_string();
        let castling = start.rsplit(' ').nth(1).filter(|_| setup.castling).unwrap_or("-");
        let owned: String = setup.owned.iter().flat_map(|&letter| [letter, ' ']).collect();
        Ok(json!({ "fen": position(&format!("{board} {} {owned}{castling} 0", setup.turn))?.to_string() }))
    });
    checked.await.map(Json)
}

#[derive(Deserialize)]
pub struct Standpoint {
    fen: String,
    side: u8,
}

pub async fn threats(
    visitor: Visitor,
    Json(Standpoint { fen, side }): Json<Standpoint>,
) -> Result<Json<Note>, ErrorResponse> {
    let plain = PlainText::new(visitor.language);
    let found = visitor.browse(move |_, _| {
        let position = position(&fen)?;
        let side =
            Side::from_number(side).filter(|&side| position.owned(side).is_some()).unwrap_or(position.turn());
        Ok(plain.note(threats::threats(
            &position,
            side,
            Viewer::new(plain.language, Settings::default(), None),
        )))
    });
    found.await.map(Json)
}

pub async fn engine(holder: SignedIn, Json(line): Json<Variation>) -> Result<Json<Note>, ErrorResponse> {
    let record = holder.visitor.browse(move |_, _| line.record()).await?;
    let message = holder.study(&holder.visit(), Study::Evaluate(Box::new(record))).await?;
    Ok(Json(PlainText::new(holder.visitor.language).note(message)))
}
