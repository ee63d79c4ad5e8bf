//! The review of a game or of a pasted record, and a second try at one of its mistakes.

use crate::service::{self, ExplainedMistake, GameReview, Practice, RecordId, Refusal, StudyChange};
use axum::Json;
use axum::extract::Path;
use serde::{Deserialize, Serialize};
use sovereign_data::{GameId, StudyId};
use sovereign_rules::Turn;
use ts_rs::TS;

use super::analysis::{Variation, read_position};
use super::callers::{Answer, SignedIn, Spectator};
use super::json::frame::Frame;
use super::json::note::{self, FollowUp, Note, PlainText, Retry};
use crate::app::learning;
use crate::view::learning::review;
use crate::view::{Commentary, Viewer};

pub async fn of_game(user: Spectator, Path(id): Path<u64>) -> Answer<Note> {
    let is_local = user.site.is_local;
    user.run(move |service, call| {
        let job = learning::review(service, call, RecordId::Game(GameId(id)))?;
        Ok(job.map(move |(viewer, found)| as_note(viewer, &found, is_local)))
    })
    .await
}

#[derive(Deserialize)]
pub struct LineToReview {
    #[serde(flatten)]
    variation: Variation,
    /// The study that is to keep the review.
    study: Option<u64>,
}

pub async fn of_line(
    user: SignedIn,
    Json(LineToReview { variation, study }): Json<LineToReview>,
) -> Answer<Note> {
    let record = variation.replayed_for(&user).await?;
    let acts: Vec<_> = record.acts().iter().map(ToString::to_string).collect();
    let reviewed = user.run(|service, call| {
        Ok(learning::review_record(service, call, record)?
            .map(|(viewer, found)| as_note(viewer, &found, false)))
    });
    let Json(note) = reviewed.await?;
    if let Some(id) = study {
        let kept = StudyChange::KeepReview(serde_json::json!({ "acts": acts, "note": note }).to_string());
        let Json(_) = user.ask(move |service, call| service.change_study(call, StudyId(id), &kept)).await?;
    }
    Ok(Json(note))
}

fn as_note(viewer: Viewer, found: &GameReview, is_local: bool) -> Note {
    let language = viewer.language;
    let plain = found
        .subject
        .game
        .as_ref()
        .map_or(PlainText::new(language), |game| PlainText::about(language, game, is_local));
    let review::Summary { story, entries, closing } = review::summary(viewer, found);
    let mut note = plain.note(Commentary::new(story, None));
    note.closing = closing.into_iter().map(|line| plain.say(line)).collect();
    note.further.extend(entries.into_iter().zip(&found.mistakes).map(|(entry, explained)| FollowUp {
        label: plain.say(entry),
        note: plain.note(review::mistake(viewer, &found.subject, explained)),
        turns: Some(explained.mistake.turn - 1),
        glyph: Some(glyph(explained)),
        retry: Some(Retry::new(&explained.played, explained.better.act())),
    }));
    note.shares = found.chances.iter().map(|share| (share * 1e3).round() / 1e3).collect();
    note.practice = review::practice(language, found).map(|(label, practice)| match practice {
        Practice::Lesson(name) => note::Practice { label, kind: "lesson", name: name.to_owned() },
        Practice::Puzzles(theme) => note::Practice { label, kind: "puzzle", name: theme.to_string() },
    });
    note
}

fn glyph(explained: &ExplainedMistake) -> &'static str {
    /// What a blunder costs at least, of a point.
    const BLUNDER: f64 = 0.3;
    if explained.cost >= Some(BLUNDER) { "??" } else { "?" }
}

#[derive(Deserialize)]
pub struct SecondTry {
    fen: String,
    better: String,
    /// With no move, it asks for the solution.
    text: Option<String>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RetryVerdict {
    is_good: bool,
    note: Note,
    frame: Frame,
}

pub async fn try_again(user: SignedIn, Json(tried): Json<SecondTry>) -> Answer<RetryVerdict> {
    let language = user.call.language;
    let Some(text) = tried.text else {
        let solve = move || {
            let position = read_position(&tried.fen)?;
            let better = Turn::new(&position, position.read_move(&tried.better).map_err(Refusal::Move)?)?;
            Ok(RetryVerdict {
                is_good: false,
                note: PlainText::new(language).note(review::retry_solution(language, &better)),
                frame: Frame::without_players(language, better.after(), Some(&better), false),
            })
        };
        return user.compute(solve).await;
    };
    let show = move |verdict: service::RetryVerdict| RetryVerdict {
        is_good: verdict.is_good,
        note: PlainText::new(language).note(review::retry_verdict(language, &verdict)),
        frame: Frame::without_players(language, verdict.tried.after(), Some(&verdict.tried), false),
    };
    user.run(move |service, call| {
        let position = read_position(&tried.fen)?;
        let read_move = |text| position.read_move(text).map_err(Refusal::Move);
        let played = read_move(&text)?;
        let better = read_move(&tried.better)?;
        Ok(learning::try_again(service, call, position, played, better)?.map(show))
    })
    .await
}
