use crate::loopback::{Effect, Route, World};

#[test]
fn it_creates_the_database_registers_commands_and_prints_an_invite() {
    let world = World::start();
    assert!(world.database_path().exists());
    let permissions = crate::loopback::INVITE_PERMISSIONS;
    assert!(
        world
            .log()
            .contains(&format!("client_id=999&scope=bot+applications.commands&permissions={permissions}\n"))
    );

    let state = world.discord.state();
    assert_eq!(state.command_guild, None);
    let signature = |command: &serde_json::Value| {
        let options = command["options"].as_array().unwrap().iter().map(|option| {
            let values = option["choices"]
                .as_array()
                .unwrap()
                .iter()
                .map(|choice| choice["value"].to_string().replace('"', ""));
            let optional = if option["required"] == true { "" } else { "?" };
            format!(
                " {}{optional}:{}({})",
                option["name"].as_str().unwrap(),
                option["type"],
                values.collect::<Vec<_>>().join("|")
            )
        });
        format!("/{}{}\n", command["name"].as_str().unwrap(), options.collect::<String>().replace("()", ""))
    };
    insta::assert_snapshot!("commands", state.commands.iter().map(signature).collect::<String>());
}

#[test]
fn settings_come_from_a_dot_env_file_as_notepad_saves_it() {
    let mut world = World::new();
    let file = format!(
        "\u{feff}DISCORD_TOKEN = Bot {}\r\nDISCORD_GUILD_ID=\"42\"\r\nDATABASE_PATH=my games.db\r\n",
        crate::loopback::TOKEN
    );
    std::fs::write(world.folder.path().join(".env"), file).unwrap();
    let mut command = world.command();
    command.env_remove("DISCORD_TOKEN").env("RUST_LOG", "trace");
    world.spawn(command);
    world.wait_until_ready();
    assert_eq!(world.discord.state().command_guild, Some(42));
    assert!(world.folder.path().join("my games.db").exists());
}

#[test]
fn a_missing_or_rejected_token_says_how_to_get_one() {
    for (token, refuses_identify, cause) in [
        ("", None, "is not set"),
        ("wrong", None, "rejected"),
        (crate::loopback::TOKEN, Some(4004), "rejected"),
    ] {
        let mut world = World::new();
        world.discord.state().refuses_identify = refuses_identify;
        let mut command = world.command();
        command.env("DISCORD_TOKEN", token);
        world.spawn(command);
        assert_eq!(world.wait_for_exit().code(), Some(1));
        assert!(
            world.log().contains(cause) && world.log().contains("discord.com/developers/applications"),
            "{}",
            world.log()
        );
        assert!(world.discord.state().identifies <= 1);
    }
}

#[test]
fn a_failed_registration_is_tried_again() {
    let mut world = World::new();
    world.discord.fail(Route::Register, Effect::Refuse(500, 0), 1);
    world.discord.fail(Route::Register, Effect::Refuse(429, 0), 1);
    world.boot();
    assert_eq!(world.discord.requests(Route::Register), 3);
}
