//! Staying signed in, the home page, and links that are shared for watching.

use serde_json::{Value, json};
use std::time::Duration;

use crate::loopback::{ALICE, BOB, Browser, CAROL, CHANNEL, GUILD, World};

/// Signs in with a link, and returns a browser that has nothing but the cookie.
#[track_caller]
pub fn signed_in(visitor: &Browser, link: &Browser) -> Browser {
    let answer = link.post("api/sign-in", json!({}));
    assert_eq!(answer.status, 200);
    visitor.with("Cookie", answer.header("set-cookie").split(';').next().unwrap())
}

fn with_secret(visitor: &Browser, secret: &Value) -> Browser {
    visitor.with("Authorization", &format!("Bearer {}", secret.as_str().unwrap()))
}

#[test]
fn a_link_from_discord_signs_one_browser_in_within_ten_minutes() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, _) = world.game(json!({}));
    let link = visitor.of(&alice, 1);
    assert_eq!(link.get("api/session").json()["maySignIn"], true);
    link.get("api/home").refuses(403, "does not open");

    let answer = link.post("api/sign-in", json!({}));
    let (cookie, terms) = answer.header("set-cookie").split_once("; ").unwrap();
    assert_eq!(terms, "Path=/play/; Max-Age=2592000; HttpOnly; SameSite=Strict; Secure");
    assert_eq!(visitor.with("Cookie", cookie).state(1)["own"], json!([1]));
    assert_eq!(link.post("api/sign-in", json!({})).status, 422, "a second browser");
    assert_eq!(link.state(1)["own"], json!([1]), "the link still opens its game");
    let secret = json!(cookie.split_once('=').unwrap().1);
    assert_eq!(with_secret(&visitor, &secret).get("api/session").status, 401, "a cookie is no link");

    let late = visitor.of(&alice, 1);
    world.let_pass(Duration::from_mins(16));
    assert_eq!(late.get("api/session").json()["maySignIn"], false);
    assert_eq!(late.post("api/sign-in", json!({})).status, 422);
}

#[test]
fn a_browser_stays_signed_in_for_thirty_days_from_its_last_visit() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, _) = world.game(json!({}));
    let browser = signed_in(&visitor, &visitor.of(&alice, 1));
    let visit_after = |days: u64| {
        world.let_pass(Duration::from_hours(24 * days));
        browser.get("api/session")
    };
    for _ in 0..2 {
        assert!(visit_after(29).header("set-cookie").contains("Max-Age=2592000"));
    }
    assert_eq!(visit_after(31).status, 401);
}

#[test]
fn signing_out_ends_one_browser_and_revoking_or_forgetting_ends_all() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let (alice, _) = world.game(json!({}));
    let browser = || signed_in(&visitor, &visitor.of(&alice, 1));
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
    let share = || with_secret(&visitor, &own.post("api/games/1/share", json!({})).json());
    let (replaced, shared) = (share(), share());
    assert_eq!(replaced.get("api/session").status, 401, "there is one such link at a time");
    assert_eq!(shared.state(1)["own"], json!([]));
    assert_eq!(shared.act(1, json!({ "command": "move", "text": "e2e4" })).status, 403);
    assert_eq!(shared.post("api/sign-in", json!({})).status, 422);
    assert_eq!(shared.post("api/engine", json!({})).status, 403);
    assert_eq!(shared.post("api/games/1/share", json!({})).status, 403);
    shared.send("DELETE", "api/session", "");

    let mut watching = shared.watch(1);
    watching.state_at(0);
    own.send("DELETE", "api/games/1/share", "").json();
    while watching.next_state().is_some() {}
    assert_eq!(shared.get("api/session").status, 401);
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
    let browser = signed_in(&visitor, &visitor.of(&alice, 1));

    let home = browser.get("api/home").json();
    let listed = home["live"].as_array().unwrap().iter().map(|game| json!([game["id"], game["turn"]]));
    assert_eq!(listed.collect::<Value>(), json!([[2, "own"], [1, "theirs"]]));
    assert_eq!(browser.state(1)["alsoWaiting"], 2);
    assert_eq!(browser.watch(3).status, 403, "others' games stay closed");

    let challenge = format!("api/challenges/{}", home["challenges"][0]["id"]);
    let carols = signed_in(&visitor, &visitor.of(&carol, 2));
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
        let next = with_secret(&visitor, &page.post("api/games/1/rematch", json!({})).json()["key"]);
        assert_eq!(next.state(2)["own"], own);
        assert_eq!(next.post("api/sign-in", json!({})).status, 422, "only Discord's links sign in");
    }
}
