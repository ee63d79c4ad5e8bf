//! Offering a game, and answering the offer.

use std::time::Duration;

use sovereign_data::{
    Challenge, ChallengeId, ChannelId, Clock, First, GameId, Language, Offer, Player, Rating, Revision, Seat,
    Seats, Terms, Topic, Upshot, UserId, Venue,
};
use sovereign_rules::any::{Position, Record, Variant};

use crate::service::call::{Call, GameVersion, Target};
use crate::service::failure::Result;
use crate::service::refusal::Refusal;
use crate::service::transaction::change::Change;
use crate::service::transaction::news::{GameNews, Headline};
use crate::service::transaction::tx::{Service, Tx};

pub(super) const LIFETIME: Duration = Duration::from_hours(24);
pub(super) const LISTED: u32 = 5;
pub(super) const MAX_PENDING: u32 = 50;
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
    /// What was said in so many words. For the rest, the server's choices come before the values above.
    pub said: Said,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Said {
    pub clock: Option<Clock>,
    pub rated: Option<bool>,
    pub in_thread: Option<bool>,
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
            said: Said::default(),
        }
    }
}

/// A pending challenge.
#[derive(Clone, Debug)]
pub struct Invitation {
    pub id: ChallengeId,
    pub challenge: Challenge,
    /// In a server, those of the challenger and of any opponent.
    pub ratings: Vec<(UserId, Rating)>,
}

impl Service {
    pub fn challenge(&self, call: &Call, proposal: Proposal) -> Result<Invitation> {
        self.once(call, |tx| invite(tx, call, proposal, None))
    }

    /// The challenge, if the caller could accept it and its game would need a thread.
    pub fn needing_a_thread(&self, call: &Call, id: ChallengeId) -> Result<Option<Challenge>> {
        self.read(call, |tx| {
            let challenge = acceptable(tx, call, id)?;
            Ok(needs_thread(tx, call, challenge.in_thread)?.then_some(challenge))
        })
    }

    pub fn accept(&self, call: &Call, id: ChallengeId) -> Result<(Challenge, GameNews)> {
        self.once(call, |tx| {
            tx.forget_offer(Offer::Challenge(id))?;
            accept(tx, call, id)
        })
    }

    /// The latest few that the caller has made, or is named in.
    pub fn open_challenges(&self, call: &Call) -> Result<Vec<Challenge>> {
        self.read(call, |tx| {
            let ids = tx.challenges_of(call.user, call.now, LISTED)?.into_iter();
            ids.filter_map(|id| tx.challenge(id, call.now).transpose())
                .map(|challenge| Ok(challenge?))
                .collect()
        })
    }

    /// The opponent turns a challenge down, or the challenger takes it back.
    pub fn decline(&self, call: &Call, id: ChallengeId) -> Result<Challenge> {
        self.remove_challenge(call, id, |challenge| match challenge.opponent {
            None => Err(Refusal::OpenToOthers.into()),
            Some(invited) if invited != call.user => Err(Refusal::NotInvited(invited).into()),
            Some(_) => Ok(()),
        })
    }

    pub fn withdraw(&self, call: &Call, id: ChallengeId) -> Result<Challenge> {
        self.remove_challenge(call, id, |_| Err(Refusal::NotChallenger.into()))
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
            tx.forget_offer(Offer::Challenge(id))?;
            Ok(challenge)
        })
    }
}

impl Proposal {
    /// Whether such a game could start from here.
    pub(super) fn check(&self, tx: &Tx, call: &Call) -> Result<()> {
        if self.record.game().outcome().is_some() {
            return Err(Refusal::PositionOver.into());
        }
        require_room(tx, call.user)?;
        if self.in_thread {
            return if call.can_open_thread { Ok(()) } else { Err(Refusal::NoThread.into()) };
        }
        // Read, so that a damaged game is named as such.
        match tx.game_in_reach(call, Target::Channel)? {
            Some(_) => Err(Refusal::ChannelBusy.into()),
            None => Ok(()),
        }
    }

    pub(super) fn terms(&self, call: &Call) -> Terms {
        let mut terms = Terms::default();
        (terms.language, terms.clock) = (self.language.unwrap_or(call.language), self.clock);
        let is_standard = self.record.start().is_start() && self.record.acts().is_empty();
        terms.rated = self.rated && call.venue.guild.is_some() && is_standard;
        terms
    }

    pub(super) fn into_challenge(self, call: &Call) -> Result<Challenge> {
        let record = self.record.of_two().ok_or(Refusal::RoyalePosition)?;
        let mut challenge =
            Challenge::new(call.venue, call.user, call.name.clone(), record, call.now + LIFETIME);
        (challenge.opponent, challenge.first, challenge.terms) =
            (self.opponent, self.first, self.terms(call));
        challenge.in_thread = self.in_thread;
        Ok(challenge)
    }
}

pub(super) fn invite(
    tx: &Tx,
    call: &Call,
    proposal: Proposal,
    rematch_of: Option<GameId>,
) -> Result<Invitation> {
    if proposal.opponent == Some(call.user) {
        return Err(Refusal::SelfChallenge.into());
    }
    tx.end_overdue(tx.live_matches_of(call.user, None)?)?;
    proposal.check(tx, call)?;
    if tx.count_challenges(call.user, call.now)? >= MAX_PENDING {
        return Err(Refusal::TooManyChallenges(MAX_PENDING).into());
    }
    let mut challenge = proposal.into_challenge(call)?;
    challenge.rematch_of = rematch_of;
    let mut ratings = Vec::new();
    for (guild, user) in
        [Some(call.user), challenge.opponent].into_iter().filter_map(|user| call.venue.guild.zip(user))
    {
        ratings.push((user, tx.rating_or_first(Variant::TwoPlayer, guild, user)?));
    }
    Ok(Invitation { id: tx.create_challenge(&challenge)?, challenge, ratings })
}

pub(super) fn accept(tx: &Tx, call: &Call, id: ChallengeId) -> Result<(Challenge, GameNews)> {
    let challenge = acceptable(tx, call, id)?;
    tx.delete_challenge(id)?;
    tx.changed
        .borrow_mut()
        .extend(challenge.rematch_of.map(|game| GameVersion { game, revision: Revision(0) }));
    tx.save_upshot(Offer::Challenge(id), Upshot::Accepted)?;
    let news = start_game(tx, call, &challenge, (Player::Person(call.user), call.name.clone()))?;
    Ok((challenge, news))
}

pub(super) fn require_room(tx: &Tx, user: UserId) -> Result<()> {
    if tx.live_matches_of(user, None)?.len() < MAX_LIVE_GAMES {
        Ok(())
    } else {
        Err(Refusal::TooManyGames(MAX_LIVE_GAMES).into())
    }
}

fn pending(tx: &Tx, call: &Call, id: ChallengeId) -> Result<Challenge> {
    let is_here = |challenge: &Challenge| challenge.venue.channel == call.venue.channel;
    Ok(tx.challenge(id, call.now)?.filter(is_here).ok_or(Refusal::ChallengeGone)?)
}

fn acceptable(tx: &Tx, call: &Call, id: ChallengeId) -> Result<Challenge> {
    let challenge = pending(tx, call, id)?;
    match challenge.opponent {
        _ if challenge.challenger == call.user => Err(Refusal::OwnChallenge.into()),
        Some(invited) if invited != call.user => Err(Refusal::NotInvited(invited).into()),
        _ => require_room(tx, call.user).and(Ok(challenge)),
    }
}

pub(super) fn start_game(
    tx: &Tx,
    call: &Call,
    challenge: &Challenge,
    (opponent, name): (Player, String),
) -> Result<GameNews> {
    let clock = challenge.terms.clock;
    let challenger =
        Seat::new(Player::Person(challenge.challenger), challenge.challenger_name.clone(), clock);
    let mut seats = Seats::from_iter([challenger, Seat::new(opponent, name, clock)]);
    let challenger_is_first = match challenge.first {
        First::Me => true,
        First::Opponent => false,
        First::Random => fastrand::bool(),
    };
    let to_move = challenge.record.game().position().turn();
    if challenger_is_first != (to_move.number() == 1) {
        seats.rotate();
    }
    let channel = channel_for(call, challenge.in_thread)?;
    begin(tx, call, channel, challenge.terms, &(&challenge.record).into(), seats)
}

/// Whether a game that starts from this call is to get a thread: by wish, or because the channel is taken.
pub(super) fn needs_thread(tx: &Tx, call: &Call, is_wished: bool) -> Result<bool> {
    let is_taken = || Ok(tx.game_in_reach(call, Target::Channel)?.is_some_and(|game| !tx.is_overdue(&game)));
    if is_wished { Ok(true) } else { is_taken().map(|is_taken| is_taken && call.can_open_thread) }
}

pub(super) fn channel_for(call: &Call, in_thread: bool) -> Result<ChannelId> {
    Ok(call.thread.or((!in_thread).then_some(call.venue.channel)).ok_or(Refusal::NoThread)?)
}

pub(super) fn begin(
    tx: &Tx,
    call: &Call,
    channel: ChannelId,
    terms: Terms,
    record: &Record,
    seats: Seats,
) -> Result<GameNews> {
    let mut change =
        Change::new(tx, tx.create_match(Venue { channel, ..call.venue }, terms, record, seats, call.now)?);
    let headline = change.play_forced(Headline { topic: Topic::Start, side: change.game.turn() })?;
    change.commit_for(call, headline)
}
