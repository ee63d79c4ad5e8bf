//! Keeping the engine out of games that are being played.

use sovereign_data::{Game, GameId, Member};
use sovereign_rules::{Act, Record};

use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::policy::seating;
use crate::service::refusal::Refusal;
use crate::service::transaction::tx::{Access, Service};

impl Service {
    /// Refuses a line that would bring the engine into one of the caller's live games against people or on the ladder: one that
    /// ends in any of its positions or a move from the present one, or goes through that. The standard start is
    /// everybody's. The same holds for a live rated game that the caller has opened as a spectator.
    pub fn check_fair(&self, call: &Call, line: &Record) -> Result<()> {
        self.check_fair_beside(call, line, None)
    }

    /// The same for a hint, which may of course be about its own game.
    pub fn check_fair_hint(&self, call: &Call, game: &Game) -> Result<()> {
        let position = game.state.position();
        // Every game begins alike, so the first move gives nothing away.
        if position.is_start() {
            Ok(())
        } else {
            self.check_fair_beside(call, &Record::new(position.clone()), Some(game.id))
        }
    }

    fn check_fair_beside(&self, call: &Call, line: &Record, own: Option<GameId>) -> Result<()> {
        let is_at_stake = |game: &Game| {
            game.climb.is_some()
                || game.is_vote_game()
                || seating::people(game).count() > 1 && !game.is_at_one_screen()
        };
        let end = line.game().position();
        let path: Vec<_> =
            [line.start().clone()].into_iter().chain(line.turns().map(|turn| turn.after().clone())).collect();
        self.read(call, |tx| {
            let voted_here = call.venue.guild.map_or(Ok(Vec::new()), |guild| tx.live_vote_games(guild))?;
            let games = tx
                .readable([tx.live_games_of(call.user)?, tx.watched_games(call.user)?, voted_here].concat())?
                .into_iter();
            for game in games.filter(|game| Some(game.id) != own && is_at_stake(game)) {
                let now = game.state.position();
                let next = now.legal_moves().into_iter().flat_map(|legal| now.after(Act::Move(legal)));
                let past = tx.record(game.id, game.revision)?;
                let is_of_game = past
                    .turns()
                    .map(|turn| turn.before().clone())
                    .chain(next)
                    .any(|other| !other.is_start() && other.board() == end.board());
                let passed = if now.is_start() { &path[path.len() - 1..] } else { &path };
                if is_of_game || passed.iter().any(|position| position.board() == now.board()) {
                    return Err(if game.seats.side_of(call.user).is_some() {
                        Refusal::LivePosition
                    } else {
                        Refusal::WatchedPosition
                    }
                    .into());
                }
            }
            Ok(())
        })
    }

    /// Remembers a spectator of a live rated game, so that [`Service::check_fair`] knows it.
    pub fn note_watcher(&self, call: &Call, game: &Game) -> Result<()> {
        if game.is_live()
            && (game.terms.rated || game.is_vote_game())
            && game.seats.side_of(call.user).is_none()
        {
            self.transact(Access::Lazy, call.now, |tx| {
                // The page then shows the game from their table.
                if game.is_vote_game() && !call.is_from_browser() {
                    tx.join_audience(game.table_id(), &Member { user: call.user, name: call.name.clone() })?;
                }
                Ok(tx.add_watcher(call.user, game.id)?)
            })?;
        }
        Ok(())
    }
}
