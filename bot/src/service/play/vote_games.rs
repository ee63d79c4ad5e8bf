//! Starting a game that a server plays by voting.

use std::time::Duration;

use sovereign_data::{
    Clock, Crowd, GameId, GuildId, Player, Seat, Table, Terms, Topic, UserId, VoteOffer, VoteOfferId,
};
use sovereign_engine::Level;
use sovereign_rules::{Position, Record, Side};

use super::proposal::require_room;
use crate::service::call::{Authority, Call};
use crate::service::failure::Result;
use crate::service::refusal::{ClubRefusal, Refusal};
use crate::service::transaction::change::Change;
use crate::service::transaction::news::{GameNews, Headline};
use crate::service::transaction::tx::{Service, Tx};

const OFFER_LIFETIME: Duration = Duration::from_hours(7 * 24);

#[derive(Clone, Copy, Debug)]
pub struct VoteGame {
    pub opponent: CrowdsOpponent,
    pub every: Duration,
}

#[derive(Clone, Copy, Debug)]
pub enum CrowdsOpponent {
    Computer(Level),
    Member(UserId),
    AnotherServer,
}

impl VoteGame {
    pub const USUAL: Self =
        Self { opponent: CrowdsOpponent::Computer(Level::new(2).unwrap()), every: Duration::from_hours(1) };
}

pub enum VoteStart {
    Offered(VoteOffer),
    CalledOff,
    Started(Box<GameNews>),
}

impl Service {
    pub fn start_vote_game(&self, call: &Call, VoteGame { opponent, every }: VoteGame) -> Result<VoteStart> {
        let guild = call.server()?;
        if call.authority < Authority::ManagesEvents {
            return Err(ClubRefusal::NotVoteOrganizer.into());
        }
        if call.barrier.is_some() {
            return Err(ClubRefusal::CannotPostIn(call.venue.channel).into());
        }
        self.write_once(call, |tx| {
            tx.end_overdue(tx.live_game_in(call.venue.channel)?)?;
            if tx.live_game_in(call.venue.channel)?.is_some() || tx.is_pairing_thread(call.venue.channel)? {
                return Err(ClubRefusal::VoteNeedsChannel.into());
            }
            let mut offer = VoteOffer {
                id: VoteOfferId(fastrand::u64(..1 << 63)),
                crowd: Crowd { every, organizer: Some(call.user) },
                opponent: None,
                venue: call.venue,
                language: tx.club(guild)?.language.unwrap_or(call.language),
                expires: call.now + OFFER_LIFETIME,
            };
            match opponent {
                CrowdsOpponent::Computer(level) => {
                    return start(tx, call, offer, Player::Computer(level.number()), None);
                }
                CrowdsOpponent::Member(user) if !tx.takes_challenges_from(user, call.user)? => {
                    return Err(Refusal::NotTakingChallenges(user).into());
                }
                CrowdsOpponent::Member(user) => offer.opponent = Some(user),
                CrowdsOpponent::AnotherServer => {
                    tx.require_open_club(call.venue)?;
                    if let Some(other) = tx.matching_vote_offer(offer, call.now)? {
                        tx.delete_vote_offer(other)?;
                        return start(
                            tx,
                            call,
                            offer,
                            Player::Crowd(other.crowd),
                            Some(Table::new(1, other.venue, other.language)),
                        );
                    }
                }
            }
            tx.save_vote_offer(offer)?;
            Ok(VoteStart::Offered(offer))
        })
    }

    /// Only the member who is named can accept. They and any organizer can call it off.
    pub fn answer_vote_offer(&self, call: &Call, id: VoteOfferId, accept: bool) -> Result<VoteStart> {
        self.write_once(call, |tx| {
            let offer =
                tx.vote_offer(id, call.now)?.filter(|offer| offer.venue.channel == call.venue.channel);
            let offer = offer.ok_or(Refusal::ChallengeGone)?;
            match (offer.opponent, accept) {
                (Some(named), true) if named == call.user => {
                    require_room(tx, call.user)?;
                    start(tx, call, offer, Player::Person(call.user), None)
                }
                (named, false)
                    if named == Some(call.user)
                        || call.authority >= Authority::ManagesEvents
                        || call.is_moderator =>
                {
                    tx.delete_vote_offer(offer)?;
                    Ok(VoteStart::CalledOff)
                }
                (Some(named), _) => Err(Refusal::NotInvited(named).into()),
                (None, _) => Err(ClubRefusal::NotVoteOrganizer.into()),
            }
        })
    }

    /// The terms of a vote game, for another like it.
    pub fn same_vote_game(&self, call: &Call, id: GameId) -> Result<VoteGame> {
        let (game, _) = self.recorded_game(call, Some(id))?;
        let (side, crowd) = game.crowd_here().ok_or(Refusal::UnknownButton)?;
        let opponent = match game.seats[game.variant().facing(side)].player {
            Player::Person(user) => CrowdsOpponent::Member(user),
            Player::Crowd(_) => CrowdsOpponent::AnotherServer,
            Player::Computer(level) if let Some(level) = Level::new(level) => CrowdsOpponent::Computer(level),
            Player::Computer(_) | Player::Forgotten => VoteGame::USUAL.opponent,
        };
        Ok(VoteGame { opponent, every: crowd.every })
    }
}

/// The crowd moves first, so that its first post is a vote. Between two, the lot decides.
fn start(
    tx: &Tx,
    call: &Call,
    offer: VoteOffer,
    opponent: Player,
    other_table: Option<Table>,
) -> Result<VoteStart> {
    tx.delete_vote_offer(offer)?;
    let name = if opponent.user().is_some() { call.name.clone() } else { String::new() };
    let mut seats = [
        Seat::new(Player::Crowd(offer.crowd), String::new(), Clock::None),
        Seat { table: other_table.map_or(0, |table| table.number), ..Seat::new(opponent, name, Clock::None) },
    ];
    if other_table.is_some() {
        fastrand::shuffle(&mut seats);
    }
    let game = tx.create_game(
        (Table::new(0, offer.venue, offer.language), other_table),
        if other_table.is_some() { Some(GuildId::EVERYWHERE) } else { offer.venue.guild },
        Terms { language: offer.language, ..Terms::default() },
        &Record::new(Position::start()),
        seats.into_iter().collect(),
        call.now,
    )?;
    let news = Change::new(tx, game).commit_for(call, Headline { topic: Topic::Start, side: Side::One })?;
    Ok(VoteStart::Started(Box::new(news)))
}
