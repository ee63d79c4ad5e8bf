use sovereign_data::{ChallengeId, ChannelId, GameId};
use sovereign_engine::Level;

use super::{Answer, App, Handled, announce_after, reply, update};
use crate::service::{Call, Proposal};
use crate::view;

impl App {
    pub fn challenge(&self, call: &Call, proposal: Proposal) -> Handled {
        reply(view::challenge::offer(&self.service.challenge(call, proposal)?))
    }

    pub fn accept(&self, call: &Call, id: ChallengeId) -> Handled {
        let challenge = self.service.acceptable(call, id)?;
        if !challenge.in_thread {
            return self.start(call, id, None);
        }
        let name =
            t!(challenge.terms.language, "versus", one = challenge.challenger_name, two = call.name.as_str());
        Ok(Answer::Thread {
            name,
            then: Box::new(move |app, call, thread| app.start(call, id, Some(thread))),
        }
        .into())
    }

    fn start(&self, call: &Call, id: ChallengeId, thread: Option<ChannelId>) -> Handled {
        let (challenge, news) = self.service.accept(call, id, thread)?;
        announce_after(call, &news, view::challenge::accepted(&challenge, call.user, thread))
    }

    pub fn rematch(&self, call: &Call, game: GameId) -> Handled {
        let (proposal, opponent) = self.service.rematch(call, game)?;
        match opponent.level().and_then(Level::new) {
            Some(level) => self.computer(call, proposal, level),
            None => self.challenge(call, proposal),
        }
    }

    pub fn decline(&self, call: &Call, id: ChallengeId) -> Handled {
        update(view::challenge::removed(&self.service.decline(call, id)?, call.user))
    }

    pub fn withdraw(&self, call: &Call, id: ChallengeId) -> Handled {
        update(view::challenge::removed(&self.service.withdraw(call, id)?, call.user))
    }
}
