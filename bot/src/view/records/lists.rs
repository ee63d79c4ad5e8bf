//! Lists of live and finished games.

use sovereign_data::{Game, Language, Lobby, Player, Reach, Reason, UserId};
use sovereign_rules::{Placing, Side, Variant};

use crate::service::policy::seating;
use crate::service::{Call, Control, GameCommand, Page, Snapshot, available};
use crate::view::action::{Action, GameAction, RecordsAction};
use crate::view::message::{Button, Menu, MenuOption, Message};
use crate::view::play::{Audience, controls, link, status};
use crate::view::{markup, words};

/// Adds Back and Next, if there is more than one page.
pub fn paged<T, A: Into<Action>>(
    message: Message,
    language: Language,
    page: &Page<T>,
    turn_to: impl Fn(u32) -> A,
) -> Message {
    if page.number == 0 && !page.has_more {
        return message;
    }
    let button = |label, number, works| Button::plain(label, turn_to(number)).enabled_if(works);
    message.with_buttons([
        button(t!(language, "button-back"), page.number.saturating_sub(1), page.number > 0),
        button(t!(language, "button-next"), page.number.saturating_add(1), page.has_more),
    ])
}

/// Adds a menu of games. A menu shows its labels as plain text, so it can hold names.
pub fn with_games<'a, A: Into<Action>>(
    message: Message,
    placeholder: String,
    language: Language,
    games: impl Iterator<Item = &'a Game>,
    action: impl Fn(&Game) -> A,
) -> Message {
    let option = |game: &Game| {
        let label = format!(
            "#{} {}",
            game.id,
            lineup(language, game.seats.sides().map(|side| plain_name(language, game, side)))
        );
        MenuOption { label, detail: None, action: action(game).into() }
    };
    let options: Vec<_> = games.map(option).collect();
    if options.is_empty() { message } else { message.with_menu(Menu { placeholder, options, chosen: None }) }
}

/// "A vs B", or all four.
pub fn lineup(language: Language, players: impl Iterator<Item = String>) -> String {
    match &players.collect::<Vec<_>>()[..] {
        [one, two] => t!(language, "versus", one = one.as_str(), two = two.as_str()),
        all => t!(language, "royale-of", players = words::series(language, all.to_vec())),
    }
}

pub fn plain_name(language: Language, game: &Game, side: Side) -> String {
    match game.seats[side].player {
        Player::Person(_) => markup::isolated(&game.seats[side].name),
        _ if game.climb.is_some() || game.is_vote_game() => status::occupant(language, game, side),
        other => words::player(language, other),
    }
}

/// A link to a game's channel.
pub fn place(language: Language, game: &Game) -> String {
    let venue = game.table.venue;
    if venue.is_in_browser() { t!(language, "games-in-browser") } else { markup::link(venue) }
}

fn variant_label(language: Language, game: &Game) -> String {
    if game.variant() == Variant::Royale { t!(language, "royale-label") + " " } else { String::new() }
}

pub fn live_games(call: &Call, page: &Page<Game>) -> Message {
    let language = call.language;
    let line = |game: &Game| {
        let side = game.seats.side_of(call.user).unwrap_or(game.turn());
        let link = place(language, game);
        let other = status::other_names(language, game, side);
        let line = match game.finish {
            Some(finish) => status::result(Audience { language, reader: Some(side) }, game, finish),
            None if let Some(by) = game.begin_by => {
                t!(language, "games-unbegun", other = other, when = markup::countdown(by), link = link)
            }
            None if game.paused_after.is_some() => t!(language, "games-paused", other = other, link = link),
            None if let Some(until) = game.seats[game.turn()].away_until => {
                if game.turn() == side {
                    t!(language, "games-own-away", other = other, until = markup::date(until), link = link)
                } else {
                    t!(
                        language,
                        "games-away",
                        other = status::name(language, game, game.turn()),
                        until = markup::date(until),
                        link = link
                    )
                }
            }
            None if game.turn() == side => t!(language, "games-your-turn", other = other, link = link),
            None if game.tournament.is_some() && seating::missing(game).any(|missing| missing == side) => {
                t!(language, "games-not-turned-up", other = other, link = link)
            }
            None => t!(
                language,
                "games-their-turn",
                other = status::name(language, game, game.turn()),
                link = link
            ),
        };
        let deadline = status::deadline(game).map(|due| format!(" ⏱ {}", markup::countdown(due)));
        format!(
            "- <code>#{}</code> {}{line}{}{}",
            game.id,
            variant_label(language, game),
            deadline.unwrap_or_default(),
            if game.table.reach == Reach::Open { "" } else { " 🔕" }
        )
    };
    let heading =
        if page.items.is_empty() { t!(language, "games-none") } else { t!(language, "games-heading") };
    let note = page
        .items
        .iter()
        .any(|game| game.table.reach != Reach::Open)
        .then(|| t!(language, "games-unreachable"));
    let message =
        Message::private(words::lines([heading].into_iter().chain(page.items.iter().map(line)).chain(note)));
    let live = page.items.iter().filter(|game| game.is_live());
    let message = with_games(message, t!(language, "games-placeholder"), language, live, |game| {
        GameAction::Manage.in_game(game.id)
    });
    paged(message, language, page, RecordsAction::Games)
}

pub fn open_lobbies(call: &Call, lobbies: &[Lobby]) -> String {
    let language = call.language;
    let line = |lobby: &Lobby| {
        let link = markup::link(lobby.venue);
        match lobby.invited {
            _ if !lobby.is_challenge => t!(language, "games-lobby", free = lobby.vacancies(), link = link),
            _ if lobby.host.user != call.user => {
                t!(language, "games-challenged", other = markup::literal(&lobby.host.name), link = link)
            }
            Some(opponent) => t!(language, "games-challenge", other = markup::person(opponent), link = link),
            None => t!(language, "games-challenge-open", link = link),
        }
    };
    let heading = (!lobbies.is_empty()).then(|| t!(language, "games-challenges"));
    words::lines(heading.into_iter().chain(lobbies.iter().map(line)))
}

pub fn ways_to_end(language: Language, snapshot: &Snapshot, side: Side) -> Message {
    use GameCommand::{Abort, Claim, Resign};
    let game = &snapshot.game;
    let endings = available(game, &[side], snapshot.now)
        .into_iter()
        .filter(|control| matches!(control, Control::Command(Claim | Abort(_) | Resign(_))));
    let buttons = endings.map(|control| controls::button(language, game, control));
    let question = t!(
        language,
        "games-end",
        id = game.id.to_string(),
        other = status::other_names(language, game, side)
    );
    let take_up = game
        .is_between_servers()
        .then(|| Button::primary(t!(language, "button-take-up"), GameAction::TakeUp.in_game(game.id)));
    Message::private(question)
        .with_buttons(take_up)
        .with_buttons(buttons.chain(snapshot.has_board.then(|| link::open_button(language, game.id))))
}

pub fn history(call: &Call, user: UserId, page: &Page<Game>) -> Message {
    let language = call.language;
    let line = |game: &Game| {
        let finish = game.finish?;
        let side = game.seats.side_of(user)?;
        let outcome = match (game.placing(side), game.variant()) {
            _ if finish.reason == Reason::DoubleForfeit => "forfeit".to_owned(),
            (Some(Placing::Tie), Variant::TwoPlayer) => "draw".to_owned(),
            (placing, _) => placing.map_or("aborted".to_owned(), |placing| placing.to_string()),
        };
        let other = status::other_names(language, game, side);
        let moves = words::last_move_number(&game.state);
        let line = match (game.variant(), finish.winner.filter(|&winner| winner != side)) {
            (Variant::TwoPlayer, _) => {
                t!(language, "history-line", outcome = outcome, other = other, moves = moves)
            }
            (Variant::Royale, winner) => {
                let won = winner.map(|winner| {
                    t!(language, "royale-history-winner", winner = status::name(language, game, winner))
                });
                t!(language, "royale-history-line", outcome = outcome, other = other, moves = moves)
                    + &won.unwrap_or_default()
            }
        };
        Some(format!(
            "- <code>#{}</code> {} {}{line}",
            game.id,
            markup::date(finish.at),
            variant_label(language, game)
        ))
    };
    let named =
        page.items.first().and_then(|game| Some(status::name(language, game, game.seats.side_of(user)?)));
    let player = named.unwrap_or_else(|| markup::person(user));
    let heading = match (page.items.is_empty(), user == call.user) {
        (true, true) => t!(language, "history-none-own"),
        (true, false) => t!(language, "history-none", player = player),
        (false, true) => t!(language, "history-heading-own"),
        (false, false) => t!(language, "history-heading", player = player),
    };
    let message =
        Message::private(words::lines([heading].into_iter().chain(page.items.iter().filter_map(line))));
    let open = |game: &Game| RecordsAction::Browse(game.id, game.state.turns());
    let message = with_games(message, t!(language, "history-placeholder"), language, page.items.iter(), open);
    paged(message, language, page, |number| RecordsAction::History(user, number))
}
