//! Bad positions and bad moves are refused with their cause.

use sovereign_rules::Position;

/// A FEN with the black king at home, and `ranks` as the lowest ranks.
fn fen(ranks: &str) -> String {
    format!("8bk7/{}{ranks}", "16/".repeat(14 - ranks.matches('/').count()))
}

#[test]
fn missing_fields_take_their_defaults() {
    assert_eq!(fen("8wk7").parse::<Position>().unwrap().to_string(), fen("8wk7 1 w b - 0"));
}

#[test]
fn other_programs_positions_are_read_as_they_are_meant() {
    for (loose, exact) in [
        ("4bn3wk7 1 w b E 0", "4bn3wk7 1 w b - 0"),
        ("4wr4wk6 1 w b E", "4wr4wk6 1 w b - 0"),
        ("2rr5wk7 1 w b CELNceln", "2rr5wk7 1 w b C 0"),
        ("8nk7 1 w b - 0", "8nk7 1 n b - 0"),
        ("8wk7 2 w r", "8wk7 2 w b - 0"),
        ("4wr3wk7 b", "4wr3wk7 2 w b - 0"),
        ("8wk7 w", "8wk7 1 w b - 0"),
    ] {
        assert_eq!(fen(loose).parse::<Position>().unwrap().to_string(), fen(exact));
    }
}

#[test]
fn a_bad_fen_names_its_cause() {
    let cases = [
        (String::new(), "the board needs 16 ranks separated by slashes, not 0"),
        (fen("8wk6"), "rank 1 does not add up to 16 squares"),
        (fen("8wk99999999999999999999999"), "rank 1 does not add up to 16 squares"),
        (fen("8wk6zq"), "the piece on p1 is not a color letter and a piece letter, such as wq"),
        (fen("8wk7 3"), "the side to move must be 1 or 2"),
        (fen("8wk7 1 w black"), "side 2's color must be one color letter, such as w"),
        (fen("8wk7 1 w b KQ"), "the castling rights must be letters from CELNceln, or -"),
        (fen("8wk7 1 w b - -1"), "the count of turns played must be a whole number"),
        (fen("8wk7 1 w b - 0 1"), "there are more than six fields"),
        (fen("8wk7 1 b b"), "two sides own black"),
        (fen("8rk7 1 w n"), "there is no white king"),
        (fen("8bk7"), "there is no white king"),
        (fen("8wk6rk"), "there is one king too many, on p1"),
        (fen("4nr11/16/16/16/8wk7"), "the piece on e5 stands on its own color"),
        (fen("7gn8/8gn7/16/16/16/16/16/16/8wk7"), "both white squares are occupied"),
        (fen("7wp8/16/16/16/16/16/8wk7"), "the pawn on h7 is in the promotion zone"),
        (fen("br7wk7 2"), "the side not to move is in check, from a1"),
    ];
    for (text, cause) in cases {
        assert_eq!(text.parse::<Position>().unwrap_err().to_string(), cause, "{text}");
    }
}

#[test]
fn typed_text_gets_the_reason_for_its_likeliest_reading() {
    let cases = [
        ("e5", "no pawn of yours can reach e5"),
        ("e2", "the white pawn on e2 is yours; add the square that it goes to, as in e2e4"),
        ("Nh5", "no knight of yours can reach h5"),
        ("Qh4", "the white pawn on h2 is in the way"),
        ("Nc3", "the pink knight on d1 is neutral"),
        ("Qf1g3", "the piece on f1 is a white knight"),
        ("e3e4", "there is no piece on e3"),
        ("e2e17", "no such square: files run from a to p and ranks from 1 to 16"),
        ("O-O", "the white bishop on j1 is between the king and the rook"),
        ("i1k1", "the white bishop on j1 is between the king and the rook"),
        ("defect", "you control no color to defect to"),
        ("defect red", "you do not control red"),
    ];
    for (text, reason) in cases {
        assert_eq!(Position::start().read_move(text).unwrap_err().to_string(), reason, "{text}");
    }
}

#[test]
fn a_bare_square_never_means_the_opponents_pawn() {
    let after_e4 = Position::start().play("e2e4".parse().unwrap()).unwrap();
    assert_eq!(after_e4.read_move("e5").unwrap_err().to_string(), "no pawn of yours can reach e5");
}
