//! Programs may rely on the released routes: each still takes the same request, and answers with the same fields.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::game_to_checkmate;
use crate::loopback::{Browser, World};

/// Each line is a route, the path of a field in its answer, and that field's type. Never edit it.
const RELEASED: &str = include_str!("second_release/routes.txt");

/// The fields that have been seen in answers, as the lines of `RELEASED`.
#[derive(Default)]
struct Fields(BTreeSet<String>);

impl Fields {
    fn note(&mut self, route: &str, answer: Value) -> Value {
        self.walk(format!("{route} "), &answer);
        answer
    }

    fn walk(&mut self, path: String, value: &Value) {
        let kind = match value {
            Value::Null => return,
            Value::Bool(_) => "boolean",
            Value::Number(_) => "number",
            Value::String(_) => "string",
            Value::Array(items) => return items.iter().for_each(|item| self.walk(format!("{path}[]"), item)),
            // A frame is the same in every route, and these two are keyed by message and by piece.
            Value::Object(fields) => {
                let path = if path.ends_with(".frame") { self.frame_at(&path) } else { path };
                let is_map = path.ends_with(".labels") || path.ends_with(".pieces");
                let name = |key| if is_map { "*" } else { key };
                return fields
                    .iter()
                    .for_each(|(key, field)| self.walk(format!("{path}.{}", name(key)), field));
            }
        };
        self.0.insert(format!("{path} {kind}"));
    }

    fn frame_at(&mut self, path: &str) -> String {
        self.0.insert(format!("{path} frame"));
        "frame ".to_owned()
    }

    fn get(&mut self, page: &Browser, path: &str) -> Value {
        self.note(&format!("GET {}", without_numbers(path)), page.get(path).json())
    }

    fn post(&mut self, page: &Browser, path: &str, body: Value) -> Value {
        self.note(&format!("POST {}", without_numbers(path)), page.post(path, body).json())
    }

    /// Acts in a game, and notes the answer and the state that follows.
    fn act(&mut self, page: &Browser, game: u64, command: Value) -> Value {
        self.note("POST api/games/N", page.act(game, command).json());
        self.note("GET api/games/N/events", page.state(game))
    }
}

fn without_numbers(path: &str) -> String {
    let parts = path.split('/').map(|part| if part.parse::<u64>().is_ok() { "N" } else { part });
    parts.collect::<Vec<_>>().join("/")
}

#[test]
fn every_released_route_keeps_its_fields() {
    let mut world = World::new();
    let visitor = world.boot_with_board();
    let mut fields = Fields::default();
    a_game_between_people(&mut fields, &world, &visitor);
    let student = visitor.following(&world.person(1).slash("analyze", json!({ "game": 1 })));
    games_against_the_computer(&mut fields, &student);
    lessons_and_puzzles(&mut fields, &student);
    analysis(&mut fields, &student);
    fields.get(&student, "api/session");
    assert_eq!(student.send("DELETE", "api/session", "").json(), Value::Null);
    fields.note("a refusal", serde_json::from_str(&student.get("api/session").text()).unwrap());

    let missing: Vec<_> = RELEASED.lines().filter(|&line| !fields.0.contains(line)).collect();
    assert!(missing.is_empty(), "{missing:#?}");
}

fn a_game_between_people(fields: &mut Fields, world: &World, visitor: &Browser) {
    let (alice, bob) = world.game(json!({ "clock": "30+20" }));
    let (alices, bobs) = (visitor.of(&alice, 1), visitor.of(&bob, 1));
    fields.get(&alices, "api/session");
    assert_eq!(alices.post("api/games/1/presence", json!({ "visible": true })).json(), Value::Null);
    let moves = game_to_checkmate();
    fields.act(&alices, 1, json!({ "deed": "move", "text": moves[0] }));
    assert_eq!(fields.act(&bobs, 1, json!({ "deed": "swap" }))["own"], json!([1]));
    for (ask, answer, accept) in [("draw", "answer-draw", false), ("undo", "answer-takeback", true)] {
        let made = fields.act(&bobs, 1, json!({ "deed": ask }))["offers"][0]["made"].take();
        let state = fields.act(&alices, 1, json!({ "deed": answer, "made": made, "accept": accept }));
        assert_eq!(state["offers"], json!([]));
    }
    let line = moves[1..3].join(" ");
    assert!(fields.act(&alices, 1, json!({ "deed": "plan", "text": line }))["plans"][0].is_string());
    assert_eq!(fields.act(&alices, 1, json!({ "deed": "drop-plan", "place": 0 }))["plans"], json!([]));
    alices.act(1, json!({ "deed": "claim" })).refuses(422, "");
    assert_eq!(fields.act(&alices, 1, json!({ "deed": "flag" }))["isLive"], true);
    bob.alternate(&alice, &moves[1..].join(" "));
    fields.get(&alices, "api/games/1/record");
    fields.post(&alices, "api/games/1/review", json!({}));
    fields.act(&alices, 1, json!({ "deed": "rematch" }));
    fields.act(&bobs, 1, json!({ "deed": "rematch" }));
    assert_eq!(fields.act(&visitor.of(&bob, 2), 2, json!({ "deed": "abort" }))["isLive"], false);
}

fn games_against_the_computer(fields: &mut Fields, student: &Browser) {
    fields.post(student, "api/games", json!({ "fen": "", "level": 1, "first": "me", "clock": "5+5" }));
    fields.post(student, "api/games/3/hint", json!({}));
    assert_eq!(fields.act(student, 3, json!({ "deed": "resign" }))["isLive"], false);

    let pinned = "royale 7bk8/16/16/16/16/16/16/ak15/15sk/16/16/16/8bq7/16/8wr7/8wk7 1 w a s b - 0";
    fields.post(student, "api/games", json!({ "fen": pinned, "level": 1 }));
    assert_eq!(fields.act(student, 4, json!({ "deed": "move", "text": "i2h2" }))["turns"], 0);
    assert_ne!(fields.act(student, 4, json!({ "deed": "move", "text": "i2h2", "risked": true }))["turns"], 0);
}

fn lessons_and_puzzles(fields: &mut Fields, student: &Browser) {
    for lesson in ["api/lessons/coup", "api/lessons/chains"] {
        fields.get(student, lesson);
    }
    fields.post(student, "api/lessons/chains", json!({ "text": "n6l5" }));
    fields.post(student, "api/puzzles", json!({ "theme": "mate" }));
    let mate_in_two = "api/puzzles/2042649343";
    for (step, text) in [(0, json!("k11d4")), (1, json!("k8i6")), (0, json!("k8i6")), (0, Value::Null)] {
        fields.post(student, mate_in_two, json!({ "step": step, "text": text }));
    }
}

fn analysis(fields: &mut Fields, student: &Browser) {
    fields.get(student, "api/words");
    fields.post(student, "api/line", json!({ "start": "", "acts": ["e2e4"] }));
    let cornered = "royale 7bk8/16/16/16/16/16/16/ak15/15sk/16/16/16/16/1bq14/16/wk15 1 w a s b - 0";
    fields.post(student, "api/line", json!({ "start": cornered }));
    fields.post(student, "api/read", json!({ "text": "1. e4 e13" }));
    let pieces = json!({ "a1": "wk", "p16": "bk", "c3": "wr", "c9": "br" });
    let setup = json!({ "pieces": pieces, "turn": 1, "owned": ["w", "b"], "castling": false });
    let fen = fields.post(student, "api/setup", setup)["fen"].take();
    fields.post(student, "api/threats", json!({ "fen": fen, "side": 1 }));
    fields.post(student, "api/engine", json!({ "start": fen, "acts": [] }));
}
