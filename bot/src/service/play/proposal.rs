//! The game that a player asks for, and starting it once its players are known.

use std::time::Duration;

use sovereign_data::{
    ChannelId, Clock, Club, First, Language, Lobby, Member, Player, Reason, Seat, Seats, Topic, UserId, Venue,
};
use sovereign_engine::Level;
use sovereign_rules::any::{Position, Record};

use crate::service::call::{Call, Target};
use crate::service::failure::Result;
use crate::service::refusal::ClubRefusal;
use crate::service::refusal::Refusal;
use crate::service::transaction::change::Change;
use crate::service::transaction::news::{GameNews, Headline};
use crate::service::transaction::tx::Tx;

pub const RATED_BY_DEFAULT: bool = true;
const LOBBY_LIFETIME: Duration = Duration::from_hours(24);
const MAX_LIVE_GAMES: usize = 200;
const MAX_GAMES_A_DAY: u32 = 250;

/// The game that a player asks for. The server's defaults fill in the terms that are `None`.
#[derive(Clone, Debug)]
pub struct Proposal {
    pub opponents: Opponents,
    pub first: First,
    pub language: Option<Language>,
    pub clock: Option<Clock>,
    /// Only a game between people, in a server and from the standard start, can be rated.
    pub rated: Option<bool>,
    pub in_thread: Option<bool>,
    /// The game goes on from the end of this record.
    pub record: Record,
}

/// Who takes the other seats.
#[derive(Clone, Debug)]
pub enum Opponents {
    /// This user if they accept, or with `None` whoever does.
    Challenged(Option<UserId>),
    /// Those who join a lobby. The computer takes any empty seat, at this level.
    Gathered(Level),
    Computer(Level),
    /// People who share the caller's screen or keyboard.
    SameScreen(Vec<Member>),
}

impl Proposal {
    /// A game for two from the standard start, in which the lot decides who moves first.
    pub fn new(opponents: Opponents) -> Self {
        let record = Record::new(Position::start());
        Self {
            opponents,
            first: First::Random,
            language: None,
            clock: None,
            rated: None,
            in_thread: None,
            record,
        }
    }

    /// A game with no clock, in the caller's channel and language, whatever the server's defaults are.
    pub fn plain(opponents: Opponents, call: &Call) -> Self {
        Self {
            language: Some(call.language),
            clock: Some(Clock::None),
            rated: Some(RATED_BY_DEFAULT),
            in_thread: Some(false),
            ..Self::new(opponents)
        }
    }

    /// Settles the terms, and checks that such a game could start from where the caller is.
    pub(super) fn into_lobby(self, tx: &Tx, call: &Call) -> Result<Lobby> {
        let club = call.venue.guild.map_or(Ok(Club::default()), |guild| tx.club(guild))?;
        let is_standard = self.record.start().is_start() && self.record.acts().is_empty();
        let mut lobby = Lobby::new(call.venue, member(call), 0, self.record, call.now + LOBBY_LIFETIME);
        lobby.first = self.first;
        lobby.in_thread = self.in_thread.unwrap_or(call.can_open_thread && club.in_thread == Some(true));
        lobby.terms.language = self.language.or(club.language).unwrap_or(call.language);
        lobby.terms.clock = self.clock.or(club.clock).unwrap_or(Clock::None);
        lobby.terms.rated = self.rated.or(club.rated).unwrap_or(RATED_BY_DEFAULT)
            && call.venue.guild.is_some()
            && is_standard;
        match self.opponents {
            Opponents::Challenged(Some(user)) if user == call.user => {
                return Err(Refusal::SelfChallenge.into());
            }
            Opponents::Challenged(invited) => {
                lobby.is_challenge = true;
                lobby.invited = invited;
            }
            Opponents::Gathered(level) | Opponents::Computer(level) => lobby.level = level.number(),
            Opponents::SameScreen(guests) => {
                lobby.guests = guests.into_iter().take(lobby.vacancies()).collect()
            }
        }
        check(tx, call, &lobby)?;
        Ok(lobby)
    }
}

fn check(tx: &Tx, call: &Call, lobby: &Lobby) -> Result<()> {
    if lobby.record.game().outcome().is_some() {
        return Err(Refusal::PositionOver.into());
    }
    tx.end_overdue(tx.live_matches_of(call.user, None)?)?;
    require_room(tx, call.user)?;
    match lobby.in_thread {
        true if !call.can_open_thread => Err(Refusal::NoThread.into()),
        false if is_channel_taken(tx, call)? => Err(Refusal::ChannelBusy.into()),
        _ => Ok(()),
    }
}

/// Reads the channel's game, so that a damaged one is named as such.
fn is_channel_taken(tx: &Tx, call: &Call) -> Result<bool> {
    tx.end_overdue(tx.live_match_in(call.venue.channel, None)?)?;
    Ok(tx.game_in_reach(call, Target::Channel)?.is_some())
}

pub(super) fn member(call: &Call) -> Member {
    Member { user: call.user, name: call.name.clone() }
}

pub(super) fn require_room(tx: &Tx, user: UserId) -> Result<()> {
    if tx.live_matches_of(user, None)?.len() >= MAX_LIVE_GAMES {
        return Err(Refusal::TooManyGames(MAX_LIVE_GAMES).into());
    }
    match tx.start_of_earlier_game(user, MAX_GAMES_A_DAY - 1)?.map(|start| start + Duration::from_hours(24)) {
        Some(again) if again > tx.time.now => Err(Refusal::TooManyGamesToday(MAX_GAMES_A_DAY, again).into()),
        _ => Ok(()),
    }
}

/// Starts a lobby's game, with the computer in the empty seats.
pub(super) fn start_game(tx: &Tx, call: &Call, lobby: &Lobby) -> Result<GameNews> {
    if let Some(barrier) = call.barrier
        && lobby.vacancies() > 0
    {
        return Err(Refusal::NoComputerHere(barrier).into());
    }
    let venue = Venue { channel: channel_for(tx, call, lobby)?, ..call.venue };
    let mut terms = lobby.terms;
    terms.rated &= lobby.vacancies() == 0;
    let mut change = Change::new(tx, tx.create_match(venue, terms, &lobby.record, seats(lobby), call.now)?);
    tx.record_outcome(call, change.game.id.0)?;
    let headline = change.play_forced(Headline { topic: Topic::Start, side: change.game.turn() })?;
    change.commit_for(call, headline)
}

/// A game gets a thread if its players asked for one, or if another game has taken the channel.
fn channel_for(tx: &Tx, call: &Call, lobby: &Lobby) -> Result<ChannelId> {
    match call.thread {
        Some(thread) => Ok(thread),
        None if call.can_open_thread && (lobby.in_thread || is_channel_taken(tx, call)?) => {
            Err(Refusal::NeedsThread(Box::new(lobby.clone())).into())
        }
        None if lobby.in_thread => Err(Refusal::NoThread.into()),
        None if tx.is_pairing_thread(call.venue.channel)? => Err(ClubRefusal::PairingThread.into()),
        None => Ok(call.venue.channel),
    }
}

fn seats(lobby: &Lobby) -> Seats {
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
    // A side that had already left in the imported record gets no player.
    let mut nobody = seat(Player::Forgotten, String::new());
    nobody.departure = Some(Reason::Abandonment);
    let position = lobby.record.game().position();
    let mut seats: Seats = position.sides().map(|_| nobody.clone()).collect();
    position.order_of_play().zip(players).for_each(|(side, player)| seats[side] = player);
    seats
}
