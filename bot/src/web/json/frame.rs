//! One position.

use serde::Serialize;
use sovereign_data::Language;
use sovereign_render::Scene;
use sovereign_rules::{Color, Move, Position, Role, Side, Standing, Turn};
use ts_rs::TS;

use super::note::PlainText;
use super::{arrow, code};
use crate::view::picking::consequences;
use crate::view::picking::tree::promotion_order;
use crate::view::play::threats;
use crate::view::words;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    fen: String,
    /// Each is a square and a piece's code.
    pieces: Vec<(String, String)>,
    armies: Vec<Army>,
    sides: Vec<SideState>,
    turn: u8,
    closed: Vec<String>,
    last: Option<[String; 2]>,
    checks: Vec<[String; 2]>,
    #[ts(type = "Array<Choice>")]
    moves: Vec<Choice>,
}

#[derive(Serialize, TS)]
pub struct Army {
    color: char,
    side: Option<u8>,
    about: String,
    /// The squares of the pieces by which it is held, from its own square up.
    chain: Vec<String>,
}

#[derive(PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SideState {
    owned: Option<char>,
    king: Option<String>,
    #[ts(type = r#""reigning" | "check" | "interregnum" | "escaped" | "left""#)]
    state: &'static str,
    /// How many quarters to turn the board counterclockwise, to have it below.
    quarter_turns: u8,
}

#[derive(Serialize, TS)]
#[ts(rename = "PlainChoice")]
pub struct Choice {
    text: String,
    from: String,
    to: Option<String>,
    #[serde(flatten)]
    #[ts(skip)]
    special: Option<Special>,
}

/// A move that its two squares do not explain.
#[derive(Serialize, TS)]
pub struct Special {
    #[ts(type = r#""move" | "promote" | "castle" | "defect""#)]
    kind: &'static str,
    label: String,
    /// The piece that it makes.
    becomes: Option<String>,
    /// Set if it is to be confirmed, whatever the settings.
    warning: Option<String>,
    risky: bool,
}

impl Frame {
    /// A position outside any game, where the sides are called by their colors. The side to move has moves if `can_move`.
    pub fn without_players(
        language: Language,
        position: &Position,
        last: Option<&Turn>,
        can_move: bool,
    ) -> Self {
        let mover = can_move.then(|| position.turn());
        Self::new(&PlainText::new(language), position, last, mover, |side| {
            words::side(language, position, side)
        })
    }

    /// With the moves that `mover` has, or would have were it their turn. `name` says who plays a side.
    pub fn new(
        plain: &PlainText,
        position: &Position,
        last: Option<&Turn>,
        mover: Option<Side>,
        name: impl Fn(Side) -> String,
    ) -> Self {
        Self {
            fen: position.to_string(),
            pieces: pieces(position),
            armies: Color::ALL.map(|color| Army::new(plain, position, color, &name)).into(),
            sides: SideState::all(position),
            turn: position.turn().number(),
            closed: closed(position),
            last: last.and_then(Turn::squares).map(arrow),
            checks: checks(position),
            moves: mover
                .and_then(|side| position.with_turn(side))
                .map(|theirs| choices(plain, &theirs))
                .unwrap_or_default(),
        }
    }
}

/// A position that is only looked at.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Diagram {
    pieces: Vec<(String, String)>,
    /// Each is an army's letter, and the side that moves it.
    movers: Vec<(char, u8)>,
    closed: Vec<String>,
    pub last: Option<[String; 2]>,
    quarter_turns: u8,
}

impl Diagram {
    pub fn new(position: &Position, last: Option<&Turn>, below: Side) -> Self {
        let mover = |color: Color| Some((color.letter(), position.controller(color)?.number()));
        Self {
            pieces: pieces(position),
            movers: Color::ALL.into_iter().filter_map(mover).collect(),
            closed: closed(position),
            last: last.and_then(Turn::squares).map(arrow),
            quarter_turns: Scene::new(position).quarter_turns(below),
        }
    }
}

impl Army {
    pub fn new(plain: &PlainText, position: &Position, color: Color, name: impl Fn(Side) -> String) -> Self {
        Self {
            color: color.letter(),
            side: position.controller(color).map(Side::number),
            about: plain.say(threats::holding(plain.language, position, color, name)),
            chain: threats::chain(position, color).iter().map(ToString::to_string).collect(),
        }
    }
}

impl SideState {
    pub fn all(position: &Position) -> Vec<Self> {
        let scene = Scene::new(position);
        let of = |side| Self {
            owned: position.owned(side).map(Color::letter),
            king: position.king(side).map(|king| king.to_string()),
            state: match position.standing(side) {
                Standing::Reigning(..) if !position.checkers(side).is_empty() => "check",
                Standing::Reigning(..) => "reigning",
                Standing::Interregnum(_) => "interregnum",
                Standing::Escaped(_) => "escaped",
                Standing::Left => "left",
            },
            quarter_turns: scene.quarter_turns(side),
        };
        position.sides().map(of).collect()
    }
}

impl Choice {
    pub fn new(plain: &PlainText, position: &Position, legal: Move) -> Self {
        Self {
            text: legal.to_string(),
            from: position.origin(legal).to_string(),
            to: legal.destination().map(|to| to.to_string()),
            special: Turn::new(position, legal).ok().and_then(|turn| special(plain, legal, &turn)),
        }
    }
}

fn pieces(position: &Position) -> Vec<(String, String)> {
    position.board().pieces().map(|(square, piece)| (square.to_string(), code(piece))).collect()
}

pub fn closed(position: &Position) -> Vec<String> {
    (position.board().closed() & !position.board().occupied())
        .into_iter()
        .map(|square| square.to_string())
        .collect()
}

pub fn checks(position: &Position) -> Vec<[String; 2]> {
    Scene::new(position).attacks.into_iter().map(arrow).collect()
}

fn choices(plain: &PlainText, position: &Position) -> Vec<Choice> {
    let mut legal = position.legal_moves();
    legal.sort_by_key(|&each| promotion_order(each));
    legal.into_iter().map(|each| Choice::new(plain, position, each)).collect()
}

fn special(plain: &PlainText, legal: Move, turn: &Turn) -> Option<Special> {
    let language = plain.language;
    let (kind, grave) = match legal {
        Move::Defect { .. } => ("defect", true),
        Move::Castle { .. } => ("castle", false),
        Move::Normal { promotion: Some(role), .. } => {
            ("promote", role == Role::King && !turn.ends_interregnum())
        }
        Move::Normal { .. } if turn.is_risky() => ("move", false),
        Move::Normal { .. } => return None,
    };
    let becomes = turn.squares().and_then(|(_, to)| turn.after().board().piece_at(to)).map(code);
    let gravity = grave.then(|| match legal {
        Move::Defect { .. } => {
            words::lines([t!(language, "new-king-warning"), words::capitalized(consequences(language, turn))])
        }
        _ => words::capitalized(consequences(language, turn)),
    });
    let warning = words::lines([threats::risk(language, turn), gravity.unwrap_or_default()]);
    let warning = (!warning.is_empty()).then(|| plain.say(warning));
    Some(Special { kind, label: words::turn_label(language, turn), becomes, warning, risky: turn.is_risky() })
}
