//! The one policy for what has failed: the wait doubles from a second, until the attempts are used up.

use std::time::Duration;

use sovereign_data::Timestamp;

use crate::service::transaction::claims::Owed;

/// Returns when to try again after an attempt has failed at `now`, or `None` if the item is to be given up.
pub fn next_attempt(owed: &Owed, now: Timestamp) -> Option<Timestamp> {
    let (earlier_failures, most_attempts) = match owed {
        // For nine hours. The newest announcement counts, so that it does not wait out what went wrong before it.
        Owed::News(news) => (news.announcements.last().map_or(0, |newest| newest.attempts), 16),
        // For half an hour, since a tournament's round may be waiting.
        Owed::ClubPost(post) => (post.attempts, 12),
        Owed::Cleanup(cleanup) => (cleanup.attempts, 4),
    };
    (earlier_failures < most_attempts - 1).then(|| now + Duration::from_secs(1 << earlier_failures))
}
