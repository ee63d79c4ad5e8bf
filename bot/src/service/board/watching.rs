//! A game, as the holder of a link may see it.

use sovereign_data::{GameId, Grant, Link, Match, Timestamp, UserId};
use sovereign_rules::any::{Record, Side};

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::play::conditional::{ConditionalLines, planner, plans_of};
use crate::service::refusal::Refusal;
use crate::service::transaction::snapshot::Snapshot;
use crate::service::transaction::tx::{Access, Service, Tx};

pub struct WatchedGame {
    pub snapshot: Snapshot,
    /// The holder's own, while they can have any.
    pub plans: Option<ConditionalLines>,
    /// Those who have asked for a rematch that has not begun.
    pub wanting_rematch: Vec<Side>,
    /// A later game in the same place, in which the holder plays.
    pub successor: Option<GameId>,
}

impl Service {
    /// A call on the holder's behalf about a game, if the link opens that.
    pub fn call_about(&self, link: &Link, id: GameId, now: Timestamp) -> Result<(Call, Match)> {
        let game = self.transact(Access::Read, now, |tx| opened(tx, link, id))?;
        Ok((Call::from_browser(link, game.venue, now), game))
    }

    pub fn sight(&self, link: &Link, id: GameId, now: Timestamp) -> Result<WatchedGame> {
        self.transact(Access::Read, now, |tx| {
            let game = opened(tx, link, id)?;
            let planner =
                planner(&game, &Call::from_browser(link, game.venue, now)).ok().filter(|_| game.is_live());
            let plans = planner.map(|side| plans_of(tx, &game, side)).transpose()?;
            let (wanting_rematch, successor) =
                if game.is_live() { Default::default() } else { afterwards(tx, &game, link.user)? };
            Ok(WatchedGame { snapshot: tx.snapshot(game)?, plans, wanting_rematch, successor })
        })
    }

    pub fn record_for(&self, link: &Link, id: GameId, now: Timestamp) -> Result<(Match, Record)> {
        self.transact(Access::Read, now, |tx| {
            let game = opened(tx, link, id)?;
            let record = tx.match_record(id, game.revision)?;
            Ok((game, record))
        })
    }

    /// The games that the caller has played in the browser alone: the live ones, and the latest others.
    pub fn games_in_browser(&self, call: &Call) -> Result<Vec<Match>> {
        const FINISHED: u32 = 20;
        self.read(call, |tx| {
            let live = tx.live_matches_of(call.user, None)?.into_iter().rev();
            let games = tx.readable(live.chain(tx.finished_matches_of(
                call.user,
                call.scope(),
                None,
                (0, FINISHED),
            )?))?;
            Ok(games.into_iter().filter(|game| game.venue.is_in_browser()).collect())
        })
    }
}

/// A game that does not exist gets the same answer as one that is not the link's.
fn opened(tx: &Tx, link: &Link, id: GameId) -> Result<Match> {
    let game = match link.grant {
        Grant::Game(granted) if granted == id => tx.load_match(id)?,
        Grant::Study(_) => tx
            .readable([id])?
            .pop()
            .filter(|game| game.venue.is_in_browser() && game.seats.side_of(link.user).is_some()),
        _ => None,
    };
    Ok(game.ok_or(Refusal::OutsideLink)?)
}

fn afterwards(tx: &Tx, game: &Match, user: UserId) -> Result<(Vec<Side>, Option<GameId>)> {
    let (channel, now) = (game.venue.channel, tx.time.now);
    let mut wanting = Vec::new();
    if let Some(id) = tx.lobby_after(game.id, channel, now)? {
        wanting.extend(tx.lobby(id, now)?.iter().flat_map(|lobby| lobby.members().map(|member| member.user)));
        wanting.extend(tx.challenge(id, now)?.map(|challenge| challenge.challenger));
    }
    let latest = tx.readable(tx.latest_match_in(channel, None)?.filter(|&id| id != game.id))?.pop();
    let successor =
        latest.filter(|next| next.is_live() && next.seats.side_of(user).is_some()).map(|next| next.id);
    Ok((wanting.into_iter().filter_map(|user| game.seats.side_of(user)).collect(), successor))
}
