//! `/ladder`.

use serde_json::json;
use std::time::Duration;

use crate::Transcript;
use crate::arbiter::rule;
use crate::command_line::run;
use crate::loopback::{ALICE, Person, Sent, World};

/// Alice is given a mate in one, as no test can be sure to beat the computer.
fn win(world: &World) -> Sent {
    let mate_in_one = format!("bk15/7wr8/6wr9/{}8wk7 1 w b - 2", "16/".repeat(12));
    world.execute(&format!("UPDATE games SET fen = '{mate_in_one}', recent_fen = NULL WHERE ending IS NULL"));
    let result = world.person(ALICE).play("g14g16").clone();
    // The game's record would not replay with that move in it.
    world.execute("DELETE FROM events WHERE event = 'g14g16'");
    result
}

fn begin(world: &World, alice: &Person) {
    alice.play("e2e4");
    world.discord.post_saying("): **Black");
}

#[test]
fn a_win_climbs_a_loss_steps_down_and_the_colors_take_turns() {
    let (mut world, mut seen) = (World::start(), Transcript::default());
    let alice = world.person(ALICE);
    seen.add(
        alice
            .click(&alice.command("help"), "Climb the ladder")
            .says("Computer (rung 3) owns black")
            .says("rung 3 of 18"),
    );
    seen.add(alice.at(101).command("ladder").refuses("on the ladder already"));
    begin(&world, &alice);
    alice.command("abort").refuses("/resign");
    alice.click(alice.command("analyze").refuses("Move 1 of 1"), "Engine").refuses("on the ladder");
    let result = win(&world);
    result.says("You climb to **rung 7**");

    world.restart();
    alice.click(&result, "Next game").says("Computer (rung 7) owns white");
    world.discord.post_saying("): **White");
    alice.click(&result, "Next game").says("Choose a piece");
    assert_eq!(world.count("games"), 2);
    alice.forge("try/opening/i2i4").says("is as good");
    alice.click(&alice.command("resign"), "Confirm");
    world.discord.post_saying("You step down to **rung 3**");
    seen.add(alice.command("stats").says("1 won, 0 drawn, 1 lost").says("Best win: against rung 3"));
    insta::assert_snapshot!(seen.0);

    alice.click(&alice.command("forget"), "Confirm");
    assert_eq!(world.count("climbers"), 0);
}

#[test]
fn a_hint_or_a_takeback_forfeits_the_step_up() {
    for help in ["hint", "undo"] {
        let world = World::start();
        let alice = world.person(ALICE);
        alice.command("ladder");
        begin(&world, &alice);
        let answer = alice.command(help);
        if help == "hint" {
            answer.then().says("The idea");
        }
        alice.command("abort").refuses("/resign");
        win(&world).says("You had a hint or a takeback, so you stay on **rung 3**");
    }
}

#[test]
fn a_game_that_has_not_begun_can_be_aborted_but_one_that_is_deserted_is_lost() {
    let world = World::start();
    let alice = world.person(ALICE);
    alice.command("ladder");
    alice.command("abort").says("You stay on **rung 3**");
    alice.command("ladder").says("<@1> owns white");
    begin(&world, &alice);
    world.let_pass(Duration::from_hours(25));
    world.person(2).command("abort").says("You step down to **rung 1**");
}

#[test]
fn the_command_line_plays_any_rung() {
    assert_eq!(
        run(
            &["best", "--rung", "9", "--fen", "8bk7/7bpbpbp6/16/16/16/16/16/16/1wr14/16/16/16/16/16/16/8wk7"],
            ""
        )
        .stdout
        .trim(),
        "b8b16"
    );
    assert!(run(&["best", "--rung", "19"], "").stderr.contains("from 1 to 18"));
}

#[test]
fn an_arbiters_ruling_moves_nobody_on_the_ladder() {
    let world = World::start();
    let alice = world.person(ALICE);
    let arbiter = Person { is_moderator: true, ..world.person(9) };
    for ruling in [json!({ "action": "abort" }), json!({ "action": "award", "player": ALICE })] {
        alice.command("ladder");
        alice.play("e2e4");
        rule(&world, &arbiter, ruling);
        alice.command("stats").says("rung 3**");
    }
}
