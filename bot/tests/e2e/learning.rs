use serde_json::json;
use sovereign_render::{Scene, Theme};
use sovereign_rules::{Position, Side, Turn};

use crate::Transcript;
use crate::loopback::{ALICE, BOB, CAROL, Person, World};

#[test]
fn help_leads_through_every_page_of_the_rules_in_both_languages() {
    let world = World::start();
    for locale in ["en-GB", "ja"] {
        let reader = Person { locale, ..world.person(ALICE) };
        let mut seen = Transcript::default();
        let help = seen.add(reader.command("help").refuses("Mark Bates"));
        let [.., rules, commands] = help.buttons()[..] else { panic!("{help}") };
        seen.add(reader.click(&help, commands).refuses("/tournament"));
        let mut page = seen.add(&reader.click(&help, rules));
        while let Some(next) = page.buttons().last() {
            page = seen.add(&reader.click(&page, next));
            assert!(page.bytes().starts_with(b"\x89PNG"));
        }
        insta::assert_snapshot!(format!("rules-{locale}"), seen.0);
    }
    let reader = world.person(ALICE);
    reader
        .choose(reader.slash("rules", json!({ "topic": "castling" })).refuses("## Castling"), "Pawns")
        .says("## Pawns");
}

#[test]
fn a_refusal_has_a_button_to_its_page() {
    let world = World::start();
    let (alice, _) = world.game(json!({}));
    alice.click(&alice.play("b4c4"), "Rules: Control and chains").refuses("## Control and chains");
}

#[test]
fn private_replies_are_in_the_users_language_and_public_ones_in_the_games() {
    let world = World::start();
    let (aiko, bob) = (Person { locale: "ja", ..world.person(ALICE) }, world.person(BOB));
    let mut seen = Transcript::default();
    let offer = seen.add(&aiko.slash("challenge", json!({ "first": "me" })));
    seen.add(&bob.click(&offer, "承諾").then());
    seen.add(bob.play("e15e13").refuses("not your turn"));
    seen.add(aiko.play("b4c4").refuses("中立"));
    let board = seen.add(&aiko.alternate(&bob, "e2からe4 e13 ポーンをe5へ e12"));
    seen.add(&aiko.click(&board, "指す"));
    seen.add(&aiko.autocomplete("move", "move", "亡命"));
    seen.add(&aiko.slash("defect", json!({ "color": "ネイビー" })));
    insta::assert_snapshot!(seen.0);

    aiko.at(101).slash("challenge", json!({ "language": "en" })).says("challenges anyone");
}

#[test]
fn a_public_board_never_turns_over_and_has_the_colors_of_the_player_to_move() {
    let mut world = World::start();
    let (alice, bob) = world.game(json!({}));
    let mut expected = Scene::after(&Turn::new(&Position::start(), "e2e4".parse().unwrap()).unwrap());
    assert!(alice.play("e2e4").bytes() == expected.to_png());

    let settings = bob.slash("settings", json!({ "theme": "dark", "pings": false }));
    insta::assert_snapshot!("settings", bob.click(&settings, "Color-blind letters: off").to_string());
    world.restart();
    (expected.view.theme, expected.view.color_letters) = (Theme::Dark, true);
    assert!(alice.command("board").shows_board_to(&[]).bytes() == expected.to_png());
    let private = json!({ "private": true });
    assert!(bob.slash("board", private.clone()).bytes() == expected.to_png());

    expected.view.bottom = Side::Two;
    assert!(bob.slash("board", json!({ "flip": true })).refuses("Last move").bytes() == expected.to_png());
    bob.slash("settings", json!({ "orientation": "own" }));
    assert!(
        bob.slash("board", private.clone()).refuses("You own black.\nIt is your move.").bytes()
            == expected.to_png()
    );
    expected.view.bottom = Side::One;
    bob.slash("settings", json!({ "orientation": "fixed" }));
    assert!(bob.slash("board", private.clone()).bytes() == expected.to_png());
    expected.view = Default::default();
    assert!(world.person(CAROL).slash("board", private).refuses("<@2> to move").bytes() == expected.to_png());

    bob.play("e15e13").shows_board_to(&[ALICE]);
    alice.play("e4e5").shows_board_to(&[]).says("<@2> to move");
    assert_eq!(alice.command("draw").pings(), [BOB], "only turn pings are off");
}

#[test]
fn moves_and_the_text_board_say_what_the_picture_shows() {
    let world = World::start();
    let (alice, bob) = world.game(json!({}));
    alice.alternate(&bob, "e2e4 e15e13 e4e5");
    let mut seen = Transcript::default();
    seen.add(bob.command("moves").refuses("legal moves"));
    for square in ["F16", "o5", "i1", "a4", "e16", "h1", "h8"] {
        seen.add(
            bob.slash("moves", json!({ "square": square }))
                .refuses(&format!(" on {}", square.to_lowercase())),
        );
    }
    seen.add(bob.slash("moves", json!({ "square": "z1" })).refuses("no such square"));
    seen.add(&bob.autocomplete("moves", "square", "e"));
    seen.add(bob.slash("board", json!({ "text": true })).refuses("Navy: queen a13"));
    insta::assert_snapshot!(seen.0);
}
