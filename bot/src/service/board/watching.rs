//! A game, as someone with a link to it sees it.

use crate::service::refusal::{ClubRefusal, Refusal};
use sovereign_data::{Game, GameId, Rating, Remark, Tournament, UserId};
use sovereign_rules::Side;

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::play::command::ConditionalLines;
use crate::service::play::conditional::{lines_of, waiting_side};
use crate::service::policy::seating;
use crate::service::transaction::snapshot::Snapshot;
use crate::service::transaction::tx::{Service, Tx};

pub struct WatchedGame {
    pub snapshot: Snapshot,
    /// The sides that the caller plays: none for a watcher, and all at one screen.
    pub own: Vec<Side>,
    /// The caller's conditional moves, or `None` while they can have none.
    pub lines: Option<ConditionalLines>,
    /// The sides that have asked for a rematch that has not begun.
    pub wanting_rematch: Vec<Side>,
    /// A later game in the same channel, in which the caller plays.
    pub successor: Option<GameId>,
    pub rematch: Option<GameId>,
    pub remarks: Vec<Remark>,
    /// By side. Only people in a server have one.
    pub ratings: Vec<Option<Rating>>,
    /// The sides whose players have the board open.
    pub present: Vec<Side>,
    /// Whether the caller has shared a link to watch by.
    pub is_shared: bool,
    /// Another game that waits for the caller's move.
    pub also_waiting: Option<GameId>,
}

impl Service {
    pub fn watched_game(&self, call: &Call, id: GameId) -> Result<WatchedGame> {
        self.read(call, |tx| {
            let game = tx.granted_game(call, id)?;
            let lines = match waiting_side(&game, call) {
                Ok(side) if game.is_live() => Some(lines_of(tx, &game, side)?),
                _ => None,
            };
            let waiting = tx.game_waiting_for(call.user)?;
            let is_voter = game.is_vote_game() && tx.table_in_audience(id, call.user)?.is_some();
            let voted_for = if is_voter { seating::side_voted_for(&game, call.user) } else { None };
            let is_here = |&side: &Side| {
                game.seats[side].player.user().is_some_and(|user| self.presence.is_here(id, user))
            };
            Ok(WatchedGame {
                rematch: tx.rematch_after(id)?,
                remarks: tx.remarks(id)?,
                ratings: tx.ratings_at(&game)?,
                present: game.seats.sides().filter(is_here).collect(),
                is_shared: !tx.watch_links(call.user, id, call.now)?.is_empty(),
                also_waiting: waiting.filter(|&other| other != id),
                own: game
                    .seats
                    .sides()
                    .filter(|&side| seating::plays(&game, call.user, side) || Some(side) == voted_for)
                    .collect(),
                lines,
                wanting_rematch: if game.is_live() { Vec::new() } else { wanting_rematch(tx, &game)? },
                successor: if game.is_live() { None } else { successor(tx, &game, call.user)? },
                snapshot: tx.snapshot(game)?,
            })
        })
    }

    /// Whoever has been let in to a game may see how its tournament stands.
    pub fn tournament_of(&self, call: &Call, id: GameId) -> Result<Tournament> {
        self.read(call, |tx| {
            tx.stored_tournament(tx.granted_game(call, id)?.tournament.ok_or(ClubRefusal::NoTournament)?)
        })
    }

    /// Notes whether a player's page is in view, so that chat need not ping them.
    pub fn note_presence(&self, call: &Call, id: GameId, is_visible: bool) -> Result<()> {
        self.read(call, |tx| tx.granted_game(call, id))?
            .seats
            .side_of(call.user)
            .ok_or(Refusal::NotPlaying)?;
        self.note_turning_up(call, Some(id))?;
        if is_visible {
            self.presence.note_use(id, call.user, call.now)
        } else {
            self.presence.note_absence(id, call.user)
        }
        Ok(())
    }
}

fn wanting_rematch(tx: &Tx, game: &Game) -> Result<Vec<Side>> {
    if game.is_between_servers() {
        let mut wanting = Vec::new();
        for user in game.seats.users() {
            wanting.extend(tx.request_of(user, Some(game.id), tx.time.now)?.and(game.seats.side_of(user)));
        }
        return Ok(wanting);
    }
    let Some(id) = tx.lobby_after(game.id, game.table.venue.channel, tx.time.now)? else {
        return Ok(Vec::new());
    };
    let lobby = tx.lobby(id, tx.time.now)?;
    Ok(lobby
        .iter()
        .flat_map(|lobby| lobby.members())
        .filter_map(|member| game.seats.side_of(member.user))
        .collect())
}

fn successor(tx: &Tx, game: &Game, user: UserId) -> Result<Option<GameId>> {
    let live = tx.readable(tx.live_game_in(game.table.venue.channel)?)?.pop();
    Ok(live.filter(|next| next.seats.side_of(user).is_some()).map(|next| next.id))
}
