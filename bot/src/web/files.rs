//! The page, its drawings and its words, all from inside the binary.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use axum::Json;
use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use include_dir::{Dir, include_dir};
use serde_json::{Value, json};
use sovereign_rules::{Bitboard, Color, Piece, Role, Square};

use super::caller::Visitor;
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
pub async fn words(Visitor { language, .. }: Visitor) -> Json<Value> {
    let pieces = Color::ALL.into_iter().flat_map(|color| Role::ALL.map(|role| Piece::new(color, role)));
    let pieces: BTreeMap<_, _> =
        pieces.map(|piece| (super::json::code(piece), words::piece(language, piece))).collect();
    let color = |color: Color| {
        let squares: Vec<_> = color.squares().into_iter().map(|square| square.to_string()).collect();
        json!({ "id": color.name(), "letter": color.letter(), "name": words::color(language, color), "squares": squares })
    };
    Json(json!({
        "labels": text::family(language, "web-").collect::<BTreeMap<_, _>>(),
        "pieces": pieces,
        "colors": Color::ALL.map(color),
        "zone": Bitboard::PROMOTION_ZONE.into_iter().map(|square: Square| square.to_string()).collect::<Vec<_>>(),
    }))
}
