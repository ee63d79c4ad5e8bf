//! Finds every way to read the tokens. `b` is at once a file, a color and a role, so there may be
//! several; the legal moves decide between them.

use super::pattern::{Pattern, PiecePattern, Place};
use super::tokens;
use super::words::Token;
use crate::{Color, ColorSet, File, Rank, Role, Square};

/// The readings of a whole move, likeliest first.
pub(super) fn complete(tokens: &[Token]) -> Vec<Pattern> {
    if let Some(special) = castling(tokens).or_else(|| defection(tokens)) {
        return vec![special];
    }
    let mut patterns = with_destination(tokens);
    for pattern in &mut patterns {
        // As in ordinary chess, a move that names no piece is a pawn's.
        let names_army = tokens.iter().any(|token| matches!(token, Token::Colors(_)));
        if pattern.role.is_none() && pattern.from.square().is_none() && !names_army {
            pattern.role = Some(Role::Pawn);
        }
    }
    let mut patterns: Vec<_> = patterns.into_iter().map(Pattern::Piece).collect();
    patterns.sort_by_key(Pattern::doubt);
    patterns
}

/// The readings of the beginning of a move.
pub(super) fn unfinished(tokens: &[Token]) -> Vec<Pattern> {
    let special = |tokens| castling(tokens).or_else(|| defection(tokens));
    let without_last_letter = match tokens {
        [before @ .., Token::Letter(_)] => before,
        _ => tokens,
    };
    if let Some(special) = special(without_last_letter) {
        return vec![special];
    }

    let mut patterns = movers(tokens, crowning(tokens));
    patterns.extend(with_destination(tokens));
    if let [before @ .., Token::Letter(letter)] = tokens
        && let file @ Some(_) = File::from_letter(letter.to_ascii_lowercase())
    {
        patterns.extend(movers(
            before,
            PiecePattern { to: Place { file, rank: None }, ..PiecePattern::default() },
        ));
    }
    patterns.into_iter().map(Pattern::Piece).collect()
}

/// Splits the tokens around their last square.
fn last_square(tokens: &[Token]) -> Option<(&[Token], Square, &[Token])> {
    let number = tokens.iter().rposition(|token| matches!(token, Token::Number(_)))?;
    let letter = number.checked_sub(1)?;
    Some((&tokens[..letter], tokens::square(&tokens[letter..=number])?, &tokens[number + 1..]))
}

/// The tokens around the last square, and that square if there is one.
fn without_square(tokens: &[Token]) -> (Vec<Token>, Option<Square>) {
    match last_square(tokens) {
        Some((before, square, after)) => ([before, after].concat(), Some(square)),
        None => (tokens.to_vec(), None),
    }
}

fn castling(tokens: &[Token]) -> Option<Pattern> {
    let (rest, to) = without_square(tokens);
    let mut castles = false;
    let mut wing = None;
    for token in rest {
        match token {
            Token::Castle => castles = true,
            Token::Zeros(named) => (castles, wing) = (true, Some(named)),
            Token::Wing(named) => wing = Some(named),
            Token::Role(Role::King) | Token::Letter('k' | 'K') | Token::Colors(_) => {}
            _ => return None,
        }
    }
    castles.then_some(Pattern::Castle { wing, to })
}

fn defection(tokens: &[Token]) -> Option<Pattern> {
    let (mut rest, step) = without_square(tokens);
    let is_king = |token: &Token| matches!(token, Token::Role(Role::King) | Token::Letter('k' | 'K'));
    if !rest.contains(&Token::Defect) {
        // `wK=navy`: what comes before the sign only names the king.
        let sign = tokens.iter().position(|&token| token == Token::Becomes)?;
        if !tokens[..sign].last().is_some_and(is_king) || sign > 2 {
            return None;
        }
        rest.drain(..sign);
    }
    let mut colors = ColorSet::ALL;
    let mut letters = 0;
    for token in rest {
        match token {
            Token::Colors(named) => colors = named,
            Token::Defect | Token::Becomes | Token::Capture | Token::Role(_) => {}
            _ if is_king(&token) => {}
            Token::Letter(letter) if letters == 0 => {
                colors = ColorSet::of(Color::from_letter(letter.to_ascii_lowercase())?);
                letters += 1;
            }
            _ => return None,
        }
    }
    Some(Pattern::Defect { colors, step })
}

/// What the tokens say of a promotion to king, and nothing else.
fn crowning(tokens: &[Token]) -> PiecePattern {
    let word =
        tokens.iter().find_map(|&token| if let Token::Crown(kind) = token { Some(kind) } else { None });
    PiecePattern {
        promotion: word.map(|_| Role::King),
        regime_change: word.flatten(),
        ..PiecePattern::default()
    }
}

/// The readings in which the last square is where a piece goes.
fn with_destination(tokens: &[Token]) -> Vec<PiecePattern> {
    let Some((before, to, after)) = last_square(tokens) else { return Vec::new() };
    let pattern = PiecePattern { to: to.into(), ..crowning(tokens) };
    let mut trailing = Vec::new();
    for &token in after {
        match token {
            Token::Letter(letter) if trailing.is_empty() => {
                match Role::from_letter(letter.to_ascii_lowercase()) {
                    Some(role) => trailing.push(Token::Role(role)),
                    None => return Vec::new(),
                }
            }
            Token::Role(_) | Token::Colors(_) => trailing.push(token),
            Token::Becomes | Token::Capture | Token::Crown(_) => {}
            _ => return Vec::new(),
        }
    }

    // A piece named after the square is what a pawn becomes, or in Japanese word order what is
    // captured or what moves.
    let mut patterns = Vec::new();
    let named = trailing.iter().rev().find_map(|token| match token {
        Token::Role(role) => Some(*role),
        _ => None,
    });
    let promotes = after.contains(&Token::Becomes) || matches!(after, [Token::Letter(_), ..]);
    if named.is_some() && after.last() == Some(&Token::Capture) {
        patterns.extend(movers(&[before, &[Token::Capture], &trailing].concat(), pattern));
    } else if named.is_none() {
        patterns.extend(movers(&[&trailing, before].concat(), pattern));
    } else {
        patterns.extend(movers(before, PiecePattern { promotion: named, ..pattern }));
        if !promotes {
            patterns.extend(movers(&[&trailing, before].concat(), pattern));
        }
    }
    // Where even the destination's file is a capital, case tells nothing.
    if matches!(tokens[before.len()], Token::Letter('A'..='Z')) {
        for pattern in &mut patterns {
            pattern.miscased = 0;
        }
    }
    patterns
}

/// The readings of the tokens that say which piece moves.
fn movers(tokens: &[Token], mut pattern: PiecePattern) -> Vec<PiecePattern> {
    let mut spelled = Vec::new();
    let mut naming_victim = false;
    for &token in tokens {
        match token {
            Token::Capture => naming_victim = true,
            Token::Colors(colors) if naming_victim => pattern.victim_colors = Some(colors),
            Token::Role(role) if naming_victim => pattern.victim_role = Some(role),
            Token::Colors(colors) if pattern.colors.is_none() => pattern.colors = Some(colors),
            Token::Role(role) if pattern.role.is_none() => pattern.role = Some(role),
            Token::Letter(_) | Token::Number(_) => spelled.push(token),
            Token::Crown(_) | Token::Becomes => {}
            _ => return Vec::new(),
        }
    }
    let mut found = Vec::new();
    fill(&spelled, &[Slot::Color, Slot::Role, Slot::File, Slot::Rank], pattern, &mut found);
    found
}

/// What a letter or number before the destination can stand for, in the order of `wNf1`.
#[derive(Clone, Copy)]
enum Slot {
    Color,
    Role,
    File,
    Rank,
}

/// Finds every way to put the tokens into the slots, keeping their order.
fn fill(tokens: &[Token], slots: &[Slot], pattern: PiecePattern, found: &mut Vec<PiecePattern>) {
    let Some((&token, rest)) = tokens.split_first() else { return found.push(pattern) };
    for (index, slot) in slots.iter().enumerate().rev() {
        if let Some(filled) = slot.put(token, pattern) {
            fill(rest, &slots[index + 1..], filled, found);
        }
    }
}

impl Slot {
    fn put(self, token: Token, mut pattern: PiecePattern) -> Option<PiecePattern> {
        let letter = match (self, token) {
            (Self::Rank, Token::Number(number)) => {
                pattern.from.rank = Some(Rank::from_number(number)?);
                return Some(pattern);
            }
            (_, Token::Letter(letter)) => letter,
            _ => return None,
        };
        let lower = letter.to_ascii_lowercase();
        match self {
            Self::Color if pattern.colors.is_none() => {
                pattern.colors = Some(ColorSet::of(Color::from_letter(lower)?))
            }
            Self::Role if pattern.role.is_none() => pattern.role = Some(Role::from_letter(lower)?),
            Self::File => pattern.from.file = Some(File::from_letter(lower)?),
            _ => return None,
        }
        pattern.miscased += u8::from(letter.is_ascii_uppercase() != matches!(self, Self::Role));
        Some(pattern)
    }
}
