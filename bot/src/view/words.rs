//! The game's things, in words.

use std::time::Duration;

use sovereign_data::{Clock, Language, Player, UserId};
use sovereign_render::Scene;
use sovereign_rules::{
    Act, Bitboard, Color, Game, Move, Piece, Position, Role, Side, Square, Status, Turn, Variant,
};

use super::markup;
use crate::service::policy::openings::Opening;

pub fn player(language: Language, player: Player) -> String {
    match player {
        Player::Person(user) => markup::person(user),
        Player::Computer(level) => t!(language, "computer", level = level),
        Player::Crowd(_) => t!(language, "crowd"),
        Player::Forgotten => t!(language, "forgotten"),
    }
}

pub fn opening(language: Language, opening: &Opening) -> String {
    t!(language, &format!("opening-{}", opening.name))
}

/// One of those who share a keyboard or a screen.
pub fn numbered_player(language: Language, user: UserId) -> String {
    t!(language, "terminal-player", number = user.0)
}

/// A side's emoji, which looks like the mark around its pieces.
pub fn emblem(side: Side) -> &'static str {
    ["⚪", "🔲", "💠", "⭕"][side as usize]
}

/// "⚪ White", for a side that has no player.
pub fn side(language: Language, position: &Position, side: Side) -> String {
    format!("{} {}", emblem(side), capitalized(colors(language, position.owned(side).into_iter())))
}

pub fn color(language: Language, color: Color) -> String {
    t!(language, &format!("color-{color}"))
}

pub fn colors(language: Language, colors: impl Iterator<Item = Color>) -> String {
    list(language, colors.map(|each| color(language, each)))
}

/// The armies that a turn gains for its side; empty if there are none.
pub fn gains(language: Language, turn: &Turn) -> String {
    colors(language, turn.gains())
}

pub fn role(language: Language, role: Role) -> String {
    t!(language, &format!("role-{role}"))
}

/// "black pawn"
pub fn piece(language: Language, piece: Piece) -> String {
    t!(language, "piece", color = color(language, piece.color), role = role(language, piece.role))
}

/// "the black pawn on e12"
pub fn piece_on(language: Language, occupant: Piece, square: Square) -> String {
    t!(language, "piece-on", piece = piece(language, occupant), square = square.to_string())
}

/// "the black pawn on e12 and the red rook on a1"
pub fn pieces_on(language: Language, position: &Position, squares: Bitboard) -> String {
    list(
        language,
        position.board().pieces_on(squares).map(|(square, occupant)| piece_on(language, occupant, square)),
    )
}

/// "an orange pawn"
pub fn a_piece(language: Language, named: Piece) -> String {
    t!(language, "a-piece", piece = piece(language, named), color = named.color.name())
}

/// "a, b and c"
pub fn list(language: Language, items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    match items.pop() {
        Some(last) if !items.is_empty() => {
            t!(language, "list-end", rest = series(language, items), last = last)
        }
        last => last.unwrap_or_default(),
    }
}

/// "a, b, c"
pub fn series(language: Language, items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(&t!(language, "list-separator"))
}

pub fn squares(language: Language, squares: impl IntoIterator<Item = Square>) -> String {
    let mut squares: Vec<_> = squares.into_iter().collect();
    squares.sort_by_key(|square| (square.file(), square.rank()));
    series(language, squares.iter().map(Square::to_string))
}

pub fn capitalized(mut text: String) -> String {
    let start = if text.starts_with("<b>") { 3 } else { 0 };
    if let Some(first) = text.get_mut(start..=start) {
        first.make_ascii_uppercase();
    }
    text
}

/// One line of each non-empty part.
pub fn lines(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")
}

/// A legal move in words, which `Position::read_move` reads back.
pub fn move_label(language: Language, position: &Position, legal: Move) -> String {
    let label = match legal {
        Move::Normal { from, to, promotion } => {
            let mover =
                position.board().piece_at(from).map(|mover| piece(language, mover)).unwrap_or_default();
            let from = from.to_string();
            let to = to.to_string();
            let going = match position.victim(legal) {
                Some(victim) => t!(
                    language,
                    "label-capture",
                    piece = mover,
                    from = from,
                    to = to,
                    victim = piece(language, victim)
                ),
                None => t!(language, "label-move", piece = mover, from = from, to = to),
            };
            match promotion {
                Some(new) => t!(language, "label-promotion", going = going, role = role(language, new)),
                None => going,
            }
        }
        Move::Castle { to } => t!(language, "label-castle", to = to.to_string()),
        Move::Defect { color: new, step: None } => t!(language, "label-defect", color = color(language, new)),
        Move::Defect { color: new, step: Some(to) } => {
            t!(language, "label-defect-step", color = color(language, new), to = to.to_string())
        }
    };
    capitalized(label)
}

pub fn turn_label(language: Language, turn: &Turn) -> String {
    match turn.act() {
        Act::Move(played) => move_label(language, turn.before(), played),
        Act::Forced(forced) => t!(language, &format!("label-{forced}")),
        Act::Leave(side) => t!(language, "label-leave", side = self::side(language, turn.before(), side)),
        Act::Swap => t!(language, "button-swap"),
    }
}

/// The number of the last move, or 0 before any move.
pub fn last_move_number(game: &Game) -> u32 {
    game.last_turn().map_or(0, move_number)
}

/// A turn's move number. A player's leaving has the number of the move before it.
pub fn move_number(turn: &Turn) -> u32 {
    turn.before().move_number() - u32::from(matches!(turn.act(), Act::Leave(_)))
}

/// A turn in words, set off from the sentence around it.
pub fn told(language: Language, turn: &Turn) -> String {
    format!("<b>{}</b>", turn_label(language, turn))
}

pub fn figurine(role: Role) -> char {
    ['♙', '♘', '♗', '♖', '♕', '♔'][role as usize]
}

/// "navy ♕a13×d13+": the one form of a turn in every list of moves. It can be typed as it stands.
pub fn brief(language: Language, turn: &Turn) -> String {
    let Some(played) = turn.played() else { return turn_label(language, turn) };
    let Some(mover) = turn.before().board().piece_at(turn.before().origin(played)) else {
        return String::new();
    };
    let mut text = match played {
        Move::Normal { from, to, promotion } => {
            let link = if turn.captured().is_some() { '×' } else { '–' };
            let becomes = promotion.map(|role| format!("={}", figurine(role))).unwrap_or_default();
            format!("{}{from}{link}{to}{becomes}", figurine(mover.role))
        }
        Move::Castle { to } => t!(language, "brief-castle", to = to.to_string()),
        Move::Defect { color: new, step } => {
            let step = step.map(|to| format!(" {to}")).unwrap_or_default();
            format!("♔={}{step}", color(language, new))
        }
    };
    if turn.gives_check() {
        text.push(if turn.after().status() == Status::Checkmate { '#' } else { '+' });
    }
    t!(language, "brief-move", color = color(language, mover.color), text = text)
}

/// Turns in brief with their numbers, two to a line.
pub fn numbered(language: Language, turns: &[Turn]) -> Vec<String> {
    let is_one_move = |turn: &Turn, next: &Turn| move_number(turn) == move_number(next);
    let moves = turns.chunk_by(is_one_move).map(|turns| {
        let is_reply = turns[0].before().variant() == Variant::TwoPlayer && turns[0].side() == Side::Two;
        let told: Vec<_> = turns.iter().map(|turn| brief(language, turn)).collect();
        format!("{}{} {}", move_number(&turns[0]), if is_reply { "…" } else { "." }, told.join("  "))
    });
    let moves: Vec<_> = moves.collect();
    let has_four = turns.first().is_some_and(|turn| turn.before().variant() == Variant::Royale);
    moves.chunks(if has_four { 2 } else { 1 }).map(|line| line.join("  ")).collect()
}

/// "red (pawn on l5) → cyan (red bishop on f8), navy (knight on e5)". It is empty if the side controls no army.
pub fn holdings(language: Language, position: &Position, side: Side) -> String {
    let scene = Scene::new(position);
    let mut text = String::new();
    let mut previous = None;
    for (held, holder, square) in scene.holders(&scene.camps[side as usize]) {
        if previous.is_some() {
            text += &if previous == Some(holder.color) {
                " → ".to_owned()
            } else {
                t!(language, "list-separator")
            };
        }
        let is_own = position.owned(side) == Some(holder.color);
        let holder = if is_own { role(language, holder.role) } else { piece(language, holder) };
        text += &t!(
            language,
            "holding",
            color = color(language, held),
            holder = holder,
            square = square.to_string()
        );
        previous = Some(held);
    }
    text
}

/// The first few moves of a line, in brief. It ends before one that is not legal.
pub fn line(language: Language, start: &Position, moves: &[Move]) -> String {
    const MOST_MOVES: usize = 5;
    let play = |position: &mut Position, &next| {
        let turn = Turn::new(position, next).ok()?;
        *position = turn.after().clone();
        Some(brief(language, &turn))
    };
    moves
        .iter()
        .take(MOST_MOVES)
        .scan(start.clone(), play)
        .collect::<Vec<_>>()
        .join(&t!(language, "line-separator"))
}

/// A time as a clock's face shows it, or in words if it is a day or more.
pub fn time_left(language: Language, time: Duration) -> String {
    match (time.as_secs() / 3600, time.as_secs() / 60 % 60, time.as_secs() % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours @ ..24, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
        (hours, ..) => length(language, Duration::from_hours(hours)),
    }
}

/// "1 hour 30 minutes"
pub fn length(language: Language, time: Duration) -> String {
    let seconds = time.as_secs();
    let parts = [
        ("days", seconds / 86_400),
        ("hours", seconds / 3_600 % 24),
        ("minutes", seconds / 60 % 60),
        ("seconds", seconds % 60),
    ];
    let parts = parts.into_iter().filter(|&(_, count)| count > 0);
    parts
        .map(|(unit, count)| t!(language, &format!("length-{unit}"), count = count))
        .collect::<Vec<_>>()
        .join(&t!(language, "length-separator"))
}

/// "3 hours", in the largest unit of which there are at least two.
pub fn rough_length(language: Language, length: Duration) -> String {
    let units = [("days", 86_400.0), ("hours", 3_600.0), ("minutes", 60.0)];
    let (unit, seconds) =
        units.into_iter().find(|(_, seconds)| length.as_secs_f64() >= 2.0 * seconds).unwrap_or(units[2]);
    t!(language, &format!("length-{unit}"), count = (length.as_secs_f64() / seconds).round())
}

pub fn clock(language: Language, clock: Clock) -> String {
    match clock {
        Clock::None => t!(language, "clock-none"),
        Clock::Total { initial, increment: Duration::ZERO } => {
            t!(language, "clock-total", time = length(language, initial))
        }
        Clock::Total { initial, increment } => t!(
            language,
            "clock-increment",
            time = length(language, initial),
            increment = length(language, increment)
        ),
        Clock::PerMove(limit) => t!(language, "clock-per-move", time = length(language, limit)),
    }
}

/// A time control, in words that `read_clock` reads back.
pub fn typed_clock(language: Language, control: Clock) -> String {
    match control {
        Clock::Total { initial, increment } => {
            format!("{}+{} ({})", initial.as_secs() / 60, increment.as_secs(), clock(language, control))
        }
        Clock::None | Clock::PerMove(_) => clock(language, control),
    }
}
