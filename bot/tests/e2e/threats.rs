use serde_json::json;

use crate::Transcript;
use crate::loopback::{ALICE, BOB, CAROL, World};

/// The pawn on e5 holds navy, and through the knight on l5 red. A black knight attacks it.
const CHAIN: &str = "8bk7/16/16/16/10bp5/16/16/2br13/16/3bn12/16/4wp6nn4/15rr/16/2wr13/8wk7";

#[test]
fn each_player_sees_what_is_attacked_and_the_preview_warns_of_it() {
    let world = World::start();
    let (alice, bob) = (world.person(ALICE), world.person(BOB));
    let board = alice.start_game(&bob, json!({ "position": CHAIN }));
    let mut seen = Transcript::default();
    let threats = seen.add(&alice.click(&board, "Threats"));
    threats.refuses(
        "Your white pawn on e5 can be captured by the black knight on d7. **You would lose control of navy and red with it.**",
    );
    threats.says("k11 (the green army)");
    seen.add(
        bob.click(&board, "Threats")
            .refuses("Your black rook on c9 can be captured by the white rook on c2."),
    );
    world.person(CAROL).click(&board, "Threats").refuses("not playing");

    let preview = seen.add(&alice.pick(&alice.pick(&alice.click(&board, "Move"), "Rook c2"), "c5"));
    preview.says("⚠️ Your white rook on c5 can be captured by").says("It is defended: the white rook on c5");
    alice.play("c2d2");
    seen.add(bob.play("c9c1").says("**Check** from the black rook on c1"));
    seen.add(alice.click(&board, "Threats").refuses("Your white king on i1 is in check from"));
    insta::assert_snapshot!(seen.0);
}
