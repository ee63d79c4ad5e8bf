//! How long a shard waits after it has lost a connection, and when it gives its session up.

use std::time::Duration;

use crate::discord::api_error::backoff;

/// A connection or a session that has lasted so long counts as a success, and what follows it does not wait.
const STABLE_AFTER: Duration = Duration::from_secs(30);
/// After so many in a row, the address for resumes may itself be what is down. A new session asks for another.
const MOST_FAILED_RESUMES: u32 = 5;
const LONGEST_WAIT_TO_RESUME: Duration = Duration::from_secs(4);
/// At this pace a shard spends 720 of the day's 1,000 identifies.
const LONGEST_WAIT_TO_IDENTIFY: Duration = Duration::from_mins(2);

/// Resumes and logins are counted apart, as only logins are rationed.
#[derive(Default)]
pub struct Backoff {
    short_connections: u32,
    failed_resumes: u32,
    short_sessions: u32,
    /// How long the present session has been connected, in all.
    session_lasted: Duration,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Next {
    Resume(Duration),
    Identify(Duration),
}

impl Backoff {
    /// `ready_for` is `None` for a connection that never became ready.
    pub fn after(&mut self, ready_for: Option<Duration>, can_resume: bool) -> Next {
        self.session_lasted += ready_for.unwrap_or_default();
        self.failed_resumes = if ready_for.is_some() { 0 } else { self.failed_resumes + 1 };
        if ready_for >= Some(STABLE_AFTER) {
            self.short_connections = 0;
        }
        if can_resume && self.failed_resumes < MOST_FAILED_RESUMES {
            let wait = backoff(self.short_connections).min(LONGEST_WAIT_TO_RESUME);
            self.short_connections += 1;
            return Next::Resume(wait);
        }
        let earlier = if self.session_lasted >= STABLE_AFTER { 0 } else { self.short_sessions };
        *self = Self { short_sessions: earlier + 1, ..Self::default() };
        Next::Identify(backoff(earlier).min(LONGEST_WAIT_TO_IDENTIFY))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MOMENT: Option<Duration> = Some(Duration::from_millis(10));

    #[test]
    fn a_day_of_failed_sessions_leaves_identifies_to_spare() {
        let mut backoff = Backoff::default();
        let mut waited = Duration::ZERO;
        let mut identifies = 0;
        while waited < Duration::from_hours(24) {
            let Next::Identify(wait) = backoff.after(MOMENT, false) else { panic!("a resume") };
            waited += wait;
            identifies += 1;
        }
        assert!(identifies < 750, "{identifies}");
    }

    #[test]
    fn quick_resumes_delay_no_login_and_failed_ones_lead_to_one() {
        let mut backoff = Backoff::default();
        let after_many = (0..100).map(|_| backoff.after(MOMENT, true)).last();
        assert_eq!(after_many, Some(Next::Resume(LONGEST_WAIT_TO_RESUME)));
        for _ in 1..MOST_FAILED_RESUMES {
            assert!(matches!(backoff.after(None, true), Next::Resume(_)));
        }
        assert_eq!(backoff.after(None, true), Next::Identify(Duration::from_millis(250)));
    }
}
