//! What is worth a button, in chat and on the page alike. Each command is judged again when it is performed.

use sovereign_data::{Game, Timestamp};
use sovereign_rules::{Side, Swap, Variant};

use super::command::{Confirmation, GameCommand};
use crate::service::policy::{rights, seating};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Command(GameCommand),
    Hint,
    Review,
}

/// The controls for someone who plays the sides in `own`: none for a watcher, and several at one screen.
pub fn available(game: &Game, own: &[Side], now: Timestamp) -> Vec<Control> {
    let playing = || seating::people(game).filter(|side| game.is_live() && own.contains(side));
    let is_playing = playing().next().is_some();
    let has_turn = playing().any(|side| side == game.turn());
    let command = Control::Command;
    let is_expected =
        |side| seating::awaits_ready(game) || seating::missing(game).any(|missing| missing == side);
    let candidates = [
        (command(GameCommand::Ready), playing().any(is_expected)),
        (command(GameCommand::Swap), has_turn && game.state.swap() == Swap::Open),
        (Control::Hint, has_turn && seating::is_solo(game)),
        (
            command(GameCommand::Undo),
            !game.is_vote_game() && playing().any(|side| seating::has_moved(game, side)),
        ),
        (command(GameCommand::Draw(None)), is_playing),
        (command(GameCommand::GiveTime), playing().any(|side| rights::gift_of_time(game, side).is_some())),
        (
            command(GameCommand::Claim),
            playing().any(|side| {
                game.seats[side].player.crowd().is_none() && rights::may_claim_win(game, side, now)
            }),
        ),
        (
            command(GameCommand::Abort(Confirmation::Needed)),
            playing()
                .any(|side| game.seats[side].player.crowd().is_none() && rights::may_abort(game, side, now)),
        ),
        (command(GameCommand::Resign(Confirmation::Needed)), is_playing),
        (command(GameCommand::Rematch), !game.is_live() && !own.is_empty() && !game.is_vote_game()),
        (command(GameCommand::Block), game.is_between_servers() && !own.is_empty() && !game.is_vote_game()),
        (Control::Review, !game.is_live() && game.state.turns() > 0 && game.variant() == Variant::TwoPlayer),
    ];
    candidates.into_iter().filter_map(|(control, is_available)| is_available.then_some(control)).collect()
}
