//! Staying signed in, the home page, and links that are shared for watching.

use serde_json::{Value, json};
use std::time::Duration;

use crate::loopback::{ALICE, BOB, Browser, CAROL, CHANNEL, GUILD, World};

#[test]
fn a_link_from_discord_signs_one_browser_in_and_then_offers_to_sign_it_out() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, bob) = world.game(json!({}));
    let open = |browser: &Browser, key: &str| browser.post("api/sign-in", json!({ "key": key }));
    let offer = alice.forge("board/1");
    offer.says("Do not share this link");

    let bobs = visitor.of(&bob, 1);
    assert_eq!(open(&bobs, offer.secret()).json()["outcome"], "must-switch");
    let answer = open(&visitor, offer.secret());
    let (cookie, terms) = answer.header("set-cookie").split_once("; ").unwrap();
    assert_eq!(terms, "Path=/play/; Max-Age=2592000; HttpOnly; SameSite=Strict; Secure");
    let alices = visitor.with("Cookie", cookie);
    assert_eq!(alices.state(1)["own"], json!([1]));
    assert_eq!(open(&alices, offer.secret()).json()["game"], 1, "it still opens its game for its user");
    for stranger in [&visitor, &bobs] {
        open(stranger, offer.secret()).refuses(401, "has been used");
    }
    open(&visitor, cookie.split_once('=').unwrap().1).refuses(401, "revoked");

    let second = alice.forge("board/1");
    open(&alices, second.secret()).json();
    open(&visitor, second.secret()).refuses(401, "has been used");

    let mut stream = alices.watch(1);
    stream.state_at(0);
    alice.click(offer.then().says("has signed in as you"), "Sign that browser out").says("signed out");
    while stream.next_state().is_some() {}
    alices.get("api/home").refuses(401, "not signed in");

    let switched =
        bobs.post("api/sign-in", json!({ "key": alice.forge("board/1").secret(), "maySwitch": true }));
    assert_eq!((switched.status, bobs.get("api/home").status), (200, 401));
    let late = alice.forge("board/1");
    world.let_pass(Duration::from_mins(16));
    open(&visitor, late.secret()).refuses(401, "15 minutes");
}

#[test]
fn a_signed_in_browser_hands_over_to_another_device_once() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    world.game(json!({}));
    let handover = visitor.of(&world.person(ALICE), 1).post("api/handover", json!({ "game": 1 })).json();
    assert!(handover["code"].as_array().unwrap().len() >= 21);
    let key = handover["address"].as_str().unwrap().split_once("#key=").unwrap().1;
    assert_eq!(visitor.signing_in(key).state(1)["own"], json!([1]));
    assert_eq!(visitor.post("api/sign-in", json!({ "key": key })).status, 401);
    let carols = visitor.following(&world.person(CAROL).at(101).command("analyze"));
    assert_eq!(carols.post("api/handover", json!({ "game": 1 })).status, 403);
}

#[test]
fn the_local_board_keeps_out_whoever_lacks_its_link() {
    let mut world = World::new();
    let other = world.boot_local_board().with("Cookie", "");
    other.post("api/games", json!({})).refuses(401, "has printed");
    let log = world.log();
    let key = log.split_once("#key=").unwrap().1.lines().next().unwrap();
    assert_eq!(other.signing_in(key).post("api/games", json!({})).json()["game"], 1);
}

#[test]
fn a_browser_stays_signed_in_for_thirty_days_from_its_last_visit() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, _) = world.game(json!({}));
    let browser = visitor.of(&alice, 1);
    let visit_after = |days: u64| {
        world.let_pass(Duration::from_hours(24 * days));
        browser.get("api/session")
    };
    for _ in 0..2 {
        assert!(visit_after(29).header("set-cookie").contains("Max-Age=2592000"));
    }
    assert_eq!(visit_after(31).json(), Value::Null);
}

#[test]
fn signing_out_ends_one_browser_and_revoking_or_forgetting_ends_all() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, _) = world.game(json!({}));
    let browser = || visitor.of(&alice, 1);
    let statuses = |browsers: &[&Browser]| -> Vec<_> {
        browsers.iter().map(|each| each.get("api/home").status).collect()
    };
    let [phone, tablet, desk] = [browser(), browser(), browser()];
    assert!(phone.send("DELETE", "api/sign-in", "").header("set-cookie").contains("Max-Age=0"));
    assert_eq!(statuses(&[&phone, &tablet, &desk]), [401, 200, 200]);
    tablet.send("DELETE", "api/session", "").json();
    assert_eq!(statuses(&[&tablet, &desk]), [401, 401]);

    let again = browser();
    alice.click(&alice.command("forget"), "Confirm");
    assert_eq!(statuses(&[&again]), [401]);
}

#[test]
fn a_shared_link_only_watches_and_can_be_revoked() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, _) = world.game(json!({}));
    let own = visitor.of(&alice, 1);
    let secret = own.post("api/games/1/share", json!({})).json();
    assert_eq!(
        visitor.of(&alice, 1).post("api/games/1/share", json!({})).json(),
        secret,
        "on a second device"
    );
    let shared = visitor.watching(&secret);
    assert_eq!(shared.state(1)["own"], json!([]));
    assert_eq!(shared.act(1, json!({ "command": "move", "text": "e2e4" })).status, 401);
    assert_eq!(visitor.post("api/sign-in", json!({ "key": secret })).json()["outcome"], "watching");
    assert_eq!(shared.post("api/engine", json!({})).status, 401);
    assert_eq!(shared.post("api/games/1/share", json!({})).status, 401);
    shared.send("DELETE", "api/session", "");

    let mut watching = shared.watch(1);
    watching.state_at(0);
    own.send("DELETE", "api/games/1/share", "").json();
    while watching.next_state().is_some() {}
    for browser in [&visitor, &own] {
        browser.watching(&secret).get("api/session").refuses(401, "revoked");
    }
    assert_eq!(own.state(1)["isShared"], false);
}

#[test]
fn home_lists_the_games_that_wait_first_and_answers_challenges() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, bob) = world.game(json!({ "clock": "3d" }));
    let carol = world.person(CAROL).at(101);
    alice.play("e2e4");
    alice.at(101).start_game(&carol, json!({}));
    bob.at(102).start_game(&carol.at(102), json!({}));
    bob.at(103).slash("challenge", json!({ "opponent": ALICE, "first": "opponent" }));
    let browser = visitor.of(&alice, 1);

    let home = browser.get("api/home").json();
    let listed = home["live"].as_array().unwrap().iter().map(|game| json!([game["id"], game["turn"]]));
    assert_eq!(listed.collect::<Value>(), json!([[2, "own"], [1, "theirs"]]));
    assert_eq!(browser.state(1)["alsoWaiting"], 2);
    assert_eq!(browser.watch(3).status, 403, "others' games stay closed");

    let challenge = format!("api/challenges/{}", home["challenges"][0]["id"]);
    let carols = visitor.of(&carol, 2);
    assert_eq!(carols.post(&challenge, json!({ "accept": true })).status, 422);
    assert_eq!(browser.post(&challenge, json!({ "accept": true })).json(), 4);
    world.discord.wait_for("the new game's board", |state| {
        state.posts.iter().find(|post| post.channel == 103).map(drop)
    });

    browser.post("api/away", json!({ "days": 3 })).json();
    assert_eq!(browser.get("api/home").json()["daysAwayLeft"], 27);
}

#[test]
fn a_rematch_from_the_page_is_posted_can_be_called_off_and_leads_everyone_on() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    world.discord.add_role(GUILD, 1 << 10);
    world.discord.add_channel(CHANNEL, &[]);
    let (alice, bob) = world.game(json!({}));
    alice.alternate(&bob, "e2e4 e15e13");
    let (alices, bobs, carols) =
        (visitor.of(&alice, 1), visitor.of(&bob, 1), visitor.of(&world.person(CAROL), 1));
    alices.act(1, json!({ "command": "resign" })).json();

    alices.act(1, json!({ "command": "rematch" })).json();
    let posted = world.discord.post_saying("challenges");
    assert_eq!(posted.pings(), [BOB]);
    world.wait_for_count("posts", 0);
    assert_eq!(carols.act(1, json!({ "command": "call-off-rematch" })).status, 422);
    bobs.act(1, json!({ "command": "call-off-rematch" })).json();
    world.discord.shrunk(&posted);
    assert_eq!(alices.state(1)["wantingRematch"], json!([]));

    alices.act(1, json!({ "command": "rematch" })).json();
    bob.click(&world.discord.post_saying("challenges"), "Accept");
    for (page, own) in [(&alices, json!([2])), (&bobs, json!([1])), (&carols, json!([]))] {
        assert_eq!(page.state(1)["rematch"], 2);
        assert_eq!(page.post("api/games/1/rematch", json!({})).json()["game"], 2);
        assert_eq!(page.state(2)["own"], own);
    }
}
