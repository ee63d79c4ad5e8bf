//! What a server is owed after its tournament has changed, and when.

use std::time::Duration;

use sovereign_data::{Phase, PostKind, Timestamp, Tournament};

use super::{league, rounds};
use crate::service::policy::time_control::is_quick;

/// Changes within this time share one edit of a message.
pub const EDIT_PAUSE: Duration = Duration::from_secs(1);
/// Discord allows few edits of an old message, so the standings are edited no more often than this.
pub const STANDINGS_PAUSE: Duration = Duration::from_secs(10);

pub fn posts_after(before: &Tournament, after: &Tournament, now: Timestamp) -> Vec<(PostKind, Timestamp)> {
    let id = after.id;
    let mut at_once = Vec::new();
    let new_pairings = (0..).zip(&after.pairings).skip(before.pairings.len());
    at_once.extend(
        new_pairings
            .filter(|(_, new)| new.decision.is_none())
            .map(|(number, _)| PostKind::Thread { tournament: id, pairing: number }),
    );
    if !rounds::is_all_at_once(after) {
        at_once.extend(
            (before.round() + 1..=after.round()).map(|round| PostKind::Bye { tournament: id, round }),
        );
    }
    match after.phase {
        unchanged if unchanged == before.phase => {}
        Phase::Finished => {
            at_once.extend([PostKind::Podium { tournament: id }, PostKind::Games { tournament: id }])
        }
        Phase::Canceled if !after.entrants.is_empty() => at_once.push(PostKind::Podium { tournament: id }),
        _ => {}
    }

    let mut posts: Vec<_> = at_once.into_iter().map(|kind| (kind, now)).collect();
    if after.phase == Phase::Running {
        posts.extend(league::next_step(after, now).map(|due| (PostKind::Progress { tournament: id }, due)));
    }
    if rounds::is_stalled(after) {
        let patience =
            if is_quick(after.terms.clock) { Duration::from_mins(15) } else { Duration::from_hours(24) };
        posts.push((PostKind::Stalled { tournament: id }, now + patience));
    }
    let may_edit = after.edited.map_or(now, |edited| edited + STANDINGS_PAUSE);
    posts.push((PostKind::Standings { tournament: id }, may_edit.max(now + EDIT_PAUSE)));
    posts
}
