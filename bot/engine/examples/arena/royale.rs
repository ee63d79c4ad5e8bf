//! Matches for four: one player against three of another.

use sovereign_engine::Limit;
use sovereign_rules::{Act, Game, Outcome, Position, Side, Variant};

use crate::games::{Ending, Finish};
use crate::players::{Player, Seated};

/// Two random turns for each side.
const OPENING_TURNS: u32 = 8;
/// A game that gets this far counts as drawn.
const MAX_TURNS: u32 = 4_000;

/// Each four games share a random opening, with the player in each seat once.
pub fn play(players: [Player; 2], limit: Limit, number: u64) -> Finish {
    let seat = Side::ALL[number as usize % 4];
    let (mut game, mut rng) =
        (Game::new(Position::start_of(Variant::Royale)), fastrand::Rng::with_seed(number / 4));
    let mut seated = Side::ALL.map(|side| Seated::new(players[usize::from(side != seat)]));
    let mut random = Seated::new(Player::Random);
    while game.outcome().is_none() && game.turns() < MAX_TURNS {
        let player = if game.turns() < OPENING_TURNS {
            &mut random
        } else {
            &mut seated[game.position().turn() as usize]
        };
        let act = match game.position().forced() {
            Some(forced) => Act::Forced(forced),
            None => Act::Move(player.choose(&game, limit, &mut rng).0),
        };
        game.act(act).unwrap();
    }
    let ending = match game.outcome() {
        Some(Outcome::LastKing(winner)) => Ending::of(winner == seat),
        _ => Ending::Drawn,
    };
    Finish { ending, turns: game.turns(), pace: None }
}
