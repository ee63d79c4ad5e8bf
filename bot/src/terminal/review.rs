//! A game's review, printed.

use anyhow::{Result, anyhow};
use indicatif::ProgressBar;
use serde_json::json;
use sovereign_data::{Language, Settings, Timestamp};
use sovereign_rules::Record;

use crate::service::Reviewable;
use crate::view::Viewer;
use crate::view::learning::review::summary;
use crate::view::markup::Markup;

const STEPS: f64 = 100.0;

/// The review as text, or as JSON. A bar on the error stream shows the progress, if that is a terminal.
pub fn review(record: Record, as_json: bool) -> Result<String> {
    let subject =
        Reviewable::of_record(record).map_err(|_| anyhow!("only a game for two can be reviewed"))?;
    let bar = ProgressBar::new(STEPS as u64);
    let found = subject.review(|| false, |share| bar.set_position((STEPS * share) as u64));
    bar.finish_and_clear();

    let language = Language::English;
    let told = summary(Viewer::new(language, Settings::default(), None), &found);
    let plain =
        |text: &str| Markup::from(text.to_owned()).plain(language, Timestamp::now(), |_| String::new());
    if !as_json {
        return Ok(plain(&told.text()));
    }
    let mistakes = found.mistakes.iter().zip(&told.entries).map(|(explained, text)| {
        json!({
            "turn": explained.mistake.turn,
            "side": explained.played.side().number(),
            "played": explained.played.act().to_string(),
            "better": explained.better.act().to_string(),
            "text": plain(text),
        })
    });
    let report = json!({
        "story": plain(&told.story),
        "chances": found.chances,
        "turning_point": found.story.turning_point,
        "mistakes": mistakes.collect::<Vec<_>>(),
    });
    Ok(report.to_string())
}
