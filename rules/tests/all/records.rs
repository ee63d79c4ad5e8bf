//! Games as text.

use crate::common;
use crate::common::seeded;
use proptest::prelude::*;
use sovereign_rules::{Act, Pgn, Position, Record};

fn acts(text: &str) -> Result<String, String> {
    let pgn = text.parse::<Pgn>().map_err(|error| error.to_string())?;
    Ok(pgn.record.acts().iter().map(Act::to_string).collect::<Vec<_>>().join(" "))
}

#[test]
fn a_game_is_read_however_it_is_written() {
    let forms = [
        "e2e4 swap f16g14 e4e5 e15e13 defect:navy",
        "[White \"Al \"the\" ace\"] [Black “B”]\n\n1. wPe2-e4 swap 1... bNf16-g14 2. wPe4-e5 bPe15-e13 3. wK=navy 1-0",
        "[Event \"\"] 1.e4 {best\nby test} Swap! 1…Ng14 $1 (1... e13 {)} (1... f13)) 2. e5!? ; navy\n% escape\ne13 3. K=n 4. *",
        "e2 e4\nswap\nknight to g14\npawn e4\nto e5\ne15 - e13\ndefect navy\n",
        "white pawn e2 to e4, swap, black knight f16 to g14, e5 check, e13, defect to dark blue",
        "```e4 ; swap\ng14 knight\ne5 ;e13, defect navy\n```",
        "[Event \"x\"] e4 [%clk 0:10:00] swap; Ng14; e5; e13; defect navy 1-0",
        "e4;swap;Ng14; e5,e13;defect navy",
        "```\n# my game\n1) e2からe4 スワップ ナイトをg14へ、e5、e13、ネイビーに 亡命\n```",
        "* e4\n* swap\n* Ng14\n* e5\n* e13\n* defect navy\n*",
        "１．e4 ｛注｝ swap 1... Ng14（悪手（？）） TN 2.e5 e13 N 3.K=n N",
        "- e4\n- swap\n- ♞ g14\n- e5\n- e13\n- defect\n",
    ];
    for form in forms {
        assert_eq!(acts(form).as_deref(), Ok(forms[0]), "{form}");
    }
}

#[test]
fn a_piece_named_after_its_square_belongs_to_that_line() {
    assert_eq!(acts("g3 knight\ng14").as_deref(), Ok("f1g3 g15g14"));
}

#[test]
fn a_result_is_read_however_it_is_written() {
    for (forms, result) in [
        ("1 - 0,1 -0,１－０,1ー0,1 : 0", "1-0"),
        ("0 – 1", "0-1"),
        ("1/2,½,1/2 - 1/2,½ : ½,.5-.5", "1/2-1/2"),
    ] {
        for form in forms.split(',') {
            let pgn: Pgn = format!("1. e4 e13 {form} {{end}}").parse().unwrap();
            assert_eq!((pgn.record.acts().len(), pgn.result()), (2, Some(result)), "{form}");
        }
    }
}

#[test]
fn a_backslash_at_the_end_of_a_tag_hides_nothing() {
    let fen = "8bk7/16/16/16/16/16/16/16/16/16/16/16/16/16/4wp11/8wk7 1 w b - 0";
    let site = r#"[Site "C:\games\"]"#;
    for text in [
        format!("{site}\n[FEN \"{fen}\"] e4"),
        format!("{site}[FEN \"{fen}\"] e4"),
        format!("[FEN {fen}]{site} e4"),
    ] {
        let pgn: Pgn = text.parse().unwrap();
        assert_eq!(
            (pgn.record.start().to_string().as_str(), pgn.tag("Site")),
            (fen, Some(r"C:\games\")),
            "{text}"
        );
        assert_eq!(pgn.record.acts().len(), 1);
    }
}

#[test]
fn a_bad_game_is_refused_with_its_line_move_and_reason() {
    let cases = [
        ("", "line 1: there is no game"),
        ("1. e4 e13\n2. e4e6 e12", "line 2: move 2, \"e4e6\": a pawn steps twice only"),
        ("e4\n\ne15 e12", "line 3: move 1, \"e15 e12\": a pawn does not move from e15 to e12"),
        ("e4 e13 swap", "line 1: move 2, \"swap\": the swap is open only"),
        ("e4\nhello", "line 2: move 1, \"hello\": not a move"),
        ("h4 h13 h5 h12 h6 g14\nh7", "line 2: move 4, \"h7\": several moves fit"),
        ("e4\n{ oops", "line 2: a { is never closed"),
        ("\n[FEN \"8/8\"]", "line 2: the FEN is not valid: the board needs 16 ranks"),
        ("e4 1-0\ne4", "line 2: something follows the end"),
        ("e4 *\n[Event \"2\"]", "line 2: something follows the end"),
        ("e4 e13 * g4 g13 *", "line 1: something follows the end"),
        ("e4 e13\n*\ng4", "line 3: something follows the end"),
        ("1. e4 e13\n\n1. g4 g13", "line 3: something follows the end"),
        ("1.e4 e13 2.Ng3 Ng14\n1.g4", "line 2: something follows the end"),
        ("[Event \"1\"] *\n[Event \"2\"] e4", "line 2: something follows the end"),
        ("e4 1-0\n0-1", "line 2: something follows the end"),
        ("1. e4 --\n2. e13", "line 1: \"--\" is a pass"),
        ("[Result \"0-1\"] e4 1-0", "line 1: the Result tag says 0-1, but the moves end in 1-0"),
        ("[Event \"a\"]\n\n[Event \"b\"] e4", "line 3: something follows the end"),
        ("e4\nZ0", "line 2: \"Z0\" is a pass"),
        ("[Event \"no quote]\n[FEN \"8/8\"] e4", "line 1: a [ is never closed"),
        ("[Event no bracket\n[FEN \"8/8\"] e4", "line 1: a [ is never closed"),
        (&"Ng3 Ng14 Nf1 Nf16 ".repeat(5), "line 1: move 9, \"Ng3\": the game is over"),
    ];
    for (text, cause) in cases {
        let error = acts(text).unwrap_err();
        assert!(error.starts_with(cause), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_written_game_reads_back_whatever_the_names(seed: u64, skipped in 0..3_usize, name in "[\"\\\\\\]\\[{};(' ]{0,4}\\PC{0,8}[\"\\\\\\]]{0,2}") {
        let positions = &common::eventful_game(seed, 150)[skipped..];
        let mut record = Record::new(positions[0].clone());
        for pair in positions.windows(2) {
            let played = pair[0].legal_moves().into_iter().find(|&legal| pair[0].play_unchecked(legal) == pair[1]).unwrap();
            if record.push(Act::Move(played)).is_err() {
                break;
            }
            if record.acts().len() == 1 && *record.start() == Position::start() {
                record.push(Act::Swap).unwrap();
            }
        }
        let pgn = Pgn { tags: vec![("White".into(), name), ("Result".into(), "0-1".into())], record };
        prop_assert_eq!(pgn.to_string().parse(), Ok(pgn));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_is_refused_or_read_as_a_game_that_reads_back(text in "(e4|e13|Ng3|swap|1-0|[0-9]\\.|FEN|[\\[\\]{}()\";#\\\\ \n]|\\PC){0,12}") {
        if let Ok(pgn) = text.parse::<Pgn>() {
            prop_assert_eq!(format!("[Event \"\"]{pgn}").parse::<Pgn>().map(|again| again.record), Ok(pgn.record));
        }
    }
}
