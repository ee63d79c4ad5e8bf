//! What a player does on the board in the browser. Each deed is the use case that a command or a button would reach.

use serde::Deserialize;
use sovereign_data::{GameId, Match, Revision, UserId};
use sovereign_rules::any::{Side, Turn};

use crate::service::{
    Call, DrawAction, GameVersion, MoveInput, Muster, PlanChange, Played, Refusal, Rematch, Result, Service,
    Target, Verdict,
};

#[derive(Debug, Deserialize)]
#[serde(tag = "deed", rename_all = "kebab-case")]
pub enum Deed {
    /// In canonical notation.
    Move {
        text: String,
        #[serde(default)]
        risked: bool,
    },
    Swap,
    Draw,
    Undo,
    AnswerDraw {
        made: u64,
        accept: bool,
    },
    AnswerTakeback {
        made: u64,
        accept: bool,
    },
    Resign,
    Abort,
    Claim,
    /// The page has seen a clock reach zero.
    Flag,
    Rematch,
    Plan {
        text: String,
    },
    DropPlan {
        place: u8,
    },
}

pub enum Done {
    Yes,
    /// Nothing was played.
    Risky(Turn),
    Started(GameId),
}

/// People who play a game in the browser alone share one screen, and so its user plays for all of them.
pub fn own_sides(game: &Match, user: UserId) -> Vec<Side> {
    let is_own = |player: UserId| player == user || game.venue.is_in_browser();
    game.seats.sides().filter(|&side| game.seats[side].player.user().is_some_and(is_own)).collect()
}

/// `game` is as it stood a moment ago, and `seen` is its revision on the page.
pub fn perform(service: &Service, call: &Call, game: &Match, seen: Revision, deed: Deed) -> Result<Done> {
    let own = own_sides(game, call.user);
    own.first().ok_or(Refusal::NotPlaying)?;
    let version = GameVersion { game: game.id, revision: seen };
    if service.settle(call, Target::Game(game.id))?.is_some() {
        return Ok(Done::Yes);
    }
    // From the side to move on, and so with the one who moved last at the end.
    let people = game.state.position().order_of_play().filter(|side| own.contains(side));
    let calls: Vec<_> = people
        .filter_map(|side| game.seats[side].player.user())
        .map(|user| Call { user, ..call.clone() })
        .collect();
    let (next, at, made_at) = (calls.first().unwrap_or(call), Target::At(version), |made| GameVersion {
        revision: Revision(made),
        ..version
    });
    match deed {
        Deed::Move { text, risked } => {
            let attempt = match (text.parse(), risked) {
                (Ok(chosen), true) => MoveInput::Risked(chosen),
                _ => MoveInput::Typed(text),
            };
            match service.play(next, at, &attempt)? {
                Played::Done(_) => {}
                Played::Risky(_, turn) => return Ok(Done::Risky(turn)),
                Played::Unclear(question) => return Err(question.into_refusal().into()),
            }
        }
        Deed::Swap => drop(service.swap(next, at)?),
        Deed::Draw => {
            service.draw(next, at, None)?;
            for other in calls.iter().skip(1).filter(|_| game.state.draw_claim().is_none()) {
                service.draw(other, Target::Game(game.id), Some(DrawAction::Accept))?;
            }
        }
        Deed::Undo => {
            let (asker, others) = calls.split_last().unwrap_or((call, &[]));
            service.ask_takeback(asker, at)?;
            others
                .iter()
                .try_for_each(|other| service.answer_takeback(other, version, Verdict::Accept).map(drop))?;
        }
        Deed::AnswerDraw { made, accept } => {
            service.answer_draw(
                next,
                made_at(made),
                if accept { DrawAction::Accept } else { DrawAction::Decline },
            )?;
        }
        Deed::AnswerTakeback { made, accept } => {
            service.answer_takeback(
                next,
                made_at(made),
                if accept { Verdict::Accept } else { Verdict::Decline },
            )?;
        }
        // At one screen a second try would be the next player's.
        Deed::Resign => {
            drop(service.resign(next, if calls.len() > 1 { at } else { Target::Around(version) })?)
        }
        Deed::Abort => drop(service.abort(next, Target::Around(version))?),
        Deed::Claim => drop(service.claim_win(next, at)?),
        Deed::Flag => {}
        Deed::Rematch => return rematch(service, call, game),
        Deed::Plan { text } => drop(service.change_plans(next, at, &PlanChange::Add(text))?),
        Deed::DropPlan { place } => drop(service.change_plans(next, at, &PlanChange::Remove(place))?),
    }
    Ok(Done::Yes)
}

fn rematch(service: &Service, call: &Call, game: &Match) -> Result<Done> {
    for seat in own_sides(game, call.user).into_iter().map(|side| &game.seats[side]) {
        let call =
            Call { user: seat.player.user().unwrap_or(call.user), name: seat.name.clone(), ..call.clone() };
        match service.rematch(&call, game.id)? {
            Rematch::Started(news) => return Ok(Done::Started(news.snapshot.game.id)),
            Rematch::Lobby(muster) => match *muster {
                Muster::Started(news) => return Ok(Done::Started(news.snapshot.game.id)),
                Muster::Open(..) | Muster::Closed(_) => {}
            },
            Rematch::Offered(_) => {}
        }
    }
    Ok(Done::Yes)
}
