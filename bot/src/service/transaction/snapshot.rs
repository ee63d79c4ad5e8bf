//! Finding the game that a call is about, and reading it as its players see it.

use crate::service::policy::voting::Poll;
use sovereign_data::{Error, Game, GameId, Settings, Timestamp, Turnout};
use sovereign_rules::Side;

use super::tx::{Service, Tx};
use crate::service::call::{Call, Target};
use crate::service::failure::Result;
use crate::service::policy::clock::{self, GameClock};
use crate::service::policy::seating;
use crate::service::refusal::Refusal;

/// A game as it stands at `now`, with its players' settings. It is for showing, never for saving.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub game: Game,
    settings: Vec<Settings>,
    /// The sides whose players are looking at the game in the browser.
    attending: Vec<Side>,
    /// The vote of the crowd at this table, while that is to move.
    pub poll: Option<Poll>,
    /// Who has voted at this table, once a vote game is over.
    pub turnout: Option<Turnout>,
    /// Whether the game can be opened in the browser.
    pub has_board: bool,
    pub now: Timestamp,
}

impl Snapshot {
    pub fn wants_turn_ping(&self, side: Side) -> bool {
        self.settings(side).pings && !self.attending.contains(&side)
    }

    pub fn settings(&self, side: Side) -> Settings {
        self.settings[side as usize]
    }
}

impl Service {
    /// The channel's live game, or else its last one.
    pub fn latest_game(&self, call: &Call) -> Result<Snapshot> {
        self.read(call, |tx| {
            let id = tx.latest_game_in(call.venue.channel)?.ok_or(Refusal::NoGame)?;
            tx.snapshot(tx.load_game(id)?.ok_or(Refusal::NoGame)?)
        })
    }

    /// A live game, which the caller need not play in.
    pub fn live_snapshot(&self, call: &Call, target: Target) -> Result<Snapshot> {
        self.read(call, |tx| tx.snapshot(tx.live_game(call, target)?))
    }

    /// A live game that the caller plays or votes in, with their side.
    pub fn own_game(&self, call: &Call, target: Target) -> Result<(Snapshot, Side)> {
        self.read(call, |tx| {
            let game = tx.live_game(call, target)?;
            let side = match seating::side_voted_for(&game, call.user) {
                Some(side) => side,
                None => seating::side_in_play(&game, call.user)?,
            };
            Ok((tx.snapshot(game)?, side))
        })
    }
}

impl Tx<'_> {
    pub fn snapshot(&self, game: Game) -> Result<Snapshot> {
        let settings = game.seats.iter().map(|(_, seat)| match seat.player.user() {
            Some(user) => self.settings(user),
            None => Ok(Settings::default()),
        });
        let settings = settings.collect::<std::result::Result<_, _>>()?;
        let attending =
            game.seats.users().filter(|&user| self.presence.is_attending(game.id, user, self.time.now));
        let attending = attending.filter_map(|user| game.seats.side_of(user)).collect();
        let crowd = game.crowd_here().map(|(side, _)| side);
        let is_voting = game.is_live() && crowd == Some(game.turn());
        Ok(Snapshot {
            poll: if is_voting { Some(Poll::new(&game, &self.vote_counts(game.id)?)) } else { None },
            turnout: if crowd.is_some() && !game.is_live() {
                Some(self.turnout(game.table_id())?)
            } else {
                None
            },
            settings,
            attending,
            has_board: self.has_board,
            game: self.as_shown(game),
            now: self.time.now,
        })
    }

    /// The game with the time that an outage or a pause has taken so far given back. A time away that
    /// is over is left out.
    pub fn as_shown(&self, mut game: Game) -> Game {
        self.clock(&mut game).catch_up();
        for (_, seat) in game.seats.iter_mut() {
            seat.away_until = seat.away_until.filter(|&until| until > self.time.now);
        }
        game
    }

    pub fn clock<'a>(&'a self, game: &'a mut Game) -> GameClock<'a> {
        GameClock::new(game, &self.time)
    }

    /// Whether the game's time has run out, and no move that was made in time can still arrive.
    pub fn is_overdue(&self, game: &Game) -> bool {
        clock::is_overdue(game, self.time.certain_until(game))
    }

    /// Whether the clock shows no time left, though a move that was made in time may still arrive.
    pub fn awaits_time_out(&self, game: &Game) -> bool {
        clock::is_overdue(game, self.time.on_clock_of(game)) && !self.is_overdue(game)
    }

    /// Anyone can forge a button, so from another channel a game exists only for its players.
    pub fn game_in_reach(&self, call: &Call, target: Target) -> Result<Option<Game>> {
        let id = match target.game() {
            Some(id) if call.is_from_browser() => return self.granted_game(call, id).map(Some),
            Some(id) => Some(id),
            None => self.live_game_in(call.venue.channel)?,
        };
        let game = id.map(|id| self.load_game(id)).transpose()?.flatten();
        Ok(game.filter(|game| {
            game.table.venue.channel == call.venue.channel || game.seats.side_of(call.user).is_some()
        }))
    }

    /// A game that the page may show the caller. One that does not exist gets the same refusal as any other.
    pub fn granted_game(&self, call: &Call, id: GameId) -> Result<Game> {
        let game = self.readable([id])?.pop().ok_or(Refusal::OutsideLink)?;
        let is_granted = match call.browser.and_then(|browser| browser.watches) {
            _ if game.seats.side_of(call.user).is_some() => true,
            Some(first) if self.is_in_series(id, first)? => true,
            _ => self.is_admitted(call.user, id, call.now)?,
        };
        if is_granted { Ok(game) } else { Err(Refusal::OutsideLink.into()) }
    }

    pub fn live_game(&self, call: &Call, target: Target) -> Result<Game> {
        let game = self.game_in_reach(call, target)?.ok_or(Refusal::NoGame)?;
        if !game.is_live() || self.is_overdue(&game) {
            return Err(Refusal::GameOver.into());
        }
        if self.awaits_time_out(&game) {
            return Err(Refusal::TimeOutPending.into());
        }
        require_revision(&game, target)?;
        Ok(game)
    }

    /// Leaves out damaged games, so that one cannot hide the rest.
    pub fn readable(&self, ids: impl IntoIterator<Item = GameId>) -> Result<Vec<Game>> {
        let mut games = Vec::new();
        for id in ids {
            match self.load_game(id) {
                Err(error @ Error::Damaged { .. }) => tracing::error!(%error, "leaving a game out of a list"),
                other => games.extend(other?),
            }
        }
        Ok(games)
    }
}

/// Refuses a target that names an earlier revision of the game.
pub fn require_revision(game: &Game, target: Target) -> Result<()> {
    match target.revision() {
        Some(seen) if seen != game.revision => Err(Refusal::Stale(game.id).into()),
        _ => Ok(()),
    }
}
