//! Gathering the players of a game for four.

use sovereign_data::{ChallengeId, First, GameId, Lobby, Member, Offer, Player, Reason, Seat, Seats, Upshot};
use sovereign_engine::Level;

use super::challenge::{
    LIFETIME, LISTED, MAX_PENDING, Proposal, begin, channel_for, needs_thread, require_room,
};
use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::refusal::Refusal;
use crate::service::transaction::news::GameNews;
use crate::service::transaction::tx::{Service, Tx};

/// What someone does about a lobby.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LobbyAction {
    Join,
    Leave,
    /// The computer takes the empty seats.
    Start,
}

/// What has become of a lobby.
#[derive(Debug)]
pub enum Muster {
    Open(ChallengeId, Lobby),
    /// Its last member has left.
    Closed(Lobby),
    Started(Box<GameNews>),
}

impl Service {
    pub fn open_lobby(&self, call: &Call, proposal: Proposal, level: Level) -> Result<Muster> {
        self.once(call, |tx| open(tx, call, proposal, level, None))
    }

    /// One transaction reads the lobby and changes it, so clicks that race take their turns.
    pub fn attend(&self, call: &Call, id: ChallengeId, action: LobbyAction) -> Result<Muster> {
        self.once(call, |tx| {
            let muster = attend(tx, call, id, action)?;
            if !matches!(muster, Muster::Open(..)) {
                tx.forget_offer(Offer::Challenge(id))?;
            }
            Ok(muster)
        })
    }

    /// Starts a game of either kind with no lobby to wait in: the caller, any who share their screen, and the computer.
    pub fn start_at_once(
        &self,
        call: &Call,
        proposal: Proposal,
        guests: Vec<Member>,
        level: Level,
    ) -> Result<GameNews> {
        self.once(call, |tx| {
            let mut lobby = propose(tx, call, proposal, level)?;
            lobby.guests = guests.into_iter().take(lobby.vacancies()).collect();
            start(tx, call, &lobby)
        })
    }

    /// The lobby, if this would start its game, and that game would need a thread.
    pub fn lobby_needing_a_thread(
        &self,
        call: &Call,
        id: ChallengeId,
        action: LobbyAction,
    ) -> Result<Option<Lobby>> {
        self.read(call, |tx| match after(tx, call, id, action)? {
            (lobby, Next::Play) => Ok(needs_thread(tx, call, lobby.in_thread)?.then_some(lobby)),
            _ => Ok(None),
        })
    }

    /// The latest few that the caller waits in.
    pub fn open_lobbies(&self, call: &Call) -> Result<Vec<Lobby>> {
        self.read(call, |tx| {
            let ids = tx.challenges_of(call.user, call.now, LISTED)?.into_iter();
            ids.filter_map(|id| tx.lobby(id, call.now).transpose()).map(|lobby| Ok(lobby?)).collect()
        })
    }
}

pub(super) fn attend(tx: &Tx, call: &Call, id: ChallengeId, action: LobbyAction) -> Result<Muster> {
    let muster = match after(tx, call, id, action)? {
        (lobby, Next::Wait) => return Ok(tx.save_members(id, &lobby).map(|()| Muster::Open(id, lobby))?),
        (lobby, Next::Close) => Muster::Closed(lobby),
        (lobby, Next::Play) => Muster::Started(Box::new(start(tx, call, &lobby)?)),
    };
    tx.delete_challenge(id)?;
    tx.save_upshot(Offer::Challenge(id), Upshot::Accepted)?;
    Ok(muster)
}

enum Next {
    Wait,
    Close,
    Play,
}

/// The lobby as an action would leave it.
fn after(tx: &Tx, call: &Call, id: ChallengeId, action: LobbyAction) -> Result<(Lobby, Next)> {
    let is_here = |lobby: &Lobby| lobby.venue.channel == call.venue.channel;
    let mut lobby = tx.lobby(id, call.now)?.filter(is_here).ok_or(Refusal::LobbyGone)?;
    let place = lobby.members().position(|member| member.user == call.user);
    match (action, place) {
        (LobbyAction::Join, Some(_)) => return Err(Refusal::AlreadyJoined.into()),
        (LobbyAction::Join, None) => require_room(tx, call.user).map(|()| lobby.guests.push(member(call)))?,
        (LobbyAction::Leave, None) => return Err(Refusal::NotJoined.into()),
        (LobbyAction::Leave, Some(0)) if lobby.guests.is_empty() => return Ok((lobby, Next::Close)),
        (LobbyAction::Leave, Some(0)) => lobby.host = lobby.guests.remove(0),
        (LobbyAction::Leave, Some(place)) => drop(lobby.guests.remove(place - 1)),
        (LobbyAction::Start, Some(0)) => match call.barrier {
            Some(barrier) => return Err(Refusal::NoComputerHere(barrier).into()),
            None => return Ok((lobby, Next::Play)),
        },
        (LobbyAction::Start, _) => return Err(Refusal::NotHost(lobby.host.user).into()),
    }
    let before = lobby.rematch_of.map(|game| tx.load_match(game)).transpose()?.flatten();
    let is_back = |user| lobby.members().any(|member| member.user == user);
    let next = if lobby.vacancies() == 0 || before.is_some_and(|game| game.seats.users().all(is_back)) {
        Next::Play
    } else {
        Next::Wait
    };
    Ok((lobby, next))
}

fn member(call: &Call) -> Member {
    Member { user: call.user, name: call.name.clone() }
}

pub(super) fn propose(tx: &Tx, call: &Call, proposal: Proposal, level: Level) -> Result<Lobby> {
    tx.end_overdue(tx.live_matches_of(call.user, None)?)?;
    proposal.check(tx, call)?;
    let terms = proposal.terms(call);
    let mut lobby =
        Lobby::new(call.venue, member(call), level.number(), proposal.record, call.now + LIFETIME);
    (lobby.terms, lobby.first, lobby.in_thread) = (terms, proposal.first, proposal.in_thread);
    Ok(lobby)
}

pub(super) fn open(
    tx: &Tx,
    call: &Call,
    proposal: Proposal,
    level: Level,
    rematch_of: Option<GameId>,
) -> Result<Muster> {
    let mut lobby = propose(tx, call, proposal, level)?;
    if tx.count_lobbies(call.user, call.now)? >= MAX_PENDING {
        return Err(Refusal::TooManyChallenges(MAX_PENDING).into());
    }
    lobby.rematch_of = rematch_of;
    Ok(Muster::Open(tx.create_lobby(&lobby)?, lobby))
}

pub(super) fn start(tx: &Tx, call: &Call, lobby: &Lobby) -> Result<GameNews> {
    let seat = |player, name| Seat::new(player, name, lobby.terms.clock);
    let people = lobby.members().map(|member| seat(Player::Person(member.user), member.name.clone()));
    let computers =
        std::iter::repeat_n(seat(Player::Computer(lobby.level), String::new()), lobby.vacancies());
    let mut players: Vec<_> = people.chain(computers).collect();
    match lobby.first {
        First::Me => {}
        First::Opponent => players.rotate_left(1),
        First::Random => fastrand::shuffle(&mut players),
    }
    // A side that left before this game went on from its record has nobody.
    let (position, mut nobody) = (lobby.record.game().position(), seat(Player::Forgotten, String::new()));
    nobody.departure = Some(Reason::Abandonment);
    let mut seats: Seats = position.sides().map(|_| nobody.clone()).collect();
    position.order_of_play().zip(players).for_each(|(side, player)| seats[side] = player);
    let mut terms = lobby.terms;
    terms.rated &= lobby.vacancies() == 0;
    begin(tx, call, channel_for(call, lobby.in_thread)?, terms, &lobby.record, seats)
}
