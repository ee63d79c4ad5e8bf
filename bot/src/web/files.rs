//! The page, its drawings and its words, all from inside the binary.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use axum::Json;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use include_dir::{Dir, include_dir};
use serde::Serialize;
use sha2::{Digest, Sha256};
use sovereign_data::Language;
use sovereign_rules::{Bitboard, Color, Piece, Role};
use strum::VariantArray;
use ts_rs::TS;

use crate::text;
use crate::view::words;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/web/page");

const INDEX: &str = include_str!("../../web/index.html");
/// Families of labels that only some screens load, so that a game opens sooner.
const FURTHER_LABELS: [&str; 2] = ["homepage-", "study-"];
const FOREVER: &str = "max-age=31536000, immutable";

/// Stands for all of the page's files and words. It is part of their addresses, so a browser can keep them for good, and
/// never runs those of two releases together.
pub static VERSION: LazyLock<String> = LazyLock::new(|| {
    fn add(hasher: &mut Sha256, folder: &Dir) {
        folder.files().for_each(|file| hasher.update(file.contents()));
        folder.dirs().for_each(|inner| add(hasher, inner));
    }
    let mut hasher = Sha256::new().chain_update(INDEX).chain_update(sovereign_render::drawings());
    add(&mut hasher, &PAGE);
    for &language in Language::VARIANTS {
        for family in FURTHER_LABELS.into_iter().chain(["web-"]) {
            text::family(language, family).for_each(|(_, label)| hasher.update(label));
        }
    }
    BASE64_URL_SAFE_NO_PAD.encode(&hasher.finalize()[..6])
});

/// A browser asks each time whether this has changed, as it names the version of all the rest.
pub async fn index(headers: HeaderMap) -> Response {
    static PAGE: LazyLock<String> = LazyLock::new(|| {
        INDEX.replace("<!-- drawings -->", &sovereign_render::drawings()).replace("VERSION", &VERSION)
    });
    let tag = format!("W/\"{}\"", *VERSION);
    let is_known = headers.get(header::IF_NONE_MATCH).is_some_and(|known| *known == *tag);
    let caching = [(header::ETAG, tag), (header::CACHE_CONTROL, "no-cache".to_owned())];
    if is_known {
        (StatusCode::NOT_MODIFIED, caching).into_response()
    } else {
        (caching, Html(PAGE.as_str())).into_response()
    }
}

pub async fn versioned(Path((version, name)): Path<(String, String)>) -> Response {
    let found = (version == *VERSION).then(|| labels(&name).or_else(|| find(&name))).flatten();
    found.map_or(StatusCode::NOT_FOUND.into_response(), |found| {
        ([(header::CACHE_CONTROL, FOREVER)], found).into_response()
    })
}

/// Such as `words/en`, or for a further family `words/study-en`.
fn labels(name: &str) -> Option<Response> {
    let name = name.strip_prefix("words/")?;
    for family in FURTHER_LABELS {
        if let Some(code) = name.strip_prefix(family) {
            return Some(Json(BTreeMap::from_iter(text::family(code.parse().ok()?, family))).into_response());
        }
    }
    Some(Json(Words::new(name.parse().ok()?)).into_response())
}

fn find(name: &str) -> Option<Response> {
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript",
        Some("css") => "text/css; charset=utf-8",
        _ => "image/svg+xml",
    };
    Some(
        ([(header::CONTENT_TYPE, kind)], without_comments(PAGE.get_file(name)?.contents_utf8()?))
            .into_response(),
    )
}

/// Leaves out the indentation, and the lines that hold only a comment. Those are a third of the page's weight.
fn without_comments(source: &str) -> String {
    let is_comment = |line: &str| {
        line.starts_with("//")
            || line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len())
    };
    let mut is_inside = false;
    let mut kept = String::new();
    for line in source.lines().map(str::trim) {
        if is_inside || is_comment(line) {
            is_inside = !line.starts_with("//") && !line.ends_with("*/");
        } else {
            kept += line;
        }
        kept.push('\n');
    }
    kept
}

/// All that the page says of its own, and what is printed on the board.
#[derive(Serialize, TS)]
pub struct Words {
    #[ts(type = "Record<string, string>")]
    labels: BTreeMap<&'static str, String>,
    #[ts(type = "Record<string, string>")]
    pieces: BTreeMap<String, String>,
    colors: Vec<NamedColor>,
    /// The squares on which a pawn is promoted.
    zone: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct NamedColor {
    id: &'static str,
    letter: char,
    name: String,
    squares: Vec<String>,
}

impl Words {
    fn new(language: Language) -> Self {
        let names = |squares: Bitboard| squares.into_iter().map(|square| square.to_string()).collect();
        let pieces = Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| Piece::new(color, role)));
        let color = |color: Color| NamedColor {
            id: color.name(),
            letter: color.letter(),
            name: words::color(language, color),
            squares: names(color.squares()),
        };
        Self {
            labels: text::family(language, "web-").collect(),
            pieces: pieces.map(|piece| (super::json::code(piece), words::piece(language, piece))).collect(),
            colors: Color::ALL.map(color).into(),
            zone: names(Bitboard::PROMOTION_ZONE),
        }
    }
}
