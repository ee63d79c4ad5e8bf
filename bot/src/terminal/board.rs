//! The board as colored text: `(wP)` is side 1's, `[bP]` side 2's, `{sP}` side 3's, `<bP>` side 4's, and ` rP ` neutral.

use sovereign_render::{Scene, army_color};
use sovereign_rules::{Bitboard, Square};

type Rgb = [u8; 3];

/// The brackets that mark each side's pieces.
const BRACKETS: [(&str, &str); 4] = [("(", ")"), ("[", "]"), ("{", "}"), ("<", ">")];
const LIGHT: Rgb = [226, 207, 171];
const DARK: Rgb = [201, 176, 134];
const LAST_MOVE: Rgb = [195, 232, 76];

pub fn draw(scene: &Scene) -> String {
    let mut squares: Vec<_> = Square::all().collect();
    squares.sort_by_key(|&square| {
        let (column, row) = scene.place_of(square);
        (row, column)
    });
    // Seen from file a or p, the rows are files.
    let is_sideways = squares[0].rank() != squares[1].rank();
    let name = |square: Square, of_file: bool| {
        if of_file { square.file().to_string() } else { square.rank().to_string() }
    };
    let letters: String =
        squares[..16].iter().map(|&square| format!(" {:<3}", name(square, !is_sideways))).collect();
    let rows = squares.chunks(16).map(|row| {
        let (label, cells): (_, String) =
            (name(row[0], is_sideways), row.iter().map(|&square| cell(scene, square)).collect());
        format!("{label:>2} {cells} {label}\n")
    });
    format!("   {letters}\n{}   {letters}\n", rows.collect::<String>())
}

fn cell(scene: &Scene, square: Square) -> String {
    let ground = match square.color() {
        Some(color) => army_color(color),
        None if scene.last_move.is_some_and(|(from, to)| square == from || square == to) => LAST_MOVE,
        None if square.is_dark() => DARK,
        None => LIGHT,
    };
    let Some(piece) = scene.board.piece_at(square) else {
        let sign = match square.color() {
            _ if scene.marks.iter().any(|&(marked, _)| marked == square) => " <> ".to_owned(),
            Some(_) if scene.board.closed().contains(square) => " >< ".to_owned(),
            Some(color) => format!(" {}  ", color.letter()),
            None if Bitboard::PROMOTION_ZONE.contains(square) => " :: ".to_owned(),
            None => " .  ".to_owned(),
        };
        return paint(&sign, ground);
    };
    let (open, close) = scene.camp_of(piece.color).map_or((" ", " "), |camp| BRACKETS[camp]);
    let letters = format!("{}{}", piece.color.letter(), piece.role.letter().to_ascii_uppercase());
    paint(open, ground) + &paint(&letters, army_color(piece.color)) + &paint(close, ground)
}

fn paint(text: &str, [red, green, blue]: Rgb) -> String {
    let ink = if 3 * u32::from(red) + 6 * u32::from(green) + u32::from(blue) < 1150 { 231 } else { 16 };
    format!("\x1b[38;5;{ink};48;2;{red};{green};{blue}m{text}\x1b[0m")
}
