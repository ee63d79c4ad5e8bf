use serde_json::json;
use sovereign_rules::Position;

use crate::command_line::run;
use crate::loopback::{ALICE, BOB, BOT_ID, CAROL, Person, World};
use crate::vectors;

/// Side 1 has two rooks, and side 2 a pawn to spare.
const LOPSIDED: &str = "8bk7/15bp/16/16/16/16/16/16/16/16/16/16/16/16/16/wrwr6wk7";

#[test]
fn the_players_move_is_answered_at_once_and_the_computers_follows() {
    let world = World::start();
    let alice = Person { guild: None, ..world.person(ALICE) };
    alice
        .slash("computer", json!({ "level": 2, "first": "me" }))
        .shows_board_to(&[ALICE])
        .says("Computer (level 2) owns black");
    assert_eq!(alice.play("f1e3").shows_board_to(&[]).buttons(), ["Move", "Type a move", "Threats", "More"]);
    world.discord.next_post().replaces_board().says("Computer (level 2): ");

    alice.command("undo").shows_board_to(&[]).says("goes back to before").says("<@1> owns white");
    assert_eq!(world.query::<String>("SELECT fen FROM games WHERE NOT rated"), Position::start().to_string());
}

#[test]
fn challenging_the_bot_starts_a_game_here_or_in_a_thread() {
    let world = World::start();
    let alice = world.person(ALICE);
    alice.slash("challenge", json!({ "opponent": BOT_ID, "first": "opponent" })).shows_board_to(&[]);
    let first_move = world.discord.next_post();
    alice.click(first_move.replaces_board().says("The game is on"), "Swap").says("<@1> **swapped**");
    world.discord.next_post().replaces_board().says("): **Black");

    alice.slash("computer", json!({ "thread": true, "first": "me" })).refuses("The game is in <#");
    let thread = world.discord.next_post().shows_board_to(&[ALICE]).channel;
    assert!(world.discord.state().threads.contains_key(&thread));
}

#[test]
fn it_swaps_into_some_first_moves_and_answers_others() {
    let world = World::start();
    let swaps = |(channel, first_move): (u64, sovereign_rules::Move)| {
        let alice = world.person(channel).at(channel);
        alice.slash("computer", json!({ "level": 4, "first": "me" }));
        alice.play(&first_move.to_string());
        world.discord.next_post().replaces_board().text().contains("swapped")
    };
    let swapped: Vec<_> = (200..).zip(Position::start().legal_moves()).map(swaps).collect();
    assert!(swapped.contains(&true) && swapped.contains(&false), "{swapped:?}");
}

#[test]
fn the_gentle_levels_never_swap() {
    let world = World::start();
    for (channel, level) in (200..).zip([1, 2, 3].repeat(4)) {
        let alice = world.person(channel).at(channel);
        alice.slash("computer", json!({ "level": level, "first": "me" }));
        alice.play("e2e4");
        world.discord.next_post().says("(level ").says("): **Black");
    }
}

#[test]
fn it_takes_a_draw_when_behind_and_declines_one_when_ahead() {
    let world = World::start();
    for (channel, fen, answer) in
        [(100, format!("{LOPSIDED} 1"), "agreed to a **draw**"), (101, format!("{LOPSIDED} 2"), "declined")]
    {
        let alice = world.person(ALICE).at(channel);
        alice.slash("challenge", json!({ "opponent": BOT_ID, "first": "me", "position": fen }));
        assert_eq!(alice.command("draw").buttons(), [""; 0]);
        world.discord.next_post().says(answer);
    }
}

#[test]
fn a_move_owed_at_a_kill_is_made_once_after_the_restart() {
    let mut world = World::start();
    let alice = world.person(ALICE);
    alice.slash("computer", json!({ "level": 5, "first": "opponent" }));
    world.wait_for_sql(
        "SELECT due_at > turn_started_at AND NOT EXISTS (SELECT * FROM announcements) FROM deadlines, games",
    );
    world.kill();
    world.boot();
    world.discord.next_post().says("Computer (level 5): ");
    world.restart();
    alice.command("board").says("<@1> to move");
    assert_eq!((world.count("events"), world.discord.count_public("(level 5): ")), (1, 1));
}

#[test]
fn its_game_is_aborted_by_its_player_at_any_time_and_by_anyone_after_an_idle_day() {
    let world = World::start();
    let (alice, bob) = (world.person(ALICE), world.person(BOB));
    let start = || {
        alice.slash("challenge", json!({ "opponent": BOT_ID, "first": "me", "position": LOPSIDED }));
        alice.play("a1a2");
        world.discord.next_post();
    };
    start();
    bob.command("abort").refuses("not playing");
    alice.click(alice.command("abort").says("aborted"), "Rematch").says("Computer (level 3) to move");
    world.discord.next_post();
    world.let_pass(std::time::Duration::from_hours(24));
    bob.command("abort").says("aborted");
}

#[test]
fn a_hint_is_private_and_only_against_the_computer() {
    let world = World::start();
    let (alice, _) = world.game(json!({}));
    alice.command("hint").refuses("only person, against the computer");

    let alice = alice.at(101);
    let mate_in_one = "8bk7/7bpbpbp6/16/16/16/16/16/16/2rr13/16/16/11wp4/16/16/16/8wk7";
    alice.slash("challenge", json!({ "opponent": BOT_ID, "first": "me", "position": mate_in_one }));
    let idea = alice.command("hint").then();
    assert!(!idea.refuses("the red rook on c8. It is checkmate.").text().contains("c16"));
    let hint = alice.click(&idea, "Show the move");
    assert!(hint.says("Try **Red rook c8 to c16**. It is checkmate.").bytes().starts_with(b"\x89PNG"));
    alice.click(&hint, "Play it");
    world.discord.post_saying("**Checkmate!** <@1> wins");
}

#[test]
fn a_game_against_it_can_have_a_clock_and_a_position_but_not_a_live_games() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    alice.alternate(&bob, "e2e4 e15e13");
    let position: String = world.of_game("fen");
    let wish = json!({ "level": 5, "first": "opponent", "clock": "1+0", "position": position });
    alice.at(101).slash("computer", wish.clone()).refuses("a game that you are playing");
    world.person(CAROL).at(101).slash("computer", wish).says("⏱ 1:00");
    world.discord.next_post().says("(level 5): **").says("Time runs out");
    world.let_pass(std::time::Duration::from_mins(2));
    world.discord.next_post().says("aborted");
}

#[test]
fn best_plays_the_moves_first_and_tells_its_line_apart() {
    let kings = "8bk7/16/16/16/16/16/16/16/16/16/16/16/16/16/16/wqwq6wk7";
    let found =
        run(&["best", "--fen", kings, "--millis", "300", "a1a2", "i16i15", "a2a1", "i15i16", "a1a2"], "");
    assert_eq!(found.stdout, "i16i15\n");
    assert!(found.stderr.contains("score +0.00, line i16i15"), "{}", found.stderr);
    assert!(run(&["best", "e2e9"], "").stderr.contains("move 1"));
}

#[test]
fn fifty_waiting_games_are_all_answered_and_a_human_game_goes_on() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    for channel in 200..250 {
        world.person(channel).at(channel).slash("computer", json!({ "level": 5, "first": "opponent" }));
    }
    alice.alternate(&bob, "e2e4 e15e13").shows_board_to(&[ALICE]);
    let mut answered: Vec<_> =
        (0..50).map(|_| world.discord.next_post().says("(level 5): **").channel).collect();
    answered.sort_unstable();
    assert_eq!(answered, (200..250).collect::<Vec<_>>());
}

#[test]
fn best_prints_a_legal_move_alone_and_the_terminal_has_a_computer() {
    let case = &vectors("positions")[100];
    let best = || {
        run(&["best", "--fen", case["fen"].as_str().unwrap(), "--nodes", "3000", "--seed", "1"], "").stdout
    };
    assert!(case["moves"].as_array().unwrap().contains(&best().strip_suffix('\n').unwrap().into()));
    assert_eq!(best(), best());
    let mated = run(&["best", "--fen", vectors("games")[0]["fen"].as_str().unwrap()], "");
    assert!(mated.code == Some(1) && mated.stderr.contains("checkmate"));

    let game = run(&["play", "--computer", "1", "--first", "opponent"], "e13\nundo\nresign\n1\n").stdout;
    assert_eq!(game.matches("Computer (level 1): ").count(), 2);
    assert!(game.contains("goes back to before") && game.contains("Computer (level 1) wins"));
}
