//! A game's record: stepped through, as a file, or as an animation.

use crate::view::play::{Audience, controls, parts, status};
use sovereign_data::{Game, GameId, Language};
use sovereign_render::Scene;
use sovereign_rules::{Pgn, Placing, Position, Record, Side, Study, Variant};

use super::lists;
use crate::service::policy::openings::Opening;
use crate::service::{FullRecord, RecordId, available};
use crate::view::action::RecordsAction;
use crate::view::club::{arbiter, names};
use crate::view::markup::Markup;
use crate::view::message::{Button, Message};
use crate::view::viewer::Viewer;
use crate::view::words;

/// Discord's limit for a file.
pub const MAX_FILE_BYTES: usize = 10 << 20;
const RULINGS_SHOWN: usize = 5;

fn title(audience: impl Into<Audience>, game: &Game) -> String {
    let audience = audience.into();
    let player = |side| {
        format!("{} {}", words::emblem(side), words::capitalized(status::seated(audience, game, side)))
    };
    format!("<code>#{}</code> {}", game.id, lists::lineup(audience.language, game.seats.sides().map(player)))
}

pub fn game_at(viewer: Viewer, FullRecord { game, record, rulings, .. }: &FullRecord, turn: u32) -> Message {
    let latest = &rulings[rulings.len().saturating_sub(RULINGS_SHOWN)..];
    let rulings = words::lines(latest.iter().map(|ruled| arbiter::in_record(viewer.language, game, ruled)));
    let message = stepper(viewer, game.id, record, turn, game.finish.map(|_| game.placings()));
    let finish = if turn >= record.game().turns() { game.finish } else { None };
    let result = finish.map(|finish| status::result(viewer, game, finish));
    message.between(words::lines([result.unwrap_or_default(), title(viewer, game)]), rulings).with_buttons(
        available(game, &[], game.started)
            .into_iter()
            .map(|review| controls::button(viewer.language, game, review)),
    )
}

/// A record's Result tag, in words.
pub fn stated_result(language: Language, start: &Position, result: &str) -> String {
    let placings = match result {
        "1-0" => "win-loss",
        "0-1" => "loss-win",
        "0-0" => return t!(language, "import-forfeit"),
        "1/2-1/2" => return t!(language, "import-draw"),
        of_four => of_four,
    };
    let placed = |(side, placing): (Side, &str)| {
        t!(language, "import-placing", side = words::side(language, start, side), placing = placing)
    };
    words::series(language, start.sides().zip(placings.split('-')).map(placed))
}

fn stepper(
    viewer: Viewer,
    source: GameId,
    record: &Record,
    turn: u32,
    placings: Option<Vec<Placing>>,
) -> Message {
    let language = viewer.language;
    let last = record.game().turns();
    let turn = turn.min(last);
    let played = turn.checked_sub(1).and_then(|index| record.turns().nth(index as usize));
    let moves = words::last_move_number(record.game());
    let (text, mut scene) = match &played {
        Some(played) => {
            let number = words::move_number(played);
            let told = words::told(language, played);
            (t!(language, "step-turn", number = number, last = moves, told = told), Scene::after(played))
        }
        None => (t!(language, "step-start", last = moves), Scene::new(record.start())),
    };
    if turn == last
        && let Some(placings) = placings
    {
        scene = scene.finished(&placings);
    }
    let steps = [
        (t!(language, "button-first"), 0),
        (t!(language, "button-back"), turn.saturating_sub(1)),
        (t!(language, "button-next"), last.min(turn + 1)),
        (t!(language, "button-last"), last),
    ];
    let buttons = (0..).zip(steps).map(|(slot, (label, to))| {
        Button::plain(label, RecordsAction::Step(RecordId::Game(source), to, slot)).enabled_if(to != turn)
    });
    parts::attach(Message::private(text), scene, viewer).with_buttons(buttons)
}

pub fn export(language: Language, full_record: FullRecord) -> Message {
    let message = Message::public(title(language, &full_record.game));
    let name = format!("sovereign-chess-{}.pgn", full_record.game.id);
    message.with_file(name, t!(language, "alt-export"), pgn(full_record).to_string().into_bytes())
}

pub fn pgn(FullRecord { ref game, record, rulings, tournament_round }: FullRecord) -> Pgn {
    let placings: Option<Vec<_>> = game.seats.sides().map(|side| game.placing(side)).collect();
    let result = match placings.as_deref() {
        None => "*".to_owned(),
        Some([Placing::Win, _]) => "1-0".to_owned(),
        Some([_, Placing::Win]) => "0-1".to_owned(),
        Some([Placing::Loss, Placing::Loss]) => "0-0".to_owned(),
        Some([_, _]) => "1/2-1/2".to_owned(),
        Some(all) => all.iter().map(Placing::to_string).collect::<Vec<_>>().join("-"),
    };
    let (variant, seats): (_, &[_]) = match game.variant() {
        Variant::TwoPlayer => ("Sovereign Chess", &["White", "Black"]),
        Variant::Royale => ("Sovereign Chess Royale", &["White", "Ash", "Slate", "Black"]),
    };
    let players = game
        .seats
        .sides()
        .zip(seats)
        .map(|(side, &tag)| (tag, lists::plain_name(Language::English, game, side)));
    let date = jiff::Timestamp::from_millisecond(game.started.0).unwrap_or_default().strftime("%Y.%m.%d");
    let (event, round) = match tournament_round {
        Some((tournament, round)) => (names::plain_title(Language::English, &tournament), round.to_string()),
        None => (if game.terms.rated { "Rated game" } else { "Casual game" }.to_owned(), "-".to_owned()),
    };
    let heading =
        [("Event", event), ("Site", "Discord".to_owned()), ("Date", date.to_string()), ("Round", round)];
    let ending = [
        ("Result", result),
        ("Variant", variant.to_owned()),
        ("TimeControl", game.terms.clock.to_string()),
        ("Termination", game.finish.map_or("unterminated".to_owned(), |finish| finish.reason.to_string())),
    ];
    let opening = game
        .opening
        .as_deref()
        .and_then(Opening::named)
        .map(|opening| ("Opening", words::opening(Language::English, opening)));
    let tags = heading
        .into_iter()
        .chain(players)
        .chain(ending)
        .chain(opening)
        .map(|(name, value)| (name.to_owned(), value));
    let rulings = (1..).zip(&rulings).map(|(number, ruled)| {
        let told = Markup::from(arbiter::in_record(Language::English, game, ruled));
        (format!("Ruling{number}"), told.plain(Language::English, game.started, |_| String::new()))
    });
    Pgn { tags: tags.chain(rulings).collect(), record }
}

pub fn replay(viewer: Viewer, game: &Game, record: &Record) -> Message {
    let name = format!("sovereign-chess-{}.gif", game.id);
    animation(viewer, title(viewer.language, game), name, record, &game.placings())
}

pub fn animation(
    viewer: Viewer,
    title: String,
    name: String,
    record: &Record,
    placings: &[Placing],
) -> Message {
    let gif = sovereign_render::animate(record, placings, viewer.view, MAX_FILE_BYTES);
    let alt = t!(viewer.language, "alt-replay", moves = words::last_move_number(record.game()));
    Message::public(title).with_file(name, alt, gif)
}

/// One file of all that a user has, which holds the records in `range` of `count`.
pub fn archive(language: Language, text: String, range: std::ops::Range<usize>, count: usize) -> Message {
    if count == 0 {
        return Message::private(t!(language, "archive-empty"));
    }
    let next = (range.end < count).then(|| {
        Button::primary(t!(language, "button-next-part"), RecordsAction::ExportAll(range.end as u32))
    });
    Message::private(t!(language, "archive", first = range.start + 1, last = range.end, count = count))
        .with_file(
            format!("sovereign-chess-all-{}-{}.pgn", range.start + 1, range.end),
            t!(language, "alt-export"),
            text.into_bytes(),
        )
        .with_buttons(next)
}

/// How a record says that its game has ended for each side: by the rules, or else by its Result tag.
pub fn placings_of(game: &Pgn) -> Vec<Placing> {
    let mut concluded = Study::from(game);
    concluded.conclude();
    let result = concluded.tags.iter().find(|(name, _)| name == "Result").map_or("", |(_, value)| value);
    let named = |name: &str| Placing::ALL.into_iter().find(|placing| placing.to_string() == name);
    match result {
        "1-0" => vec![Placing::Win, Placing::Loss],
        "0-1" => vec![Placing::Loss, Placing::Win],
        "0-0" => vec![Placing::Loss; 2],
        "1/2-1/2" => vec![Placing::Tie; 2],
        of_four => of_four.split('-').filter_map(named).collect(),
    }
}
