//! What happened in a game and left no mark on its board, in words for one reader.

use sovereign_data::{Game, Remark};

use super::audience::Audience;
use super::status;
use crate::view::words;

pub fn remark(audience: Audience, game: &Game, remark: Remark) -> String {
    let player = status::player(audience, game, remark.side);
    let you = audience.addresses(remark.side).to_string();
    words::capitalized(t!(audience.language, &format!("remark-{}", remark.kind), player = player, you = you))
}
