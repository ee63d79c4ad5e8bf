//! Gathering a game's players. A challenge is a lobby of two seats.

use sovereign_data::{
    ChallengeId, GameId, GuildId, Lobby, Offer, PostKind, Rating, RemarkKind, Revision, Settlement, UserId,
};
use sovereign_rules::Variant;

use super::proposal::{Opponents, Proposal, member, require_room, start_game};
use super::seekers;
use crate::service::call::{Call, GameVersion};
use crate::service::failure::Result;
use crate::service::policy::odds::Odds;
use crate::service::refusal::Refusal;
use crate::service::transaction::news::GameNews;
use crate::service::transaction::tx::{Service, Tx};

const MOST_LISTED: u32 = 5;
const MAX_OPEN: u32 = 50;

/// What someone does about a lobby. The first three are for a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LobbyCommand {
    Accept,
    Decline,
    Withdraw,
    Join,
    Leave,
    /// Starts the game early, with the computer in the empty seats.
    Start,
    /// The host or a moderator removes the lobby.
    Close,
}

#[derive(Debug)]
pub enum LobbyState {
    /// The ratings are those of a challenge's two players, in a server.
    Open {
        id: ChallengeId,
        lobby: Lobby,
        ratings: Vec<(UserId, Rating)>,
        /// The former players whom a rematch for four has just invited.
        former_players: Vec<UserId>,
    },
    /// This command has closed it.
    Closed(Lobby, LobbyCommand),
    Started(Lobby, Box<GameNews>),
}

impl Service {
    /// Opens a lobby, or starts the game if there is nobody to wait for.
    pub fn propose_game(&self, call: &Call, proposal: Proposal) -> Result<LobbyState> {
        self.check_fair_start(call, &proposal)?;
        self.write_once(call, |tx| open(tx, call, proposal, None))
    }

    /// A game against the computer gives hints, so it must not be set up from a live game between people.
    pub(super) fn check_fair_start(&self, call: &Call, proposal: &Proposal) -> Result<()> {
        if matches!(proposal.opponents, Opponents::Computer(_))
            && !proposal.record.start().is_start()
            && Odds::of(proposal.record.game().position()).is_none()
        {
            self.check_fair(call, &proposal.record)?;
        }
        Ok(())
    }

    /// One transaction reads the lobby and changes it, so clicks that race take their turns.
    pub fn perform_in_lobby(
        &self,
        call: &Call,
        id: ChallengeId,
        command: LobbyCommand,
    ) -> Result<LobbyState> {
        self.write_once(call, |tx| {
            let state = perform(tx, call, id, command)?;
            // The reply replaces the lobby's message, so that needs no clean-up.
            if !matches!(state, LobbyState::Open { .. }) {
                tx.forget_offer(Offer::Challenge(id))?;
            }
            Ok(state)
        })
    }

    /// Accepts one of the caller's own challenges or lobbies from the page, or backs out of it.
    pub fn answer_lobby(&self, call: &Call, id: ChallengeId, accept: bool) -> Result<LobbyState> {
        self.write_once(call, |tx| {
            let is_own = |lobby: &Lobby| {
                lobby.invited == Some(call.user) || lobby.members().any(|member| member.user == call.user)
            };
            let lobby = tx.lobby(id, call.now)?.filter(is_own).ok_or(Refusal::ChallengeGone)?;
            let command = match (accept, lobby.is_challenge) {
                (true, _) => LobbyCommand::Accept,
                (false, false) => LobbyCommand::Leave,
                (false, true) if lobby.host.user == call.user => LobbyCommand::Withdraw,
                (false, true) => LobbyCommand::Decline,
            };
            // The page can open no thread.
            if accept && (lobby.in_thread || tx.live_game_in(lobby.venue.channel)?.is_some()) {
                return Err(Refusal::AcceptInChat.into());
            }
            perform(tx, &Call { venue: lobby.venue, ..call.clone() }, id, command)
        })
    }

    /// The latest few lobbies that the caller waits in, or is invited to.
    pub fn open_lobbies(&self, call: &Call) -> Result<Vec<Lobby>> {
        self.read(call, |tx| {
            let ids = tx.challenges_of(call.user, call.now, MOST_LISTED)?.into_iter();
            Ok(ids
                .filter_map(|id| tx.lobby(id, call.now).transpose())
                .collect::<std::result::Result<_, _>>()?)
        })
    }
}

pub(super) fn open(
    tx: &Tx,
    call: &Call,
    proposal: Proposal,
    rematch_of: Option<GameId>,
) -> Result<LobbyState> {
    let starts_at_once =
        matches!(proposal.opponents, Opponents::Computer(_) | Opponents::Ladder | Opponents::SameScreen(_));
    let mut lobby = proposal.into_lobby(tx, call)?;
    lobby.rematch_of = rematch_of;
    tx.admit_post(call, &lobby)?;
    tell_boards_of_rematch(tx, &lobby);
    if starts_at_once {
        return started(tx, call, lobby);
    }
    let count = if lobby.is_challenge {
        tx.count_challenges(call.user, call.now)
    } else {
        tx.count_lobbies(call.user, call.now)
    };
    if count? >= MAX_OPEN {
        return Err(Refusal::TooManyChallenges(MAX_OPEN).into());
    }
    let ratings = ratings_at_stake(tx, call, &lobby)?;
    let id = tx.create_lobby(&lobby)?;
    seekers::announce(tx, call, id, &lobby)?;
    // On the page only a rematch waits for another person, and no reply of ours shows it in the game's channel.
    if call.is_from_browser() {
        tx.owe_post(
            call.venue.guild.unwrap_or(GuildId::EVERYWHERE),
            PostKind::Rematch { lobby: id },
            call.now,
        )?;
    }
    Ok(LobbyState::Open { id, former_players: former_players(tx, &lobby)?, lobby, ratings })
}

/// Those of a rated challenge's two players. Any other lobby shows none.
fn ratings_at_stake(tx: &Tx, call: &Call, lobby: &Lobby) -> Result<Vec<(UserId, Rating)>> {
    let Some(guild) = call.venue.guild.filter(|_| lobby.is_challenge && lobby.terms.rated) else {
        return Ok(Vec::new());
    };
    let players = [call.user].into_iter().chain(lobby.invited);
    players.map(|user| Ok((user, tx.rating_or_first(Variant::TwoPlayer, guild, user)?))).collect()
}

pub(in crate::service) fn former_players(tx: &Tx, lobby: &Lobby) -> Result<Vec<UserId>> {
    let mut invited = Vec::new();
    if !lobby.is_challenge {
        for user in tx.readable(lobby.rematch_of)?.iter().flat_map(|game| game.seats.users()) {
            if user != lobby.host.user
                && tx.takes_challenges_from(user, lobby.host.user)?
                && !tx.has_blocked(lobby.host.user, user)?
            {
                invited.push(user);
            }
        }
    }
    Ok(invited)
}

pub(super) fn perform(tx: &Tx, call: &Call, id: ChallengeId, command: LobbyCommand) -> Result<LobbyState> {
    let is_for_challenge =
        matches!(command, LobbyCommand::Accept | LobbyCommand::Decline | LobbyCommand::Withdraw);
    let is_meant =
        |lobby: &Lobby| lobby.venue.channel == call.venue.channel && lobby.is_challenge == is_for_challenge;
    let gone = if is_for_challenge { Refusal::ChallengeGone } else { Refusal::LobbyGone };
    let mut lobby = tx.lobby(id, call.now)?.filter(is_meant).ok_or(gone)?;
    tell_boards_of_rematch(tx, &lobby);
    let state = match apply(tx, call, &mut lobby, command)? {
        Next::Wait => {
            tx.save_members(id, &lobby)?;
            return Ok(LobbyState::Open { id, lobby, ratings: Vec::new(), former_players: Vec::new() });
        }
        Next::Close => {
            if let Some(invited) = lobby.invited {
                tx.note_challenge_closed(lobby.host.user, invited, call.now)?;
            }
            if let Some(game) = tx.readable(lobby.rematch_of)?.pop()
                && let Some(side) = game.seats.side_of(call.user)
            {
                tx.add_remark(&game, RemarkKind::RematchCalledOff, side)?;
            }
            LobbyState::Closed(lobby, command)
        }
        Next::Play => {
            tx.note_challenge_accepted(lobby.host.user, call.user)?;
            started(tx, call, lobby)?
        }
    };
    tx.delete_challenge(id)?;
    if matches!(state, LobbyState::Started(..)) {
        tx.save_settlement(Offer::Challenge(id), Settlement::Accepted)?;
    }
    Ok(state)
}

enum Next {
    Wait,
    Close,
    Play,
}

fn apply(tx: &Tx, call: &Call, lobby: &mut Lobby, command: LobbyCommand) -> Result<Next> {
    use LobbyCommand::{Accept, Close, Decline, Join, Leave, Start, Withdraw};
    const HOST: Option<usize> = Some(0);
    let place = lobby.members().position(|member| member.user == call.user);
    let invited_instead = lobby.invited.filter(|&invited| invited != call.user);
    match (command, place) {
        (Accept, Some(_)) => return Err(Refusal::OwnChallenge.into()),
        (Join, Some(_)) => return Err(Refusal::AlreadyJoined.into()),
        (Accept | Decline, None) if let Some(invited) = invited_instead => {
            return Err(Refusal::NotInvited(invited).into());
        }
        // Someone who is challenged by name may accept, even if the challenger has blocked them.
        (Accept | Join, None) if lobby.invited.is_none() && tx.has_blocked(lobby.host.user, call.user)? => {
            return Err(Refusal::NotTakingChallenges(lobby.host.user).into());
        }
        (Join, None) if is_blocked_by_a_guest(tx, lobby, call.user)? => {
            return Err(Refusal::LobbyNotForYou.into());
        }
        (Accept | Join, None) => {
            require_room(tx, call.user)?;
            lobby.guests.push(member(call));
        }
        (Decline, None) if lobby.invited.is_none() => return Err(Refusal::OpenToOthers.into()),
        (Withdraw | Close, _) if call.is_moderator => return Ok(Next::Close),
        (Close, HOST) => return Ok(Next::Close),
        (Close, _) => return Err(Refusal::NotHostOrModerator(lobby.host.user).into()),
        (Withdraw, None) => return Err(Refusal::NotChallenger.into()),
        (Decline | Withdraw, _) => return Ok(Next::Close),
        (Leave, None) => return Err(Refusal::NotJoined.into()),
        (Leave, HOST) if lobby.guests.is_empty() => return Ok(Next::Close),
        (Leave, HOST) => lobby.host = lobby.guests.remove(0),
        (Leave, Some(_)) => lobby.guests.retain(|guest| guest.user != call.user),
        (Start, HOST) => return Ok(Next::Play),
        (Start, _) => return Err(Refusal::NotHost(lobby.host.user).into()),
    }
    // A rematch begins once all who played are back.
    let before = tx.readable(lobby.rematch_of)?.pop();
    let is_back = |user| lobby.members().any(|member| member.user == user);
    let is_full = lobby.vacancies() == 0 || before.is_some_and(|game| game.seats.users().all(is_back));
    Ok(if is_full { Next::Play } else { Next::Wait })
}

fn is_blocked_by_a_guest(tx: &Tx, lobby: &Lobby, user: UserId) -> Result<bool> {
    for guest in &lobby.guests {
        if tx.has_blocked(guest.user, user)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn started(tx: &Tx, call: &Call, lobby: Lobby) -> Result<LobbyState> {
    let news = start_game(tx, call, &lobby)?;
    Ok(LobbyState::Started(lobby, Box::new(news)))
}

/// A finished game's boards in the browser show who wants a rematch, and lead on to it.
fn tell_boards_of_rematch(tx: &Tx, lobby: &Lobby) {
    tx.changed_games
        .borrow_mut()
        .extend(lobby.rematch_of.map(|game| GameVersion { game, revision: Revision(0) }));
}
