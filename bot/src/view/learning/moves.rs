//! Where a piece can go.

use crate::view::play::parts;
use sovereign_data::{Game, Language};
use sovereign_render::{Mark, Scene};
use sovereign_rules::{Bitboard, Color, Move, Piece, Position, Side, Square, Turn};

use crate::view::message::Message;
use crate::view::rule_page::RulePage;
use crate::view::viewer::Viewer;
use crate::view::words;

/// A piece's destinations or, with no square named, the viewer's pieces that can move.
pub fn moves(game: &Game, viewer: Viewer, square: Option<Square>) -> Message {
    let language = viewer.language;
    let position = game.state.position();
    let mut scene = if game.is_live() { Scene::new(position) } else { Scene::new(position).at_rest() };
    let own = viewer.side.filter(|&side| position.owned(side).is_some());
    let mut page = None;
    let (text, marked) = match square.map(|square| (square, position.board().piece_at(square))) {
        None => movable(language, position, own.unwrap_or(position.turn())),
        Some((square, None)) => {
            return Message::private(t!(language, "illegal-empty-square", square = square.to_string()));
        }
        Some((square, Some(piece))) => match position.controller(piece.color) {
            Some(side) => destinations(language, position, side, square, piece),
            None => {
                page = Some(RulePage::Control);
                let neutral = t!(
                    language,
                    "moves-neutral",
                    piece = words::piece(language, piece),
                    square = square.to_string()
                );
                (words::lines([neutral, how_to_win(language, position, piece.color)]), piece.color.squares())
            }
        },
    };
    scene.marks = marked
        .into_iter()
        .map(|to| (to, mark(position, square, to)))
        .chain(square.map(|from| (from, Mark::Selected)))
        .collect();
    let mover = square.and_then(|square| position.board().piece_at(square));
    let side = match mover {
        Some(piece) => {
            position.controller(piece.color).filter(|&side| position.owned(side) != Some(piece.color))
        }
        None => Some(own.unwrap_or(position.turn())),
    };
    let chains =
        side.map(|side| words::holdings(language, position, side)).filter(|chains| !chains.is_empty());
    let why = chains.map(|chains| t!(language, "moves-holdings", chains = chains)).unwrap_or_default();
    parts::attach(Message::private(text).with_note(why), scene, viewer)
        .with_buttons(page.map(|page| page.button(language)))
}

fn mark(position: &Position, from: Option<Square>, to: Square) -> Mark {
    let turn = from.and_then(|from| Turn::new(position, Move::plain(from, to)).ok());
    if turn.is_some_and(|turn| turn.is_risky()) { Mark::Danger } else { Mark::Option }
}

/// A side's legal turns, as if it were to move. `None` while it gives check: it cannot be to move then.
fn turns_of(position: &Position, side: Side) -> Option<(Position, Vec<Move>)> {
    let position = position.with_turn(side)?;
    let turns = position.legal_moves();
    Some((position, turns))
}

fn movable(language: Language, position: &Position, side: Side) -> (String, Bitboard) {
    let Some((position, turns)) = turns_of(position, side) else {
        return (t!(language, "moves-after-check"), Bitboard::EMPTY);
    };
    let origins: Bitboard = turns.iter().map(|&turn| position.origin(turn)).collect();
    (
        t!(language, "moves-overview", count = turns.len(), squares = words::squares(language, origins)),
        origins,
    )
}

fn destinations(
    language: Language,
    position: &Position,
    side: Side,
    square: Square,
    piece: Piece,
) -> (String, Bitboard) {
    let name = words::piece(language, piece);
    let at = square.to_string();
    let Some((position, mut turns)) = turns_of(position, side) else {
        let attacked = position.board().attacks(square, piece) & !position.pieces(side);
        return (t!(language, "moves-attacks", piece = name, square = at), attacked);
    };
    turns.retain(|&turn| position.origin(turn) == square);
    let reached: Bitboard = turns.iter().filter_map(|turn| turn.destination()).collect();
    let main = if turns.is_empty() {
        t!(language, "moves-none", piece = name, square = at)
    } else if reached.is_empty() {
        t!(language, "moves-in-place", piece = name, square = at)
    } else {
        t!(language, "moves-list", piece = name, square = at, squares = words::squares(language, reached))
    };
    let special = turns.iter().filter(|turn| !matches!(turn, Move::Normal { .. }));
    let special = special.map(|&turn| format!("- {}", words::move_label(language, &position, turn)));
    (words::lines(std::iter::once(main).chain(special)), reached)
}

fn how_to_win(language: Language, position: &Position, color: Color) -> String {
    let name = words::color(language, color);
    let squares = words::squares(language, color.squares());
    let Some((square, holder)) = position.board().holder(color) else {
        return t!(language, "moves-win-army", color = name, squares = squares);
    };
    let held_by = words::a_piece(language, holder);
    let holder_squares = words::squares(language, holder.color.squares());
    t!(
        language,
        "moves-army-held",
        color = name,
        squares = squares,
        holder = held_by,
        square = square.to_string(),
        holder_color = words::color(language, holder.color),
        holder_squares = holder_squares,
    )
}
