//! Positions that belong to no game. Only the engine needs a session.

use axum::Json;
use serde::{Deserialize, Serialize};
use sovereign_engine::Analysis;
use sovereign_rules::{Act, ActError, Pgn, Position, Record, Side, Study};
use ts_rs::TS;

use super::callers::{Answer, SignedIn, Visitor};
use super::error::ErrorResponse;
use super::json::frame::Frame;
use super::json::game::MoveEntry;
use super::json::note::{Note, PlainText};

use crate::app;

use crate::service::{self, Evaluation, Refusal};
use crate::view::learning::exploring;
use crate::view::play::threats;
use crate::view::words;

/// Acts from a position. All but the last are canonical, and that may be typed in any form.
#[derive(Deserialize)]
pub struct Variation {
    #[serde(default)]
    start: String,
    #[serde(default)]
    acts: Vec<String>,
}

impl Variation {
    /// Replays it for someone who may ask the engine.
    pub async fn replayed_for(self, user: &SignedIn) -> Result<Record, ErrorResponse> {
        let Json(record) = user.compute(move || self.record()).await?;
        Ok(record)
    }

    fn record(&self) -> service::Result<Record> {
        let mut record = Record::new(read_position(&self.start)?);
        for (number, text) in (1..).zip(&self.acts) {
            let act = match text.parse() {
                Ok(act) if number < self.acts.len() => act,
                _ => record.game().position().read_act(text).map_err(Refusal::Move)?,
            };
            if act == Act::Swap {
                return Err(ActError::NoSwap.into());
            }
            record.push(act)?;
        }
        Ok(record)
    }
}

/// An empty text is the start for two.
pub fn read_position(fen: &str) -> service::Result<Position> {
    Ok(if fen.is_empty() { Position::start() } else { fen.parse().map_err(Refusal::BadFen)? })
}

/// The position at the end of a variation.
#[derive(Serialize, TS)]
pub struct LineEnd {
    frame: Frame,
    last: Option<MoveEntry>,
    /// The escape or pass that the side to move must make.
    forced: Option<String>,
    news: String,
    record: String,
    book: Vec<BookEntry>,
}

/// A move of the opening book, and its results in words.
#[derive(Serialize, TS)]
pub struct BookEntry {
    act: String,
    text: String,
}

pub async fn line(visitor: Visitor, Json(variation): Json<Variation>) -> Answer<LineEnd> {
    let language = visitor.language;
    let describe = move || {
        let record = variation.record()?;
        let game = record.game();
        let goes_on = game.outcome().is_none();
        let told = game
            .last_turn()
            .map(|turn| t!(language, "as-sentence", text = words::turn_label(language, turn)));
        Ok(LineEnd {
            frame: Frame::without_players(language, game.position(), game.last_turn(), goes_on),
            last: game.last_turn().map(|turn| MoveEntry::new(language, turn)),
            forced: if goes_on { game.position().forced().map(|forced| forced.to_string()) } else { None },
            news: PlainText::new(language)
                .say(words::lines([told.unwrap_or_default(), exploring::standing(language, game)])),
            book: exploring::book_moves(language, &record)
                .into_iter()
                .map(|(played, text)| BookEntry { act: played.to_string(), text })
                .collect(),
            record: record_text(Study::from(&Pgn { tags: Vec::new(), record })),
        })
    };
    visitor.compute(describe).await
}

/// A record, with the result if the rules have ended its game.
pub fn record_text(mut study: Study) -> String {
    study.conclude();
    study.to_string().trim_start().to_owned()
}

#[derive(Deserialize)]
pub struct ThreatsRequest {
    fen: String,
    side: u8,
}

pub async fn threats(
    visitor: Visitor,
    Json(ThreatsRequest { fen, side }): Json<ThreatsRequest>,
) -> Answer<Note> {
    let plain = PlainText::new(visitor.language);
    let found = visitor.compute(move || {
        let position = read_position(&fen)?;
        let side =
            Side::from_number(side).filter(|&side| position.owned(side).is_some()).unwrap_or(position.turn());
        Ok(plain.note(threats::threats(plain.language, &position, side)))
    });
    found.await
}

/// Scores are from side 1's view.
#[derive(Serialize, TS)]
pub struct EngineView {
    #[serde(flatten)]
    note: Note,
    verdict: String,
    score: String,
    /// Of a point.
    share: f64,
    lines: Vec<BestLine>,
}

#[derive(Serialize, TS)]
pub struct BestLine {
    /// With four, there is none.
    score: Option<String>,
    entries: Vec<MoveEntry>,
}

pub async fn engine(user: SignedIn, Json(variation): Json<Variation>) -> Answer<EngineView> {
    let record = variation.replayed_for(&user).await?;
    let plain = PlainText::new(user.call.language);
    let show = move |found: Evaluation| {
        let best_line = |line: &Analysis| {
            let played = Record::replay(found.position.clone(), line.line.iter().copied().map(Act::Move));
            BestLine {
                score: found.score_of(line).map(exploring::figure),
                entries: played
                    .iter()
                    .flat_map(Record::turns)
                    .map(|turn| MoveEntry::new(plain.language, &turn))
                    .collect(),
            }
        };
        EngineView {
            note: plain.note(exploring::evaluation(plain.language, &found)),
            verdict: plain.say(exploring::verdict(plain.language, &found)),
            score: exploring::figure(found.score),
            share: found.score.expectation(),
            lines: found.lines.iter().map(best_line).collect(),
        }
    };
    user.run(move |service, call| Ok(app::learning::evaluate(service, call, record)?.map(show))).await
}
