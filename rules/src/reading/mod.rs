//! Reads moves as people type them: text → tokens → readings → the legal moves that fit.

mod explain;
mod grammar;
mod pattern;
mod tokens;
mod words;

use crate::{Act, ColorSet, Forced, IllegalMove, Move, Piece, Position, Role, Square, Variant, Wing};
use pattern::Pattern;
use words::Token;

/// Why a text does not name exactly one legal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// The text is not a move in any form.
    #[error("not a move; write one like e2e4, Ng3, castle:k1 or defect:navy")]
    Unreadable,
    /// The text names a file past `p` or a rank past 16.
    #[error("no such square: files run from a to p and ranks from 1 to 16")]
    OffBoard,
    /// Several legal moves fit. They are sorted by their canonical notation.
    #[error("several moves fit: {}", .0.iter().map(Move::to_string).collect::<Vec<_>>().join(" "))]
    Ambiguous(Vec<Move>),
    /// The likeliest reading breaks a rule.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The text names a square and a piece, and another piece stands there.
    #[error("the piece on {square} is a {piece}")]
    WrongPiece {
        /// The square named.
        square: Square,
        /// What stands there.
        piece: Piece,
    },
    /// The text is just the square of one of the player's own pieces.
    #[error("the {piece} on {square} is yours; add the square that it goes to, as in e2e4")]
    NoDestination {
        /// The square named.
        square: Square,
        /// What stands there.
        piece: Piece,
    },
    /// No piece of the kind named moves to that square.
    #[error("no {} of yours can reach {to}", role.map_or("such piece", Role::name))]
    OutOfReach {
        /// The role named or implied.
        role: Option<Role>,
        /// The destination named.
        to: Square,
    },
    /// The text asks to defect, and the side controls no color.
    #[error("you control no color to defect to")]
    NothingControlled,
}

impl Position {
    /// A move as [`Position::read_move`] reads it, or one of the acts that are a word, which may
    /// not be legal.
    pub fn read_act(&self, text: &str) -> Result<Act, ReadError> {
        named_act(text).map_or_else(|| self.read_move(text).map(Act::Move), Ok)
    }

    /// The one legal move that a text means, in either notation, short algebraic, English or
    /// Japanese. It never guesses between several.
    ///
    /// ```
    /// let start = sovereign_rules::Position::start();
    /// assert_eq!(start.read_move("knight to g3"), start.read_move("1. Nf1-g3!"));
    /// ```
    pub fn read_move(&self, text: &str) -> Result<Move, ReadError> {
        let tokens = self.in_own_terms(tokenize(text).ok_or(ReadError::Unreadable)?);
        let mut patterns = grammar::complete(&tokens);
        if patterns.is_empty() {
            return Err(if names_square_off_board(&tokens) {
                ReadError::OffBoard
            } else {
                ReadError::Unreadable
            });
        }
        // "b2b4" with one's own piece on b2 is about that piece, never "the bishop on rank 2".
        if patterns.iter().any(|pattern| self.is_plainly_meant(pattern)) {
            patterns.retain(|pattern| self.is_plainly_meant(pattern));
        }
        let legal = self.legal_moves();
        for equally_likely in patterns.chunk_by(|a, b| a.doubt() == b.doubt()) {
            match self.fitting(&legal, equally_likely)[..] {
                [] => {}
                [only @ Move::Defect { color, step: Some(_) }, ..] if lacks_only_step(equally_likely) => {
                    return Err(self
                        .check(Move::Defect { color, step: None })
                        .err()
                        .map_or(ReadError::Ambiguous(vec![only]), ReadError::Illegal));
                }
                [only] => return Ok(only),
                ref several => return Err(ReadError::Ambiguous(several.to_vec())),
            }
        }
        Err(explain::refusal(self, &patterns))
    }

    /// The legal moves that a text could be the beginning of, the likeliest first.
    pub fn suggest_moves(&self, text: &str) -> Vec<Move> {
        let Some(text) = tokens::normalize(text) else { return Vec::new() };
        let legal = self.legal_moves();
        let mut suggestions = Vec::new();
        for tokens in completions(&text).iter().filter_map(|text| tokens::tokenize(text)) {
            let tokens = self.in_own_terms(tokens);
            let (complete, unfinished) = (grammar::complete(&tokens), grammar::unfinished(&tokens));
            // The moves of each group come together. Unfinished patterns are in order already, so each is a group.
            let equally_likely = complete.chunk_by(|one, other| one.doubt() == other.doubt());
            for group in equally_likely.chain(unfinished.chunks(1)) {
                let mut moves = self.fitting(&legal, group);
                moves.retain(|fitting| !suggestions.contains(fitting));
                suggestions.extend(moves);
            }
        }
        suggestions
    }

    /// With four players `O-O` is written for any castling.
    fn in_own_terms(&self, mut tokens: Vec<Token>) -> Vec<Token> {
        for token in tokens.iter_mut() {
            if self.variant() == Variant::Royale && *token == Token::Zeros(Wing::Kingside) {
                *token = Token::Castle;
            }
        }
        tokens
    }

    fn is_plainly_meant(&self, pattern: &Pattern) -> bool {
        let Pattern::Piece(pattern) = pattern else { return false };
        pattern.miscased == 0
            && pattern.from.square().is_some_and(|from| self.pieces(self.turn()).contains(from))
    }

    fn fitting(&self, legal: &[Move], patterns: &[Pattern]) -> Vec<Move> {
        let fits = |&candidate: &Move| patterns.iter().any(|pattern| pattern.fits(self, candidate));
        let mut moves: Vec<Move> = legal.iter().copied().filter(fits).collect();
        moves.sort_by_cached_key(Move::to_string);
        moves
    }
}

impl Square {
    /// The square that a person typed, in any letter case or width.
    pub fn read(text: &str) -> Option<Self> {
        tokens::square(&tokenize(text)?)
    }
}

impl ColorSet {
    /// The colors that a person may mean by a name or a letter: "blue" is cyan or navy.
    pub fn read(text: &str) -> Option<Self> {
        match tokenize(text)?[..] {
            [Token::Colors(colors)] => Some(colors),
            [Token::Letter(letter)] => crate::Color::from_letter(letter.to_ascii_lowercase()).map(Self::of),
            _ => None,
        }
    }
}

/// The act that a word such as `swap` or `leave:2` names, with any number before it.
pub(crate) fn named_act(text: &str) -> Option<Act> {
    let text = tokens::normalize(text)?.to_lowercase();
    let word = text
        .trim_start_matches(|c: char| !c.is_alphabetic())
        .trim_end_matches(|c: char| !c.is_alphanumeric());
    match word {
        "swap" | "スワップ" => Some(Act::Swap),
        "escape" | "脱出" => Some(Act::Forced(Forced::Escape)),
        "pass" | "パス" => Some(Act::Forced(Forced::Pass)),
        _ => format!("leave:{}", word.strip_prefix("leave")?.trim_start_matches([':', ' '])).parse().ok(),
    }
}

fn tokenize(text: &str) -> Option<Vec<Token>> {
    tokens::tokenize(&tokens::normalize(text)?)
}

fn lacks_only_step(patterns: &[Pattern]) -> bool {
    matches!(patterns, [Pattern::Defect { colors, step: None }] if colors.iter().count() == 1)
}

fn names_square_off_board(tokens: &[Token]) -> bool {
    let mut pairs = tokens.windows(2);
    tokens.len() <= 7
        && pairs.any(|pair| {
            matches!(pair, [Token::Letter(_), Token::Number(_)]) && tokens::square(pair).is_none()
        })
}

/// The text, and what it would be with its last word or number finished.
fn completions(text: &str) -> Vec<String> {
    let mut texts = vec![text.to_owned()];
    if text.strip_suffix('1').is_some_and(|before| before.ends_with(char::is_alphabetic)) {
        texts.extend((0..=6).map(|digit| format!("{text}{digit}")));
    }
    for (start, first) in text.char_indices().rev().take(12) {
        let before = &text[..start];
        let begun = text[start..].to_ascii_lowercase();
        if first.is_ascii_alphabetic() && before.ends_with(|c: char| c.is_ascii_alphabetic()) {
            continue;
        }
        // A lone "a" is a file or a color: as the start of "at" it would narrow nothing.
        let is_lone_letter = text.len() == 1;
        let finished = words::all()
            .filter(|(word, meaning)| word.starts_with(&begun) && !(is_lone_letter && meaning.is_none()))
            .map(|(word, _)| format!("{before}{word}"));
        texts.extend(finished);
    }
    texts
}
