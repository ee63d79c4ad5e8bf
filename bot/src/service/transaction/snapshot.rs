//! Finding the game that a call is about, and reading it as its players see it.

use sovereign_data::{Error, GameId, Match, Settings, Timestamp};
use sovereign_rules::any::{Side, Variant};

use super::tx::{Service, Tx};
use crate::service::call::{Call, GameVersion, Target};
use crate::service::failure::Result;
use crate::service::policy::{clock, seating};
use crate::service::refusal::Refusal;

/// A game as it stands at `now`, with its players' settings. It is for showing, never for saving.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub game: Match,
    settings: Vec<Settings>,
    /// Those who have it before their eyes in the browser.
    attending: Vec<Side>,
    /// Whether it can be opened there.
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
            let id = tx.latest_match_in(call.venue.channel, None)?.ok_or(Refusal::NoGame)?;
            tx.snapshot(tx.load_match(id)?.ok_or(Refusal::NoGame)?)
        })
    }

    /// A live game, which the caller need not play in.
    pub fn live_snapshot(&self, call: &Call, target: Target) -> Result<Snapshot> {
        self.read(call, |tx| tx.snapshot(tx.live_game(call, target)?))
    }

    /// A live game that the caller plays in, with their side.
    pub fn own_game(&self, call: &Call, target: Target) -> Result<(Snapshot, Side)> {
        self.read(call, |tx| {
            let game = tx.live_game(call, target)?;
            let side = seating::side_in_play(&game, call.user)?;
            Ok((tx.snapshot(game)?, side))
        })
    }
}

impl Tx<'_> {
    pub fn snapshot(&self, game: Match) -> Result<Snapshot> {
        let settings = game.seats.iter().map(|(_, seat)| match seat.player.user() {
            Some(user) => self.settings(user),
            None => Ok(Settings::default()),
        });
        let settings = settings.collect::<std::result::Result<_, _>>()?;
        let attending =
            game.seats.users().filter(|&user| self.presence.is_attending(game.id, user, self.time.now));
        let attending = attending.filter_map(|user| game.seats.side_of(user)).collect();
        Ok(Snapshot {
            settings,
            attending,
            has_board: self.has_board,
            game: self.as_shown(game),
            now: self.time.now,
        })
    }

    /// With the time that an outage has taken so far given back.
    pub fn as_shown(&self, mut game: Match) -> Match {
        let stopped = self.time.on_clocks_at(game.venue).max(game.turn_started);
        game.turn_started = (game.turn_started + self.time.now.since(stopped)).min(self.time.now);
        game.turn_started = game.paused_after.map_or(game.turn_started, |lasted| self.time.now - lasted);
        game
    }

    pub fn is_overdue(&self, game: &Match) -> bool {
        clock::is_overdue(game, self.time.on_clocks_at(game.venue))
    }

    /// Anyone can forge a button, so from another channel a game exists only for its players.
    pub fn game_in_reach(&self, call: &Call, target: Target) -> Result<Option<Match>> {
        let id = match target {
            Target::Channel => self.live_match_in(call.venue.channel, None)?,
            Target::Game(id)
            | Target::At(GameVersion { game: id, .. })
            | Target::Around(GameVersion { game: id, .. }) => Some(id),
        };
        let game = id.map(|id| self.load_match(id)).transpose()?.flatten();
        Ok(game.filter(|game| {
            game.venue.channel == call.venue.channel || game.seats.side_of(call.user).is_some()
        }))
    }

    pub fn live_game(&self, call: &Call, target: Target) -> Result<Match> {
        let game = self.game_in_reach(call, target)?.ok_or(Refusal::NoGame)?;
        match target {
            _ if !game.is_live() || self.is_overdue(&game) => Err(Refusal::GameOver.into()),
            Target::At(version) if version.revision != game.revision => Err(Refusal::Stale(game.id).into()),
            Target::Around(version)
                if version.revision != game.revision && game.variant() == Variant::TwoPlayer =>
            {
                Err(Refusal::Stale(game.id).into())
            }
            _ => Ok(game),
        }
    }

    /// Leaves out damaged games, so that one cannot hide the rest.
    pub fn readable(&self, ids: impl IntoIterator<Item = GameId>) -> Result<Vec<Match>> {
        let mut games = Vec::new();
        for id in ids {
            match self.load_match(id) {
                Err(error @ Error::Damaged { .. }) => tracing::error!(%error, "leaving a game out of a list"),
                other => games.extend(other?),
            }
        }
        Ok(games)
    }
}
