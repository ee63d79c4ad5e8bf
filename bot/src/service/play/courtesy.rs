//! Who may challenge whom, and how often.

use std::time::Duration;

use sovereign_data::{Lobby, UserId};

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::refusal::Refusal;
use crate::service::transaction::tx::{Service, Tx};

/// As many as one message can list.
const MOST_BLOCKS: usize = 75;
/// The wait after two challenges that were not accepted. It doubles with each further one.
const FIRST_WAIT: Duration = Duration::from_mins(10);
const LONGEST_WAIT: Duration = Duration::from_hours(7 * 24);
const POSTS_IN_A_ROW: u32 = 10;
const POST_INTERVAL: Duration = Duration::from_mins(1);

impl Service {
    pub fn set_block(&self, call: &Call, other: UserId, is_blocked: bool) -> Result<()> {
        if other == call.user {
            return Err(Refusal::SelfBlock.into());
        }
        self.write_once(call, |tx| {
            tx.set_block(call.user, other, is_blocked)?;
            if tx.blocked_by(call.user)?.len() > MOST_BLOCKS {
                Err(Refusal::TooManyBlocks(MOST_BLOCKS).into())
            } else {
                Ok(())
            }
        })
    }

    pub fn blocked_users(&self, call: &Call) -> Result<Vec<UserId>> {
        self.read(call, |tx| Ok(tx.blocked_by(call.user)?))
    }
}

impl Tx<'_> {
    pub fn has_blocked(&self, user: UserId, other: UserId) -> Result<bool> {
        Ok(self.blocked_by(user)?.contains(&other))
    }

    pub fn takes_challenges_from(&self, user: UserId, challenger: UserId) -> Result<bool> {
        Ok(self.settings(user)?.takes_challenges && !self.has_blocked(user, challenger)?)
    }

    /// Refuses a new challenge, lobby or game that would pester someone, and otherwise counts it.
    pub(super) fn admit_post(&self, call: &Call, lobby: &Lobby) -> Result<()> {
        if let Some(opponent) = lobby.invited {
            self.admit_challenge(call, opponent, lobby)?;
        }
        let Some(guild) = call.venue.guild else { return Ok(()) };
        let whole_at = self.allowance_whole_at(call.user, guild)?.map_or(call.now, |at| at.max(call.now));
        let allowed_from = whole_at - POST_INTERVAL * (POSTS_IN_A_ROW - 1);
        if allowed_from > call.now {
            return Err(Refusal::TooManyPosts(POSTS_IN_A_ROW, allowed_from).into());
        }
        Ok(self.save_allowance(call.user, guild, whole_at + POST_INTERVAL)?)
    }

    fn admit_challenge(&self, call: &Call, opponent: UserId, lobby: &Lobby) -> Result<()> {
        if !self.takes_challenges_from(opponent, call.user)? {
            return Err(Refusal::NotTakingChallenges(opponent).into());
        }
        if let Some(id) = self.open_challenge_between(call.user, opponent, call.now)?
            && let Some(open) = self.lobby(id, call.now)?
        {
            return Err(Refusal::AlreadyChallenged(opponent, open.venue).into());
        }
        if let Some((count @ 2.., closed)) = self.unaccepted_challenges(call.user, opponent)? {
            let again = closed + FIRST_WAIT.saturating_mul(2_u32.saturating_pow(count - 2)).min(LONGEST_WAIT);
            if again > call.now {
                return Err(Refusal::ChallengedTooOften(opponent, again).into());
            }
        }
        Ok(self.count_challenge(call.user, opponent, lobby.expires)?)
    }
}
