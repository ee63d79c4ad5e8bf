//! The rules that need a history: the swap and the draws.

use sovereign_rules::{Act, ActError, DrawClaim, Game, Move, Outcome, Position, PositionKey, Side, Swap};

fn play(game: &mut Game, acts: &str) {
    acts.split_whitespace().for_each(|act| game.act(act.parse().unwrap()).unwrap());
}

fn from_fen(fen: &str) -> Game {
    Game::new(fen.parse().unwrap())
}

#[test]
fn the_swap_is_open_only_in_answer_to_the_first_move() {
    let mut game = Game::new(Position::start());
    assert_eq!(game.act(Act::Swap), Err(ActError::NoSwap));
    play(&mut game, "e2e4");
    let mut declined = game.clone();
    play(&mut declined, "e15e13");
    assert_eq!(declined.act(Act::Swap), Err(ActError::NoSwap));

    let before = game.position().clone();
    play(&mut game, "swap");
    assert_eq!((game.swap(), game.position()), (Swap::Taken, &before));
    assert_eq!(game.act(Act::Swap), Err(ActError::NoSwap));
}

#[test]
fn a_set_up_position_has_no_swap() {
    let mut game = from_fen("8bk7/16/16/16/16/16/16/16/16/16/16/16/16/wr15/16/8wk7");
    play(&mut game, "a3a4");
    assert_eq!(game.act(Act::Swap), Err(ActError::NoSwap));
}

#[test]
fn repetition_is_claimed_at_three_and_automatic_at_five() {
    let mut game = Game::new(Position::start());
    let claim = Some(DrawClaim::ThreefoldRepetition);
    for expected in [(None, None), (claim, None), (claim, None), (claim, Some(Outcome::FivefoldRepetition))] {
        play(&mut game, "f1g3 f16g14 g3f1 g14f16");
        assert_eq!((game.draw_claim(), game.outcome()), expected);
    }
    assert_eq!(game.act("e2e4".parse().unwrap()), Err(ActError::GameOver));
}

#[test]
fn a_lost_castling_right_makes_a_different_position() {
    let mut game = from_fen("8bk7/16/16/16/16/16/16/16/16/16/16/16/16/16/16/4wr3wk7 1 w b E 0");
    play(&mut game, &"e1e2 i16i15 e2e1 i15i16 ".repeat(2));
    assert_eq!(game.draw_claim(), None);
    play(&mut game, "e1e2 i16i15");
    assert_eq!(game.draw_claim(), Some(DrawClaim::ThreefoldRepetition));
}

#[test]
fn quiet_play_is_claimed_at_fifty_moves_and_automatic_at_seventy_five() {
    let mut game = from_fen("8bk6br/16/16/16/16/16/16/16/16/16/16/16/16/16/16/wr7wk7");
    for turn in 1..=150 {
        let position = game.position();
        let is_new = |&candidate: &Move| {
            let after = position.play(candidate).unwrap();
            !position.is_irreversible(candidate)
                && after.checkers(after.turn()).is_empty()
                && !game.checkpoint().earlier.contains(&after.key())
        };
        game.act(Act::Move(position.legal_moves().into_iter().find(is_new).unwrap())).unwrap();
        assert_eq!(game.draw_claim(), (turn >= 100).then_some(DrawClaim::FiftyMoves));
        assert_eq!(game.outcome(), (turn == 150).then_some(Outcome::SeventyFiveMoves));
    }
}

#[test]
fn checkmate_comes_before_the_seventy_five_move_rule() {
    let mut checkpoint =
        from_fen("8bk7/16/16/16/16/16/16/16/16/16/16/16/16/6br9/7br8/wk15 2").checkpoint().clone();
    checkpoint.earlier = (0..149).map(PositionKey).collect();
    let mut game = Game::resume(checkpoint);
    play(&mut game, "g3g1");
    assert_eq!(game.outcome(), Some(Outcome::Checkmate(Side::Two)));
}

#[test]
fn bare_kings_draw_only_when_no_neutral_piece_is_left() {
    for (corner, outcome) in [("16", Some(Outcome::BareKings)), ("gp15", None)] {
        let mut game = from_fen(&format!("8bk7/{corner}/16/16/16/16/16/16/16/16/16/16/16/16/8bq7/8wk7"));
        play(&mut game, "i1i2");
        assert_eq!(game.outcome(), outcome);
    }
}

#[test]
fn keys_are_the_same_in_every_release() {
    assert_eq!(Position::start().key(), PositionKey(14_626_776_794_926_177_872));
}
