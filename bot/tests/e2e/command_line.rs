use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::loopback::binary;
use crate::{game_to_checkmate, vectors};

pub struct Output {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(arguments: &[&str], input: &str) -> Output {
    run_with(&[], arguments, input)
}

pub fn run_with(environment: &[(&str, &str)], arguments: &[&str], input: &str) -> Output {
    assert!(!arguments.is_empty(), "with no command it would run the bot");
    let mut command = Command::new(binary());
    command.args(arguments).env_clear().envs(environment.iter().copied());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

#[test]
fn moves_prints_a_position_as_the_vectors_do() {
    let case = &vectors("positions")[100];
    let printed: Value =
        serde_json::from_str(&run(&["moves", "--fen", case["fen"].as_str().unwrap()], "").stdout).unwrap();
    assert_eq!(
        printed,
        serde_json::json!({ "fen": case["fen"], "status": case["status"], "moves": case["moves"] })
    );

    let game = game_to_checkmate();
    let arguments: Vec<_> = ["moves"].into_iter().chain(game.iter().map(String::as_str)).collect();
    let printed: Value = serde_json::from_str(&run(&arguments, "").stdout).unwrap();
    assert_eq!((&printed["fen"], &printed["status"]), (&vectors("games")[0]["fen"], &"checkmate".into()));
}

#[test]
fn refusals_go_to_stderr_with_exit_code_1() {
    let cases: [(&[&str], &str); 4] = [
        (&["moves", "e4", "e4e5"], "move 2, \"e4e5\": the white pawn on e4 is an opponent's"),
        (
            &["moves", "h4", "h13", "h5", "h12", "h6", "g14", "h7"],
            "several moves fit: h6h7b h6h7k h6h7n h6h7q h6h7r",
        ),
        (&["perft", "1", "--fen", "8/8"], "the board needs 16 ranks"),
        (&["render", "--out", "/no/such/folder/board.png"], "cannot write /no/such/folder/board.png"),
    ];
    for (arguments, cause) in cases {
        let output = run(arguments, "");
        assert_eq!((output.code, output.stdout.as_str()), (Some(1), ""));
        assert!(output.stderr.contains(cause), "{}", output.stderr);
    }
}

#[test]
fn perft_prints_the_count_alone() {
    let output = run(&["perft", "4"], "");
    assert_eq!(output.stdout, "247005\n");
    assert!(output.stderr.contains("nodes a second"));
}

#[test]
fn render_writes_the_board() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert_eq!(run(&["render", "--out", file.path().to_str().unwrap()], "").code, Some(0));
    assert!(
        std::fs::read(file).unwrap()
            == sovereign_render::Scene::new(&sovereign_rules::Position::start()).to_png()
    );
}

#[test]
fn the_terminal_plays_a_game_to_checkmate_in_color() {
    let output = run_with(
        &[("CLICOLOR_FORCE", "1")],
        &["play"],
        &format!("b4c4\n{}\n", game_to_checkmate().join("\n")),
    );
    assert_eq!(output.code, Some(0));
    assert!(
        output.stdout.contains("The red pawn on b4 is neutral")
            && output.stdout.contains("\x1b[38;5;16;48;2;255;255;255mwK")
    );
    assert!(output.stdout.contains("Checkmate! Player 2 wins against Player 1."));
}

#[test]
fn the_terminal_writes_no_color_to_a_pipe_and_no_markup() {
    let output = run(&["play", "--computer", "1"], &format!("rules\n{}", "hint\n".repeat(9)));
    assert!(output.stdout.contains("(wK)") && output.stdout.contains("Try again in "), "{}", output.stdout);
    assert_eq!(output.stderr, "");
    for markup in ["\x1b", "<t:", "<@", "</", "**", "## "] {
        assert!(!output.stdout.contains(markup), "{markup}");
    }
}

#[test]
fn the_terminal_swaps_asks_and_takes_numbered_answers() {
    let output = run(&["play"], "h4\nswap\nh13\nh5\nh12\nh6\ng14\nh7\n3\ndraw\n1\n");
    assert!(output.stderr.contains("h6h7q h6h7r h6h7b h6h7n h6h7k"));
    for said in ["Player 2 swapped", "Player 2: White pawn h6 to h7, becomes bishop", "agreed to a draw"] {
        assert!(output.stdout.contains(said), "{said}");
    }
}

#[test]
fn the_terminal_takes_what_to_do_about_a_draw() {
    let said = run(&["play"], "draw claim\ndraw\ndraw\n").stdout;
    assert!(said.contains("You can claim a draw only") && said.contains("agreed to a draw"), "{said}");
}

#[test]
fn the_terminal_shows_the_fen_and_the_moves_flips_and_saves() {
    let (folder, taken) = (tempfile::tempdir().unwrap(), tempfile::NamedTempFile::new().unwrap());
    let file = folder.path().join("My Game.pgn");
    let (name, taken) = (file.display(), taken.path().display());
    let said = run(
        &["play"],
        &format!("e4\nsave {name}\ne13\nfen\nhistory\nflip\nsave \"{name}\"\nsave {taken}\nsave\n"),
    )
    .stdout;
    for text in [
        " 1 w b CELNceln 2\n",
        "1. white ♙e2–e4  black ♙e15–e13\n",
        " p   o   n ",
        "Cannot save as",
        "Name a file",
    ] {
        assert!(said.contains(text), "{text}");
    }
    assert_eq!(
        std::fs::read_to_string(file).unwrap().parse::<sovereign_rules::Pgn>().unwrap().record.acts().len(),
        2
    );
}

#[test]
fn the_terminal_undoes_the_last_move_and_asks_the_other_player() {
    let output = run(&["play"], "e4\ne13\ne5\nundo\n7\nYes\nrules pawn\nrules dice\nQuit\ne5\n");
    for said in [
        "Player 2, may Player 1 take back their last move?",
        "Player 2> Type the number",
        "back to before Player 1's last move",
        "There is no en passant",
        "The topics are: control, colored-squares",
    ] {
        assert!(output.stdout.contains(said), "{said}");
    }
    assert!(output.stdout.ends_with("Player 1> "));
    assert_eq!(output.stdout.matches("White pawn e4 to e5").count(), 1);
}

#[test]
fn replay_keeps_its_input_and_says_briefly_what_is_wrong_with_it() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    let junk = "a".repeat(100_000);
    let picture = sovereign_render::Scene::new(&sovereign_rules::Position::start()).to_png();
    for (text, cause) in [
        (&b"e4"[..], "would overwrite the record"),
        (&picture, "not plain text"),
        (junk.as_bytes(), "not a move"),
    ] {
        std::fs::write(path, text).unwrap();
        let output = run(&["replay", path, "--out", path], "");
        assert!(
            output.code == Some(1) && output.stderr.contains(cause) && output.stderr.len() < 300,
            "{}",
            output.stderr
        );
        assert_eq!(std::fs::read(path).unwrap(), text);
    }
}
