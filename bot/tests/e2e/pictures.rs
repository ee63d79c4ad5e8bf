//! The pictures of the board under `docs/`, as the bot posts them.

use serde_json::json;
use std::path::Path;

use crate::loopback::{ALICE, BOB, MANAGE_EVENTS, Sent, World};

// One game, in three parts. After the guide's opening, the computer chose the moves of both sides.
const OPENING: &str = "e2e4 i15i13 e4e5";
const MIDDLE: &str = "h16n10 i2i4 k15k13 b13d13 e15e13 a13b13 e13e12 h1j3 h15h14 b13i6";
const END: &str = "f15f13 o9n10 o11p10 p9j9 g16m10 j9j15 i16h16 j15j16 h16h15 i6m10 h15h16 a14i6";

fn save(name: &str, message: &Sent) {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs");
    std::fs::write(docs.join(name), message.bytes()).unwrap();
}

#[test]
#[ignore = "writes into docs/; .ci/pictures runs it"]
fn renew() {
    let world = World::start();
    let (alice, bob) = (world.person(ALICE), world.person(BOB));
    let start = alice.start_game(&bob, json!({}));
    save("images/start.png", &start);
    save("images/picker.png", &alice.pick(&alice.click(&start, "Move"), "Pawn e2"));
    save("images/army.png", alice.alternate(&bob, OPENING).says("gains control of **navy**"));
    save("images/chat.png", bob.alternate(&alice, MIDDLE).says("gains control of **pink**"));
    save("images/checkmate.png", bob.alternate(&alice, END).says("Checkmate!"));
    save("game.gif", &alice.command("replay").then());

    save("images/review.png", &alice.forge("review/1").then());
    save("images/vote.png", &alice.at(101).granted(MANAGE_EVENTS).command("vote"));

    for (name, moves) in [
        ("strategy-violet.png", "h2h4 i15i13 h4h5 i13i12 h5h6"),
        ("strategy-queen.png", "i2i4 i15i13 i4i5 i13i12 i5i6 h15h13 i6i7q"),
    ] {
        let world = World::start();
        let (alice, bob) = world.game(json!({}));
        save(name, &alice.alternate(&bob, moves));
    }
}
