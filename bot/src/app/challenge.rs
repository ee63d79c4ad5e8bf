use sovereign_data::ChallengeId;

use super::{App, Handled, announce_after, reply, update};
use crate::service::{Call, Proposal};
use crate::view;

impl App {
    pub fn challenge(&self, call: &Call, proposal: Proposal) -> Handled {
        reply(view::challenge::offer(&self.service.challenge(call, proposal)?))
    }

    pub fn accept(&self, call: &Call, id: ChallengeId) -> Handled {
        let (challenge, news) = self.service.accept(call, id)?;
        announce_after(call, &news, view::challenge::accepted(&challenge, call.user))
    }

    pub fn decline(&self, call: &Call, id: ChallengeId) -> Handled {
        update(view::challenge::removed(&self.service.decline(call, id)?, call.user))
    }

    pub fn withdraw(&self, call: &Call, id: ChallengeId) -> Handled {
        update(view::challenge::removed(&self.service.withdraw(call, id)?, call.user))
    }
}
