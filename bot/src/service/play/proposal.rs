//! The game that a player asks for, and starting it once its players are known.

use sovereign_data::{
    Climb, Clock, Club, First, Game, Language, Lobby, Member, Player, Reason, Seat, Seats, Table, Topic,
    UserId, Venue,
};
use std::time::Duration;

use sovereign_engine::Level;
use sovereign_rules::{Position, Record, Side};

use super::away;
use crate::service::call::{Call, Target};
use crate::service::failure::{Need, Result};
use crate::service::policy::ladder;
use crate::service::policy::odds::Odds;
use crate::service::refusal::{ClubRefusal, Refusal};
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
    /// Whether a rated game for four stays rated, among its three people, with the computer in one seat.
    pub is_rated_with_computer: bool,
    /// The server's default holds only between people.
    pub assist: Option<bool>,
    pub thread: ThreadChoice,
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
    /// The computer, on the caller's rung. The ladder also says who moves first.
    Ladder,
    /// People who share the caller's screen or keyboard.
    SameScreen(Vec<Member>),
}

/// Whether a game gets a thread of its own. Unless it is `No`, it does where another game is live.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreadChoice {
    Yes,
    No,
    AsTheServerSays,
    UnlessTurnedOff,
    /// For a button. Its second press must not begin a second game, so the caller's own game does not count.
    BesideOthersGame,
}

impl From<Option<bool>> for ThreadChoice {
    fn from(option: Option<bool>) -> Self {
        option.map_or(Self::AsTheServerSays, |wanted| if wanted { Self::Yes } else { Self::No })
    }
}

impl ThreadChoice {
    fn opens_thread(self, tx: &Tx, call: &Call, servers_default: Option<bool>) -> Result<bool> {
        // A thread is free of the channel's game, even of a damaged one.
        let live = if self == Self::Yes { None } else { live_game_here(tx, call)? };
        let is_beside_others = live.as_ref().is_some_and(|game| game.seats.side_of(call.user).is_none());
        let is_wanted = match self {
            Self::Yes => return Ok(true),
            Self::No => false,
            Self::AsTheServerSays => live.is_some() || servers_default == Some(true),
            Self::UnlessTurnedOff => is_beside_others || servers_default != Some(false),
            Self::BesideOthersGame => is_beside_others,
        };
        Ok(is_wanted && call.can_open_thread)
    }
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
            is_rated_with_computer: false,
            assist: None,
            thread: ThreadChoice::AsTheServerSays,
            record,
        }
    }

    /// A game with no clock, in the caller's channel and language, whatever the server's defaults are.
    pub fn plain(opponents: Opponents, call: &Call) -> Self {
        Self {
            language: Some(call.language),
            clock: Some(Clock::None),
            rated: Some(RATED_BY_DEFAULT),
            thread: ThreadChoice::BesideOthersGame,
            ..Self::new(opponents)
        }
    }

    pub fn on_ladder(call: &Call) -> Self {
        Self { thread: ThreadChoice::AsTheServerSays, ..Self::plain(Opponents::Ladder, call) }
    }

    /// The challenger gives the odds, or else the computer does. The position depends on the sides, so any lot is drawn now.
    pub fn with_odds(self, odds: Odds) -> Self {
        let moves_first = self.first == First::Me || self.first == First::Random && fastrand::bool();
        let is_giver = !matches!(self.opponents, Opponents::Computer(_));
        Self {
            first: if moves_first { First::Me } else { First::Opponent },
            record: Record::new(odds.start(if moves_first == is_giver { Side::One } else { Side::Two })),
            ..self
        }
    }

    /// Settles the terms, and checks that such a game could start from where the caller is.
    pub(super) fn into_lobby(self, tx: &Tx, call: &Call) -> Result<Lobby> {
        let club = call.venue.guild.map_or(Ok(Club::default()), |guild| tx.club(guild))?;
        let is_standard = self.record.start().is_start() && self.record.acts().is_empty();
        let mut lobby = Lobby::new(call.venue, member(call), 0, self.record, call.now + LOBBY_LIFETIME);
        lobby.first = self.first;
        lobby.is_rated_with_computer = self.is_rated_with_computer;
        lobby.in_thread = self.thread.opens_thread(tx, call, club.in_thread)?;
        lobby.terms.language = self.language.or(club.language).unwrap_or(call.language);
        lobby.terms.clock = self.clock.or(club.clock).unwrap_or(Clock::None);
        lobby.terms.rated = self.rated.or(club.rated).unwrap_or(RATED_BY_DEFAULT)
            && call.venue.guild.is_some()
            && is_standard;
        let is_between_people = matches!(self.opponents, Opponents::Challenged(_) | Opponents::Gathered(_));
        let usual_assist = if is_between_people { club.assist } else { None };
        lobby.terms.assist = self.assist.or(usual_assist).unwrap_or(true);
        match self.opponents {
            Opponents::Challenged(Some(user)) if user == call.user => {
                return Err(Refusal::SelfChallenge.into());
            }
            Opponents::Challenged(invited) => {
                lobby.is_challenge = true;
                lobby.invited = invited;
            }
            Opponents::Gathered(level) | Opponents::Computer(level) => lobby.level = level.number(),
            Opponents::Ladder => {
                tx.end_overdue(tx.live_games_of(call.user)?)?;
                if let Some(game) = tx.live_ladder_game(call.user)? {
                    return Err(Refusal::LadderGameLive(game.id, game.table.venue).into());
                }
                let climber = tx.climber_or_newcomer(call.user)?;
                lobby.rung = Some(climber.rung);
                lobby.level = ladder::rung(climber.rung).nearest_level().number();
                lobby.first = if climber.moves_first { First::Me } else { First::Opponent };
            }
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
    tx.end_overdue(tx.live_games_of(call.user)?)?;
    require_room(tx, call.user)?;
    match lobby.in_thread {
        true if !call.can_open_thread => Err(Refusal::NoThread.into()),
        false if live_game_here(tx, call)?.is_some() => Err(Refusal::ChannelBusy.into()),
        _ => Ok(()),
    }
}

/// Reads the channel's game, so that a damaged one is named as such.
fn live_game_here(tx: &Tx, call: &Call) -> Result<Option<Game>> {
    tx.end_overdue(tx.live_game_in(call.venue.channel)?)?;
    tx.game_in_reach(call, Target::Channel)
}

pub(super) fn member(call: &Call) -> Member {
    Member { user: call.user, name: call.name.clone() }
}

pub(super) fn require_room(tx: &Tx, user: UserId) -> Result<()> {
    if tx.live_games_of(user)?.len() >= MAX_LIVE_GAMES {
        return Err(Refusal::TooManyGames(MAX_LIVE_GAMES).into());
    }
    match tx.start_of_earlier_game(user, MAX_GAMES_A_DAY - 1)?.map(|start| start + Duration::from_hours(24)) {
        Some(again) if again > tx.time.now => Err(Refusal::TooManyGamesToday(MAX_GAMES_A_DAY, again).into()),
        _ => Ok(()),
    }
}

/// Whether a lobby's game would be rated if it began now.
pub fn stays_rated(lobby: &Lobby) -> bool {
    lobby.terms.rated && lobby.vacancies() <= usize::from(lobby.is_rated_with_computer)
}

/// Starts a lobby's game, with the computer in the empty seats.
pub(super) fn start_game(tx: &Tx, call: &Call, lobby: &Lobby) -> Result<GameNews> {
    if let Some(barrier) = call.barrier
        && lobby.vacancies() > 0
        && !lobby.guests.is_empty()
    {
        return Err(Refusal::NoComputerHere(barrier).into());
    }
    let venue = venue_for(tx, call, lobby)?;
    let mut terms = lobby.terms;
    terms.rated = stays_rated(lobby);
    let table = Table::new(0, venue, terms.language);
    let game = tx.create_game((table, None), venue.guild, terms, &lobby.record, seats(lobby), call.now)?;
    let mut change = Change::new(tx, game);
    change.game.climb = lobby.rung.map(|rung| Climb { rung, is_assisted: false, rung_after: None });
    tx.record_outcome(call, change.game.id.0)?;
    if let Some(earlier) = lobby.rematch_of {
        tx.save_rematch(change.game.id, earlier)?;
    }
    away::wait_for_those_away(&mut change)?;
    if call.thread.is_some() {
        tx.note_thread_opened(change.game.table_id())?;
    }
    let headline = change.play_forced(Headline { topic: Topic::Start, side: change.game.turn() })?;
    change.commit_for(call, headline)
}

/// A game gets a thread if its players asked for one, or if another game has taken the channel.
fn venue_for(tx: &Tx, call: &Call, lobby: &Lobby) -> Result<Venue> {
    match call.thread {
        Some(thread) => Ok(call.venue.in_thread(thread)),
        None if call.can_open_thread && (lobby.in_thread || live_game_here(tx, call)?.is_some()) => {
            Err(Need::Thread(Box::new(lobby.clone())).into())
        }
        None if lobby.in_thread => Err(Refusal::NoThread.into()),
        None if tx.is_pairing_thread(call.venue.channel)? => Err(ClubRefusal::PairingThread.into()),
        None => Ok(call.venue),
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
