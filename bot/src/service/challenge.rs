//! Offering a game, and answering the offer.

use std::time::Duration;

use sovereign_data::{
    Challenge, ChallengeId, First, Language, Player, Seat, Terms, Topic, Transaction, UserId, Venue,
};
use sovereign_rules::{BySide, Position, Record, Side};

use super::change::Change;
use super::{Call, News, Refusal, Result, Service};

const LIFETIME: Duration = Duration::from_hours(24);
const MAX_PENDING: u32 = 50;

/// What a challenger asks for.
#[derive(Clone, Debug)]
pub struct Proposal {
    pub opponent: Option<UserId>,
    pub first: First,
    pub language: Option<Language>,
    pub record: Record,
}

impl Default for Proposal {
    fn default() -> Self {
        Self { opponent: None, first: First::Random, language: None, record: Record::new(Position::start()) }
    }
}

/// A pending challenge.
#[derive(Clone, Debug)]
pub struct Offer {
    pub id: ChallengeId,
    pub challenge: Challenge,
}

impl Service {
    pub fn challenge(&self, call: &Call, proposal: Proposal) -> Result<Offer> {
        if proposal.opponent == Some(call.user) {
            return Err(Refusal::SelfChallenge);
        }
        self.once(call, |tx| {
            if tx.live_game_in(call.venue.channel)?.is_some() {
                return Err(Refusal::ChannelBusy);
            }
            if tx.count_challenges(call.user, call.now)? >= MAX_PENDING {
                return Err(Refusal::TooManyChallenges(MAX_PENDING));
            }
            let challenge = proposal.into_challenge(call);
            Ok(Offer { id: tx.create_challenge(&challenge)?, challenge })
        })
    }

    pub fn accept(&self, call: &Call, id: ChallengeId) -> Result<(Challenge, News)> {
        self.once(call, |tx| {
            let challenge = acceptable(tx, call, id)?;
            tx.delete_challenge(id)?;
            let news =
                start_game(tx, call, call.venue, &challenge, (Player::Person(call.user), call.name.clone()))?;
            Ok((challenge, news))
        })
    }

    /// The opponent turns a challenge down, or the challenger takes it back.
    pub fn decline(&self, call: &Call, id: ChallengeId) -> Result<Challenge> {
        self.remove_challenge(call, id, |challenge| match challenge.opponent {
            None => Err(Refusal::OpenToOthers),
            Some(invited) if invited != call.user => Err(Refusal::NotInvited(invited)),
            Some(_) => Ok(()),
        })
    }

    pub fn withdraw(&self, call: &Call, id: ChallengeId) -> Result<Challenge> {
        self.remove_challenge(call, id, |_| Err(Refusal::NotChallenger))
    }

    fn remove_challenge(
        &self,
        call: &Call,
        id: ChallengeId,
        check_others: impl FnOnce(&Challenge) -> Result<()>,
    ) -> Result<Challenge> {
        self.once(call, |tx| {
            let challenge = pending(tx, call, id)?;
            if challenge.challenger != call.user {
                check_others(&challenge)?;
            }
            tx.delete_challenge(id)?;
            Ok(challenge)
        })
    }
}

impl Proposal {
    pub(super) fn into_challenge(self, call: &Call) -> Challenge {
        let mut terms = Terms::default();
        terms.language = self.language.unwrap_or(call.language);
        let mut challenge =
            Challenge::new(call.venue, call.user, call.name.clone(), self.record, call.now + LIFETIME);
        (challenge.opponent, challenge.first, challenge.terms) = (self.opponent, self.first, terms);
        challenge
    }
}

fn pending(tx: &Transaction, call: &Call, id: ChallengeId) -> Result<Challenge> {
    let is_here = |challenge: &Challenge| challenge.venue.channel == call.venue.channel;
    tx.challenge(id, call.now)?.filter(is_here).ok_or(Refusal::ChallengeGone)
}

fn acceptable(tx: &Transaction, call: &Call, id: ChallengeId) -> Result<Challenge> {
    let challenge = pending(tx, call, id)?;
    match challenge.opponent {
        _ if challenge.challenger == call.user => Err(Refusal::OwnChallenge),
        Some(invited) if invited != call.user => Err(Refusal::NotInvited(invited)),
        _ => Ok(challenge),
    }
}

pub(super) fn start_game(
    tx: &Transaction,
    call: &Call,
    venue: Venue,
    challenge: &Challenge,
    (opponent, name): (Player, String),
) -> Result<News> {
    let clock = challenge.terms.clock;
    let challenger =
        Seat::new(Player::Person(challenge.challenger), challenge.challenger_name.clone(), clock);
    let mut seats = BySide::new(challenger, Seat::new(opponent, name, clock));
    let challenger_is_first = match challenge.first {
        First::Me => true,
        First::Opponent => false,
        First::Random => fastrand::bool(),
    };
    let to_move = challenge.record.game().position().turn();
    if challenger_is_first != (to_move == Side::One) {
        seats.swap();
    }
    let game = tx.create_game(venue, challenge.terms, &challenge.record, seats, call.now)?;
    Change::new(tx, game, call.now).commit((Topic::Start, to_move), Some(call))
}
