//! Records with variations and notes, and files of several games.

use std::num::NonZeroU8;

use fastrand::Rng;
use sovereign_rules::{
    Act, Drawing, Game, Glyph, Node, Notes, Pen, Pgn, PgnFault, Position, Section, Square, Study, Variant,
};

const AWKWARD: [&str; 20] = [
    "{",
    "}",
    "｝",
    "(",
    ")",
    "\n",
    "\r",
    "\0",
    " ",
    ";",
    "&#",
    "125;",
    "[%cal Ge2e4]",
    "[%clk 0:01]",
    "\n[White \"A\"]\n",
    "1. e4 ",
    "1-0",
    "良い手",
    "%",
    "[",
];

fn random_notes(rng: &mut Rng) -> Notes {
    let counts = [6, 3, 4].map(|most| if rng.u8(..3) == 0 { rng.usize(..most) } else { 0 });
    let comment: String = (0..counts[0]).map(|_| AWKWARD[rng.usize(..AWKWARD.len())]).collect();
    let glyphs: Vec<_> = (0..counts[1])
        .map(|_| Glyph(NonZeroU8::new(if rng.bool() { rng.u8(1..7) } else { rng.u8(1..) }).unwrap()))
        .collect();
    let drawing = |_| {
        let [from, other]: [Square; 2] =
            [(); 2].map(|()| format!("{}{}", rng.char('a'..='p'), rng.u8(1..=16)).parse().unwrap());
        let pen = [Pen::Green, Pen::Red, Pen::Yellow, Pen::Blue][rng.usize(..4)];
        Drawing { pen, from, to: if rng.bool() { from } else { other } }
    };
    Notes::new(&comment, glyphs, (0..counts[2]).map(drawing).collect())
}

fn random_line(rng: &mut Rng, mut game: Game, depth: usize) -> Vec<Node> {
    let mut line = Vec::new();
    for _ in 0..rng.usize(1..=4 * depth + 2) {
        let (before, position) = (game.clone(), game.position());
        let rare = [Act::Swap, Act::Leave(rng.choice(position.sides().collect::<Vec<_>>()).unwrap())];
        let usual = position.forced().map(Act::Forced).or(rng.choice(position.legal_moves()).map(Act::Move));
        let mut choices = rare
            .into_iter()
            .zip([2, 25])
            .filter(|&(_, odds)| rng.u8(..odds) == 0)
            .map(|(act, _)| act)
            .chain(usual);
        let Some(act) = choices.find(|&act| game.act(act).is_ok()) else { break };
        let count = if depth > 0 && rng.u8(..5) == 0 { rng.usize(1..3) } else { 0 };
        let variations = (0..count).map(|_| random_line(rng, before.clone(), depth - 1)).collect();
        line.push(Node { act, notes: random_notes(rng), variations });
    }
    line
}

#[test]
fn a_random_tree_reads_back_whole_and_gives_a_plain_reader_its_main_line() {
    for seed in 0..120 {
        let rng = &mut Rng::with_seed(seed);
        let mut start = Position::start_of([Variant::TwoPlayer, Variant::Royale][seed as usize % 2]);
        for _ in 0..seed % 3 {
            start = start.after(Act::Move(rng.choice(start.legal_moves()).unwrap())).unwrap();
        }
        let mut study = Study::new(start.clone());
        study.tags.push(("White".into(), "A {\"B\"} (C".into()));
        (study.notes, study.line) = (random_notes(rng), random_line(rng, Game::new(start), 3));
        let main_line: Vec<_> = study.line.iter().map(|node| node.act).collect();
        for text in [study.to_string(), format!("{study:#}")] {
            assert!(text.parse::<Study>().as_ref() == Ok(&study), "{text}");
            assert_eq!(text.parse::<Pgn>().unwrap().record.acts(), main_line, "{text}");
            let twice = format!("{text}\n{text}");
            let games: Vec<_> = Section::all(&twice).into_iter().map(Section::parse::<Study>).collect();
            assert!(games == [Ok(study.clone()), Ok(study.clone())], "{twice}");
        }
    }
}

fn brief(text: &str) -> String {
    format!("{:#}", text.parse::<Study>().unwrap())
}

#[test]
fn notes_are_read_as_other_programs_write_them() {
    for (written, read) in [
        (
            "{ Start } 1. e4 $5 $14 { a } { [%csl Ge5][%cal Ge4e5, Rh2h4] }",
            "{Start} e2e4!? $14 {a [%csl Ge5] [%cal Ge4e5,Rh2h4]}",
        ),
        ("1. e4 ± e13 ?? 2. e5！？ = 2... e12$2", "e2e4 $16 e15e13?? e4e5!? $10 e13e12?"),
        ("1. e4 [%clk 0:10:00] e13 // solid\n", "e2e4 {[%clk 0:10:00]} e15e13 {solid}"),
        (
            "1. e4 ({Or} 1. h4 {first} h13 (1... g13 1-0)) swap (1... e13)",
            "e2e4 ({Or} h2h4 {first} h15h13 (g15g13)) swap (e15e13)",
        ),
        ("knight to g3 {hm} (pawn to e4), knight to g14!", "f1g3 {hm} (e2e4) f16g14!"),
        ("royale h4 {four} (e4) d9", "[FEN \"royale\"]\nh2h4 {four} (e2e4) b9d9"),
    ] {
        assert_eq!(brief(written), read);
    }
}

#[test]
fn brackets_that_cannot_be_played_are_kept_as_a_comment_and_reported() {
    let study: Study = "1. e4 e13\n(1... e12 2. e5) 2. e5".parse().unwrap();
    assert_eq!(format!("{study:#}"), "e2e4 e15e13 {(1... e12 2. e5)} e4e5");
    assert!(matches!(&study.unread[..], [error] if error.to_string().starts_with("line 2: move 1, \"e12\"")));
}

#[test]
fn a_study_past_its_limits_is_refused_and_its_main_line_still_read() {
    let nested = |depth: usize| format!("e4 {}{}", "(e4 ".repeat(depth), ")".repeat(depth));
    let wide = |count: usize| format!("e4 {}", "(h2h4)".repeat(count));
    assert!(nested(Study::MAX_DEPTH).parse::<Study>().is_ok());
    for (text, fault) in [
        (nested(Study::MAX_DEPTH + 1), PgnFault::TooDeep),
        (nested(100_000), PgnFault::TooDeep),
        (wide(Study::MAX_ACTS), PgnFault::TooLong),
    ] {
        assert_eq!(text.parse::<Study>().unwrap_err().fault, fault);
        assert_eq!(text.parse::<Pgn>().unwrap().record.acts().len(), 1);
    }
}

/// Each game's number of acts, or its error.
fn games(file: &str) -> Vec<String> {
    let told = |section: Section| {
        section.read().map_or_else(|error| error.to_string(), |game| game.record.acts().len().to_string())
    };
    Section::all(file).into_iter().map(told).collect()
}

#[test]
fn a_fault_or_a_heading_in_a_file_affects_no_other_game() {
    let second = "[White \"C\"]\n\n1. h4 {good} h13 2) g3 0-1\n";
    for (first, read) in [
        ("[White \"A\"]\n\n1. e4 {left open e13 1-0\n\n", "line 3: a { is never closed"),
        ("[White \"A\"]\n\n1. e4 {left open e13 2. e5 {closed} 1-0\n\n", "line 3: a { is never closed"),
        ("[White \"A\"]\n\n1. e4 (h4 e13 1-0\n\n", "line 3: a ( is never closed"),
        ("[White \"A\"]\n\n1. e4 {see\n\n[Event \"Other\"]\n} e13 1-0\n\n", "2"),
        ("Club night\n\nRound 1\n[White \"A\"]\n\n1. e4 e13 1-0\n\nRound 2: A1 0-1 B2\n\n", "2"),
        ("[White \"A\"]\n\n1. e4 e13\n\nRound 2\n", "2"),
        ("[White \"A\"]\n\n1. e4 e13 1-0", "2"),
        ("[White \"A\"]\n\n1. e4 e13 * ", "2"),
        ("[White \"A\"]\r\n\r\n1. e4 e13 1/2-1/2\u{feff}", "2"),
        ("1. e4 e13 1-0\n\n", "2"),
        ("1. e4 e12\n\n", "line 1: move 1, \"e12\": no pawn of yours can reach e12"),
        (
            "[White \"A\"]\n\n1. e4 1-0\ne13\n",
            "line 4: something follows the end of the game; a file holds one game",
        ),
    ] {
        let file = format!("{first}{second}");
        assert_eq!(games(&file), [read, "3"], "{file}");
        assert!(file.parse::<Pgn>().is_err(), "two games are read as one in {file}");
    }
}
