//! What a player can do in a game, whether by slash command, button, terminal or page.

use crate::service::play::queue::Search;
use sovereign_data::{Choice, Game};
use std::time::Duration;

use serde::Deserialize;
use sovereign_rules::{Color, Move, ReadError, Record, Side, Turn};
use ts_rs::TS;

use super::lobby::LobbyState;
use crate::service::call::GameVersion;
use crate::service::policy::conditionals::LineId;
use crate::service::refusal::Refusal;
use crate::service::transaction::news::{GameNews, Headline};
use crate::service::transaction::snapshot::Snapshot;

/// The page sends a command as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS, strum::IntoStaticStr)]
#[serde(tag = "command", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum GameCommand {
    Move(MoveInput),
    Swap,
    /// With no action named, it claims a draw if the rules allow, and otherwise offers or accepts one.
    Draw(#[serde(skip)] Option<DrawAction>),
    Undo,
    /// The target names the revision at which the offer was made.
    AnswerDraw {
        accept: bool,
    },
    AnswerTakeback {
        accept: bool,
    },
    Resign(#[serde(skip)] Confirmation),
    Abort(#[serde(skip)] Confirmation),
    /// Claims the win from a player who has been away for long or, with four, makes them leave.
    Claim,
    /// The page has seen a clock reach zero.
    Flag,
    GiveTime,
    /// The player is there for a tournament's game. A league game begins once both have said so.
    Ready,
    Rematch,
    /// Declines the rematch that is on offer, or withdraws the caller's own.
    CallOffRematch,
    /// Keeps the other player of a game between servers from being paired with the caller again.
    Block,
    /// Adds a line of conditional moves, written in any form that a record may have.
    #[serde(rename = "conditional")]
    AddLine {
        text: String,
    },
    RemoveLine {
        line: LineId,
    },
    ClearLines,
}

/// A move, as a player gives it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(from = "PageMove")]
#[ts(type = "{ text: string, risked?: boolean }")]
pub enum MoveInput {
    Chosen(Move),
    /// Chosen after the warning that it leaves the king in check.
    Risked(Move),
    Typed(String),
    Defection {
        color: String,
        step: Option<String>,
    },
}

#[derive(Deserialize)]
struct PageMove {
    text: String,
    #[serde(default)]
    risked: bool,
}

impl From<PageMove> for MoveInput {
    fn from(PageMove { text, risked }: PageMove) -> Self {
        match text.parse() {
            Ok(chosen) if risked => Self::Risked(chosen),
            _ => Self::Typed(text),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum DrawAction {
    Offer,
    Accept,
    Decline,
    Claim,
}

/// Whether the player has already been asked about something that cannot be undone. The page asks by itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Confirmation {
    #[default]
    Given,
    Needed,
}

/// What came of a command.
#[derive(Debug)]
pub enum GameOutcome {
    Changed(Box<GameNews>),
    /// The game's time had run out, so it has ended and the command was not performed.
    TimedOut(Box<GameNews>),
    /// An offer has one more consent, and still waits for others.
    OfferStands(Box<Game>, Headline),
    Unclear(UnclearMove),
    /// The move is legal, but leaves its player in check, and is still to be confirmed.
    Risky(Box<Snapshot>, Box<Turn>),
    ConfirmResign(Box<Game>, Side),
    /// A moderator is about to end a game of other people's.
    ConfirmAbort(Box<Game>),
    /// The channel's game could not be read, and has been aborted.
    DamagedGameAborted,
    /// This side has been given so much time.
    TimeGiven(Box<Game>, Side, Duration),
    /// The player of this side has said that they are there, and the game goes on as before.
    TurnedUp(Box<Game>, Side),
    Lines(ConditionalLines),
    Rematch(Box<LobbyState>),
    /// A rematch between servers has been asked for.
    Search(Search),
    Blocked,
    /// A moderator has taken a game between servers out of theirs.
    TableClosed,
    Voted(Box<Game>, Choice),
    Unchanged,
}

impl From<GameNews> for GameOutcome {
    fn from(news: GameNews) -> Self {
        Self::Changed(Box::new(news))
    }
}

/// Several legal turns fit, or a defection to `stepping_off` lacks its step.
#[derive(Debug)]
pub struct UnclearMove {
    pub version: GameVersion,
    pub turns: Vec<Turn>,
    pub stepping_off: Option<Color>,
}

impl UnclearMove {
    /// Turns the question into a refusal, for an adapter that cannot ask it.
    pub fn into_refusal(self) -> Refusal {
        Refusal::Move(ReadError::Ambiguous(self.turns.iter().filter_map(Turn::played).collect()))
    }
}

/// A player's conditional moves.
#[derive(Debug)]
pub struct ConditionalLines {
    pub version: GameVersion,
    pub lines: Vec<Record>,
}

impl ConditionalLines {
    pub fn ids(&self) -> impl Iterator<Item = LineId> {
        self.lines.iter().map(|line| LineId::of(line.turns().filter_map(|turn| turn.played())))
    }
}
