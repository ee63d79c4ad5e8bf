//! The pages of `/rules`, on the page.

use serde::Serialize;
use sovereign_rules::Side;
use strum::VariantArray;
use ts_rs::TS;

use super::callers::{Answer, Visitor};
use super::json::frame::Diagram;
use super::json::note::PlainText;
use crate::view::RulePage;

#[derive(Serialize, TS)]
pub struct RuleSection {
    title: String,
    text: String,
    caption: String,
    board: Diagram,
    marked: Vec<String>,
    /// The corners of the part of the board that matters.
    focus: Vec<String>,
}

pub async fn sections(visitor: Visitor) -> Answer<Vec<RuleSection>> {
    let language = visitor.language;
    let plain = PlainText::new(language);
    let section = move |&page: &RulePage| {
        let scene = page.scene();
        let mut board = Diagram::new(&page.picture().0, None, Side::One);
        board.last = scene.last_move.map(|(from, to)| [from.to_string(), to.to_string()]);
        RuleSection {
            title: page.title(language),
            text: plain.say(t!(language, &format!("rules-{page}"))),
            caption: t!(language, &format!("rules-{page}-diagram")),
            board,
            marked: scene.marks.iter().map(|(square, _)| square.to_string()).collect(),
            focus: scene.focus.into_iter().map(|square| square.to_string()).collect(),
        }
    };
    visitor.compute(move || Ok(RulePage::VARIANTS.iter().map(section).collect())).await
}
