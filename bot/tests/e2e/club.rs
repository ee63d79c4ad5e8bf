//! `/club` and `/live`.

use serde_json::json;

use crate::loopback::{ALICE, BOB, CAROL, GUILD, MANAGE_EVENTS, MANAGE_SERVER, Person, Route, Via, World};
use crate::tournaments::{player, resign};
use crate::{Transcript, puzzles};

#[test]
fn a_servers_defaults_fill_in_what_is_unsaid_and_results_go_to_its_channel() {
    let (world, mut seen) = (World::start(), Transcript::default());
    let (owner, [alice, bob]) =
        (world.person(9).granted(MANAGE_SERVER), [ALICE, BOB].map(|id| player(&world, id)));
    world.discord.add_role(GUILD, 1 << 10);
    world.discord.add_channel(alice.channel, &[]);
    world.person(9).granted(MANAGE_EVENTS).command("club").refuses("Manage Server");
    seen.add(&owner.command("club"));
    alice.start_game(&bob, json!({}));
    resign(&bob);
    assert_eq!(world.discord.requests(Route::Post) + world.count("posts"), 0);

    seen.add(&owner.slash(
        "club",
        json!({ "clock": "3d", "language": "ja", "rated": false, "thread": true, "results": 700 }),
    ));
    seen.add(&alice.slash("challenge", json!({ "opponent": CAROL })));
    alice.start_game(&bob, json!({ "clock": "none", "language": "en", "rated": true, "thread": false }));
    alice.alternate(&bob, "e2e4 e15e13");
    resign(&bob);
    assert_eq!(seen.add(&world.discord.next_post()).channel, 700);
    owner.slash("club", json!({ "off": "defaults" }));
    seen.add(&alice.slash("challenge", json!({ "opponent": BOB })));
    insta::assert_snapshot!(seen.0);
}

#[test]
fn the_daily_puzzle_is_posted_once_and_counts_its_solvers_and_their_streaks() {
    let mut world = World::start();
    let (owner, [alice, bob]) =
        (world.person(9).granted(MANAGE_SERVER), [ALICE, BOB].map(|id| player(&world, id)));
    owner.slash("club", json!({ "puzzles": 700 })).refuses("`hour`");
    owner.slash("club", json!({ "puzzles": 700, "hour": 18 })).says("<#700> at 18:00 (UTC)").says(":F>");
    let come_due = |world: &World| {
        world.make_posts_due("next-daily");
        world.wait_for_sql("SELECT count(*) = 1 AND min(due_at) > 0 AND kind = 'next-daily' FROM posts");
    };
    for (day, solvers) in [(1, vec![&alice]), (2, vec![&alice, &bob])] {
        come_due(&world);
        world.restart();
        come_due(&world);
        let post = world.discord.post_saying("Nobody has solved it yet");
        assert_eq!(
            (post.shows_board_to(&[]).channel, world.discord.count_public("Nobody has solved")),
            (700, day)
        );
        for solver in solvers.iter().map(|solver| solver.at(700)) {
            let picker = solver.click(&post, "Solve it").refuses("Puzzle.").clone();
            puzzles::solve(&solver, picker)
                .says(&format!("in a row: **{}**", if solver.id == ALICE { day } else { 1 }));
        }
        let edited = world.discord.post_saying(&format!("Solved by **{day}**. Longest streaks: P1 🔥{day}"));
        assert_eq!((edited.via, edited.id), (Via::Edit, post.id));
        world.wait_for_count("posts", 1);
        world.execute("UPDATE daily_puzzles SET day = day - 2; UPDATE daily_solvers SET day = day - 2");
    }
    assert_eq!(world.query::<u32>("SELECT count(DISTINCT puzzle) FROM daily_puzzles"), 2);
    come_due(&world);
    let post = world.discord.post_saying("Nobody has solved it yet");
    let peeker = bob.at(700);
    let id: u32 = world.query("SELECT puzzle FROM daily_puzzles ORDER BY day DESC");
    peeker.forge(&format!("solution/{id}.0")).says("The solution");
    puzzles::solve(&peeker, peeker.click(&post, "Solve it").clone())
        .says("does not count toward your streak");
    alice.click(&alice.command("forget"), "Confirm");
    assert!(!world.dump().contains("P1"));

    owner.slash("club", json!({ "off": "puzzle" }));
    world.make_posts_due("*");
    world.wait_for_count("posts", 0);
    assert_eq!(world.count("daily_puzzles"), 3);
}

#[test]
fn live_lists_and_shows_only_what_the_asker_may_see() {
    const STAFF: u64 = 600;
    const MUTED: u64 = 601;
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let discord = &world.discord;
    for (role, may) in [(GUILD, 1 << 10), (STAFF, 0), (MUTED, 0)] {
        discord.add_role(role, may);
    }
    discord.add_channel(101, &[]);
    discord.add_channel(102, &[(GUILD, false), (STAFF, true), (MUTED, false)]);
    discord.add_channel(103, &[(CAROL, false), (STAFF, true)]);
    discord.add_thread(104, 11, 101, false);
    discord.add_thread(105, 12, 101, false);
    discord.add_thread(106, 11, 102, false);
    discord.add_thread(107, 11, 101, true);
    for channel in 101..=107 {
        player(&world, BOB)
            .at(channel)
            .click(&player(&world, ALICE).at(channel).command("challenge"), "Accept")
            .then();
    }
    let listed = |asker: &Person| {
        let list = asker.command("live").then();
        (101..=107)
            .filter(|channel| list.refuses("Live").text().contains(&format!("<#{channel}>")))
            .collect::<Vec<_>>()
    };
    let with_roles = |id, roles: &[u64]| Person {
        profile: json!({ "roles": roles.iter().map(u64::to_string).collect::<Vec<_>>() }),
        ..world.person(id)
    };
    let carol = world.person(CAROL);
    assert_eq!(listed(&carol), [101, 104, 107]);
    assert_eq!(listed(&with_roles(CAROL, &[STAFF, MUTED])), [101, 102, 104, 106, 107]);
    assert_eq!(listed(&with_roles(4, &[MUTED])), [101, 103, 104, 107]);
    assert_eq!(listed(&world.person(5).granted(1 << 3)), [101, 102, 103, 104, 106, 107]);

    let list = carol.command("live").then();
    let watched = carol.choose(list.says("P1 (1500?)").says("(1500?), move 1, <#101>"), "#1").then();
    assert!(watched.bytes().starts_with(b"\x89PNG"));
    assert_eq!(visitor.following(&watched).state(1)["own"], json!([]));
    world.person(6).forge("watch/2").then().refuses("that you can see");
    Person { guild: None, ..carol }.command("live").then().refuses("only in a server");
}
