use serde_json::json;

use crate::backups::files_in;
use crate::loopback::{Effect, Route, World};

/// The exit code, and the lines that are marked as wrong.
fn doctor(world: &World, settings: &[(&str, &str)]) -> (Option<i32>, String) {
    let output = world.command().arg("doctor").envs(settings.iter().copied()).output().unwrap();
    let said = String::from_utf8(output.stdout).unwrap();
    assert_eq!(
        said.lines().filter(|line| !line.starts_with(' ')).count(),
        if said.starts_with("ok") { 7 } else { 6 },
        "{said}"
    );
    assert!(!said.contains("secret"), "{said}");
    (
        output.status.code(),
        said.lines().filter(|line| line.starts_with(['W', ' '])).collect::<Vec<_>>().join("\n"),
    )
}

#[track_caller]
fn finds(world: &World, settings: &[(&str, &str)], cure: &str) {
    let (code, wrong) = doctor(world, settings);
    assert!(code == Some(1) && wrong.contains(cure), "{wrong}");
}

#[test]
fn it_finds_nothing_wrong_with_a_bot_that_runs_and_changes_nothing() {
    let mut world = World::new();
    finds(&world, &[], "Start the bot, which registers them");
    assert_eq!(files_in(world.folder.path()), [""; 0]);
    world.boot();
    assert_eq!(doctor(&world, &[]), (Some(0), String::new()));
    assert!(world.terminate().success());
    let state = || (files_in(world.folder.path()), std::fs::read(world.database_path()).unwrap());
    let before = state();
    assert_eq!(doctor(&world, &[]).0, Some(0));
    assert!(state() == before);
    assert_eq!((world.discord.requests(Route::Register), world.discord.state().identifies), (1, 1));
}

#[test]
fn it_names_a_cure_for_each_fault() {
    let world = World::start();
    finds(&world, &[("DISCORD_GUILD_ID", "my server")], "must be a server's id");
    finds(&world, &[("DISCORD_TOKEN", "")], "DISCORD_TOKEN is not set");
    finds(&world, &[("DISCORD_TOKEN", "old.secret")], "Discord rejected DISCORD_TOKEN");
    finds(&world, &[("DATABASE_PATH", "log")], "not a Sovereign Chess database");
    finds(&world, &[("DATABASE_PATH", "nowhere/chess.db")], "a folder that exists");
    world.discord.fail(Route::Application, Effect::Refuse(503, 0), 1);
    finds(&world, &[], "Check the network");
    world.discord.fail(Route::ReadCommands, Effect::Refuse(403, 50_001), 1);
    finds(&world, &[("DISCORD_GUILD_ID", "500")], "not in the server");

    world.discord.state().refuses_connections = 1;
    finds(&world, &[], "goes through no HTTPS_PROXY");

    let well = world.discord.state().application.clone();
    let defaults = "/integration_types_config/0/oauth2_install_params";
    for (setting, value, cure) in [
        (format!("{defaults}/scopes"), json!(["applications.commands"]), "add the scope `bot`"),
        (format!("{defaults}/permissions"), json!("3072"), "Attach Files"),
        ("/integration_types_config/0".into(), json!({}), "add the scope `bot`"),
        ("/bot_require_code_grant".into(), json!(true), "Code Grant off"),
    ] {
        *world.discord.state().application.pointer_mut(&setting).unwrap() = value;
        finds(&world, &[], cure);
        world.discord.state().application = well.clone();
    }
    world.discord.state().application["interactions_endpoint_url"] = "https://example.com".into();
    finds(&world, &[], "clear Interactions Endpoint URL");
    world.discord.state().commands.iter_mut().find(|it| it["name"] == "challenge").unwrap()["options"].take();
    finds(&world, &[], "not this version's: /challenge.");
}
