//! Matches for four: one player against three of another.

use std::ops::Range;

use sovereign_rules::any::{Act, Game, Outcome, Position, Side, Variant};
use sovereign_rules::royale::Outcome::LastKing;

use crate::games::{Ending, Finish, play_all};
use crate::players::Player;

/// Two random turns for each side.
const OPENING_TURNS: u32 = 8;
/// A game that gets this far counts as drawn.
const MAX_TURNS: u32 = 4_000;

/// Each four games share a random opening, with the player in each seat once.
pub fn play_match(player: Player, opponent: Player, nodes: u64, numbers: Range<u64>) -> Vec<Finish> {
    play_all(numbers, |number| play([player, opponent], nodes, number))
}

fn play(players: [Player; 2], nodes: u64, number: u64) -> Finish {
    let seat = Side::ALL[number as usize % 4];
    let (mut game, mut rng) =
        (Game::new(Position::start_of(Variant::Royale)), fastrand::Rng::with_seed(number / 4));
    let players = Side::ALL.map(|side| players[usize::from(side != seat)]);
    let mut engines = players.map(Player::engine);
    while game.outcome().is_none() && game.turns() < MAX_TURNS {
        let index = game.position().turn() as usize;
        let player = if game.turns() < OPENING_TURNS { Player::Random } else { players[index] };
        let act = match game.position().forced() {
            Some(forced) => Act::Forced(forced),
            None => Act::Move(player.choose(&mut engines[index], &game, nodes, &mut rng)),
        };
        game.act(act).unwrap();
    }
    let ending = match game.outcome() {
        Some(Outcome::Royale(LastKing(winner))) => Ending::of(winner == seat),
        _ => Ending::Drawn,
    };
    Finish { ending, turns: game.turns() }
}
