//! Offering a game, and answering the offer.

use std::time::Duration;

use sovereign_data::{
    Challenge, ChallengeId, ChannelId, Clock, First, GameId, Language, Player, Seat, Terms, Topic,
    Transaction, UserId, Venue,
};
use sovereign_rules::{BySide, Position, Record, Side};

use super::change::Change;
use super::{Call, News, Refusal, Result, Service, in_time};

const LIFETIME: Duration = Duration::from_hours(24);
const MAX_PENDING: u32 = 50;
const MAX_LIVE_GAMES: usize = 200;

/// What a challenger asks for.
#[derive(Clone, Debug)]
pub struct Proposal {
    pub opponent: Option<UserId>,
    pub first: First,
    pub language: Option<Language>,
    pub clock: Clock,
    /// Only a wish: not every game can be rated.
    pub rated: bool,
    pub in_thread: bool,
    pub record: Record,
}

impl Default for Proposal {
    fn default() -> Self {
        Self {
            opponent: None,
            first: First::Random,
            language: None,
            clock: Clock::None,
            rated: true,
            in_thread: false,
            record: Record::new(Position::start()),
        }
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
            proposal.check(tx, call)?;
            if tx.count_challenges(call.user, call.now)? >= MAX_PENDING {
                return Err(Refusal::TooManyChallenges(MAX_PENDING));
            }
            let challenge = proposal.into_challenge(call);
            Ok(Offer { id: tx.create_challenge(&challenge)?, challenge })
        })
    }

    /// The challenge, if the caller could accept it.
    pub fn acceptable(&self, call: &Call, id: ChallengeId) -> Result<Challenge> {
        self.store.read(|tx| acceptable(tx, call, id))
    }

    /// Starts the game, in `thread` if one was opened for it.
    pub fn accept(
        &self,
        call: &Call,
        id: ChallengeId,
        thread: Option<ChannelId>,
    ) -> Result<(Challenge, News)> {
        self.once(call, |tx| {
            let challenge = acceptable(tx, call, id)?;
            tx.delete_challenge(id)?;
            let news =
                start_game(tx, call, thread, &challenge, (Player::Person(call.user), call.name.clone()))?;
            Ok((challenge, news))
        })
    }

    /// The same game again with the sides changed, and against whom.
    pub fn rematch(&self, call: &Call, id: GameId) -> Result<(Proposal, Player)> {
        let (game, record) = self.recorded_game(call, Some(id))?;
        let side = game.side_of(call.user).ok_or(Refusal::NotPlaying)?;
        let opponent = game.seats[!side].player;
        if game.ending.is_none() || opponent == Player::Forgotten {
            return Err(Refusal::NoRematch);
        }
        let proposal = Proposal {
            opponent: opponent.user(),
            first: if side == record.start().turn() { First::Opponent } else { First::Me },
            language: Some(game.terms.language),
            clock: game.terms.clock,
            rated: game.terms.rated,
            in_thread: false,
            record: Record::new(record.start().clone()),
        };
        Ok((proposal, opponent))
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
    /// Whether such a game could start from here.
    pub(super) fn check(&self, tx: &Transaction, call: &Call) -> Result<()> {
        if self.record.game().outcome().is_some() {
            return Err(Refusal::PositionOver);
        }
        require_room(tx, call.user)?;
        if self.in_thread {
            return if call.can_open_thread { Ok(()) } else { Err(Refusal::NoThread) };
        }
        let Some(live) = tx.live_game_in(call.venue.channel)? else { return Ok(()) };
        tx.game(live)?.map(|game| in_time(game, call)).transpose()?;
        Err(Refusal::ChannelBusy)
    }

    pub(super) fn into_challenge(self, call: &Call) -> Challenge {
        let mut terms = Terms::default();
        (terms.language, terms.clock) = (self.language.unwrap_or(call.language), self.clock);
        terms.rated =
            self.rated && call.venue.guild.is_some() && self.record == Record::new(Position::start());
        let mut challenge =
            Challenge::new(call.venue, call.user, call.name.clone(), self.record, call.now + LIFETIME);
        (challenge.opponent, challenge.first, challenge.terms) = (self.opponent, self.first, terms);
        challenge.in_thread = self.in_thread;
        challenge
    }
}

fn require_room(tx: &Transaction, user: UserId) -> Result<()> {
    if tx.live_games_of(user)?.len() < MAX_LIVE_GAMES {
        Ok(())
    } else {
        Err(Refusal::TooManyGames(MAX_LIVE_GAMES))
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
        _ => require_room(tx, call.user).and(Ok(challenge)),
    }
}

pub(super) fn start_game(
    tx: &Transaction,
    call: &Call,
    thread: Option<ChannelId>,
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
    let venue = Venue { channel: thread.unwrap_or(call.venue.channel), ..call.venue };
    let game = tx.create_game(venue, challenge.terms, &challenge.record, seats, call.now)?;
    Change::new(tx, game, call.now).commit((Topic::Start, to_move), Some(call))
}
