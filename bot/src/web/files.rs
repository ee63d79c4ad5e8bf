//! The page, its drawings and its words, all from inside the binary.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use axum::Json;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use include_dir::{Dir, include_dir};
use serde::Serialize;
use sovereign_rules::{Bitboard, Color, Piece, Role};
use ts_rs::TS;

use super::client;
use crate::text;
use crate::view::words;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/web/page");

pub async fn index() -> Html<&'static str> {
    static INDEX: LazyLock<String> = LazyLock::new(|| {
        include_str!("../../web/index.html").replace("<!-- drawings -->", &sovereign_render::drawings())
    });
    Html(&INDEX)
}

pub async fn file(Path(name): Path<String>) -> Response {
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        _ => "image/svg+xml",
    };
    match PAGE.get_file(&name) {
        Some(file) => ([(header::CONTENT_TYPE, kind)], file.contents()).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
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

pub async fn words(headers: HeaderMap) -> Json<Words> {
    let language = client::language(&headers);
    let names = |squares: Bitboard| squares.into_iter().map(|square| square.to_string()).collect();
    let pieces = Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| Piece::new(color, role)));
    let color = |color: Color| NamedColor {
        id: color.name(),
        letter: color.letter(),
        name: words::color(language, color),
        squares: names(color.squares()),
    };
    Json(Words {
        labels: text::family(language, "web-").collect(),
        pieces: pieces.map(|piece| (super::json::code(piece), words::piece(language, piece))).collect(),
        colors: Color::ALL.map(color).into(),
        zone: names(Bitboard::PROMOTION_ZONE),
    })
}
