//! What the page does, without a page: requests and event streams over plain sockets.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};

use super::server::PATIENCE;
use super::{Person, Sent, World};

pub const WEB_URL: &str = "https://chess.example.org/play";

#[derive(Clone)]
pub struct Browser {
    pub address: String,
    pub headers: Vec<(&'static str, String)>,
}

pub struct Response {
    pub status: u16,
    pub head: String,
    body: BufReader<TcpStream>,
}

impl World {
    /// Starts the bot with a board, and returns a visitor who has no link.
    pub fn boot_with_board(&mut self) -> Browser {
        let (mut command, earlier) = (self.command(), self.log().len());
        command.env("WEB_URL", WEB_URL).env("WEB_LISTEN", "127.0.0.1:0");
        self.spawn(command);
        self.wait_until_ready();
        self.browser_from_log(earlier, "the board listens on ", ',')
    }

    /// Starts `sovereign-chess web`.
    pub fn boot_local_board(&mut self) -> Browser {
        let (mut command, earlier) = (self.command(), self.log().len());
        command.env_remove("DISCORD_TOKEN").args(["web", "--port", "0"]);
        self.spawn(command);
        let visitor = self.browser_from_log(earlier, "http://", '/');
        visitor.signing_in(self.log()[earlier..].split_once("#key=").unwrap().1.lines().next().unwrap())
    }

    fn browser_from_log(&self, skipped: usize, before: &str, after: char) -> Browser {
        let address = self.discord.wait_for("the board's address", |_| {
            Some(self.log()[skipped..].split_once(before)?.1.split_once(after)?.0.to_owned())
        });
        Browser { headers: vec![("Host", address.clone())], address }
    }
}

impl Sent {
    /// The secret of the link that it offers.
    #[track_caller]
    pub fn secret(&self) -> &str {
        assert!(self.is_private(), "{self}");
        let url = self.components().find_map(|button| button["url"].as_str());
        url.and_then(|url| url.strip_prefix(WEB_URL)?.strip_prefix("/#key="))
            .unwrap_or_else(|| panic!("{self}"))
    }
}

impl Browser {
    pub fn with(&self, name: &'static str, value: &str) -> Self {
        let others = self.headers.iter().filter(|header| header.0 != name).cloned();
        Self { address: self.address.clone(), headers: others.chain([(name, value.to_owned())]).collect() }
    }

    #[track_caller]
    pub fn following(&self, offer: &Sent) -> Self {
        self.signing_in(offer.secret())
    }

    #[track_caller]
    pub fn signing_in(&self, key: &str) -> Self {
        let answer = self.post("api/sign-in", json!({ "key": key }));
        self.with("Cookie", answer.header("set-cookie").split(';').next().unwrap())
    }

    pub fn watching(&self, secret: &Value) -> Self {
        self.with("Authorization", &format!("Bearer {}", secret.as_str().unwrap()))
    }

    /// With the link that Open board gives this person.
    #[track_caller]
    pub fn of(&self, person: &Person, game: u64) -> Self {
        self.following(&person.forge(&format!("board/{game}")))
    }

    pub fn get(&self, path: &str) -> Response {
        self.send("GET", path, "")
    }

    pub fn post(&self, path: &str, body: Value) -> Response {
        self.send("POST", path, &body.to_string())
    }

    /// As HTTP/1.0, so that no body comes in chunks.
    pub fn send(&self, method: &str, path: &str, body: &str) -> Response {
        let mut socket = TcpStream::connect(&self.address).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        let headers: String =
            self.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        let length = body.len();
        let request = format!(
            "{method} /{path} HTTP/1.0\r\n{headers}Content-Type: application/json\r\nContent-Length: {length}\r\n\r\n{body}"
        );
        socket.write_all(request.as_bytes()).unwrap();
        let (mut body, mut head) = (BufReader::new(socket), String::new());
        while body.read_line(&mut head).unwrap() > 2 {}
        Response { status: head[9..12].parse().unwrap(), head, body }
    }

    pub fn watch(&self, game: u64) -> Response {
        self.get(&format!("api/games/{game}/events"))
    }

    #[track_caller]
    pub fn state(&self, game: u64) -> Value {
        self.watch(game).next_state().unwrap()
    }

    /// Does something in a game as it stands now.
    #[track_caller]
    pub fn act(&self, game: u64, mut command: Value) -> Response {
        command["revision"] = self.get(&format!("api/games/{game}/steps/100000")).json()["revision"].take();
        self.post(&format!("api/games/{game}"), command)
    }

    #[track_caller]
    pub fn play(&self, game: u64, text: &str) {
        assert_eq!(self.act(game, json!({ "command": "move", "text": text })).json(), json!({}));
    }
}

impl Response {
    #[track_caller]
    pub fn header(&self, name: &str) -> &str {
        let value = self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "));
        value.unwrap_or_else(|| panic!("no {name} in {}", self.head))
    }

    pub fn text(mut self) -> String {
        let mut text = String::new();
        self.body.read_to_string(&mut text).unwrap();
        text
    }

    #[track_caller]
    pub fn json(self) -> Value {
        let (status, text) = (self.status, self.text());
        assert_eq!(status, 200, "{text}");
        serde_json::from_str(&text).unwrap()
    }

    #[track_caller]
    pub fn refuses(self, status: u16, cause: &str) {
        let (found, text) = (self.status, self.text());
        assert!(found == status && text.contains(cause), "{found}: {text}");
    }

    /// `None` once the stream has ended.
    pub fn next_state(&mut self) -> Option<Value> {
        let lines = self.body.by_ref().lines().map(Result::unwrap);
        let mut lines = lines.inspect(|line| assert!(!line.starts_with(':'), "only a heartbeat came"));
        lines.find_map(|line| Some(serde_json::from_str(line.strip_prefix("data:")?).unwrap()))
    }

    /// Skips to the first state with so many turns played.
    #[track_caller]
    pub fn state_at(&mut self, turns: usize) -> Value {
        std::iter::from_fn(|| self.next_state())
            .find(|state| state["turns"] == turns)
            .expect("an open stream")
    }
}
