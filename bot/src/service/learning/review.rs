//! Going over a game for two: what each mistake allowed, and a second try at it.

use sovereign_data::Game;
use sovereign_engine::{Coaching, Engine, Misstep, Story, Theme};
use sovereign_rules::{Act, Color, Move, Position, Record, Role, Side, Status, Swap, Turn};

use super::advice::{Advice, Refutation};
use crate::service::call::Call;
use crate::service::failure::Result;
use crate::service::policy::seating;
use crate::service::records::archive::RecordId;
use crate::service::refusal::Refusal;
use crate::service::transaction::tx::Service;

/// A review of this many positions takes a few seconds.
const REVIEW_NODES: u64 = 3_000_000;
const MOST_MISTAKES: usize = 5;

/// A record to review. Whoever asks the engine about it must still check that this is fair.
pub struct Reviewable {
    /// It is `None` for a record that was pasted on the page.
    pub source: Option<RecordId>,
    /// The game, if it was played here.
    pub game: Option<Game>,
    pub record: Record,
    /// The sides whose moves it is about: the reader's own, or else both.
    pub sides: Vec<Side>,
}

impl Service {
    pub fn reviewable(&self, call: &Call, source: RecordId) -> Result<Reviewable> {
        let (game, record) = match source {
            RecordId::Game(id) => {
                self.recorded_game(call, Some(id)).map(|(game, record)| (Some(game), record))?
            }
            RecordId::Study(id) => (None, self.study(call, id)?.content.main_line().record),
        };
        // A forged button must not turn the engine on a game that is still being played.
        if game.as_ref().is_some_and(Game::is_live) {
            return Err(Refusal::StillLive.into());
        }
        let mut found = Reviewable::of_record(record)?;
        if let Some(game) = game.as_ref().filter(|game| game.seats.side_of(call.user).is_some()) {
            found.sides.retain(|&side| seating::plays(game, call.user, side));
        }
        Ok(Reviewable { source: Some(source), game, ..found })
    }
}

/// What the engine makes of a game.
pub struct GameReview {
    pub subject: Reviewable,
    /// Side 1's winning chances at the start, and after each turn.
    pub chances: Vec<f64>,
    pub story: Story,
    /// The costliest first.
    pub mistakes: Vec<ExplainedMistake>,
    /// From 0 to 1, for each side that has moved.
    pub accuracies: Vec<(Side, f64)>,
    pub good_turn: Option<Turn>,
}

impl Reviewable {
    pub fn of_record(record: Record) -> Result<Self> {
        record.start().of_two().ok_or(Refusal::NoRoyaleReview)?;
        Ok(Self { source: None, game: None, record, sides: vec![Side::One, Side::Two] })
    }

    /// The result is the same however busy the machine is. It stops early only when nobody waits for it.
    pub fn review(
        self,
        is_abandoned: impl Fn() -> bool + Sync,
        on_progress: impl Fn(f64) + Sync,
    ) -> GameReview {
        let found =
            sovereign_engine::coach(&self.record, &self.sides, REVIEW_NODES, is_abandoned, on_progress);
        self.explain(found)
    }

    pub fn explain(
        self,
        Coaching { chances, story, mistakes, accuracies, good_turns }: Coaching,
    ) -> GameReview {
        let explain = |found @ &Misstep { turn, better, missed, reached, .. }: &Misstep| {
            let advice = Advice { line: vec![better], mate_in: missed.mate_in() };
            let explained =
                self.explain_mistake(Mistake { turn: turn as u32, mated_in: (-reached).mate_in(), advice })?;
            Some(ExplainedMistake { cost: Some(found.cost()), ..explained })
        };
        let told = mistakes.iter().filter_map(explain).collect();
        let good_turn = self.sides.iter().find_map(|&side| good_turns[side as usize]);
        GameReview {
            chances,
            story,
            mistakes: told,
            accuracies: Side::ALL
                .into_iter()
                .zip(accuracies)
                .filter_map(|(side, share)| Some((side, share?)))
                .collect(),
            good_turn: good_turn.and_then(|number| self.turn(number as u32)),
            subject: self,
        }
    }

    /// The turn with this number, counted from 1.
    pub fn turn(&self, number: u32) -> Option<Turn> {
        self.record.turns().nth(number.checked_sub(1)? as usize)
    }

    /// Returns `None` if the mistake does not fit the record.
    pub fn explain_mistake(&self, mistake: Mistake) -> Option<ExplainedMistake> {
        let played = self.turn(mistake.turn)?;
        let better = Turn::new(played.before(), *mistake.advice.line.first()?).ok()?;
        let refutation = Refutation::search(&played);
        // After a swap, the first move was made by the player who now has the other side.
        let has_changed_sides = mistake.turn == 1 && self.record.game().swap() == Swap::Taken;
        Some(ExplainedMistake {
            kind: MistakeKind::of(&mistake, &played, &better, refutation.as_ref().map(Refutation::blow)),
            seat: if has_changed_sides { Side::Two } else { played.side() },
            cost: None,
            mistake,
            played,
            better,
            refutation,
        })
    }
}

impl GameReview {
    /// Keeps as many mistakes as one message can tell. The turning point and the loser's worst are among them.
    pub fn shortened(mut self) -> Self {
        while self.mistakes.len() > MOST_MISTAKES {
            let is_losers =
                |explained: &ExplainedMistake| Some(explained.played.side()) == self.story.loser();
            let spares_loser = self.mistakes.iter().filter(|explained| is_losers(explained)).count()
                <= MOST_MISTAKES / 2 + 1;
            let is_spared = |explained: &ExplainedMistake| {
                self.story.turning_point == Some(explained.mistake.turn as usize)
                    || spares_loser && is_losers(explained)
            };
            let least = self.mistakes.iter().rposition(|explained| !is_spared(explained));
            self.mistakes.remove(least.unwrap_or(MOST_MISTAKES));
        }
        self
    }

    /// The kind of mistake that was made most often. Of equals, it is the one that comes first among the kinds.
    pub fn commonest_kind(&self) -> Option<MistakeKind> {
        let kinds = || self.mistakes.iter().map(|explained| explained.kind);
        kinds().max_by_key(|&kind| (kinds().filter(|&other| other == kind).count(), std::cmp::Reverse(kind)))
    }
}

/// A mistake, in as few fields as fit in a button's id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The number of the turn, counted from 1.
    pub turn: u32,
    pub mated_in: Option<u32>,
    pub advice: Advice,
}

pub struct ExplainedMistake {
    pub mistake: Mistake,
    pub kind: MistakeKind,
    /// The winning chances that it lost, from 0 to 1. One that is shown from a button no longer knows.
    pub cost: Option<f64>,
    /// The side that the player who made it has now.
    pub seat: Side,
    pub played: Turn,
    pub better: Turn,
    pub refutation: Option<Refutation>,
}

/// What went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum MistakeKind {
    MissedDefection,
    /// A defection that threw an army away.
    BadDefection,
    Stalemate,
    ChainCut,
    LooseHolder,
    /// The piece that held an army stepped off its square.
    ArmyGivenUp,
    PromotionRace,
    SquareLost,
    PieceLost,
    MateAllowed,
    AttackAllowed,
    MissedChance,
}

/// Where to work on a kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Practice {
    Lesson(&'static str),
    Puzzles(Theme),
}

/// The armies that a turn takes from a side.
pub fn armies_lost(turn: &Turn, side: Side) -> impl Iterator<Item = Color> {
    turn.handovers().filter(move |army| army.from == Some(side)).map(|army| army.color)
}

pub fn throws_army_away(turn: &Turn) -> bool {
    matches!(turn.played(), Some(Move::Defect { .. })) && armies_lost(turn, turn.side()).next().is_some()
}

impl MistakeKind {
    /// `blow` is the opponent's turn that does the damage.
    fn of(mistake: &Mistake, played: &Turn, better: &Turn, blow: Option<&Turn>) -> Self {
        let defects = |turn: &Turn| matches!(turn.played(), Some(Move::Defect { .. }));
        let promotes = |turn: &Turn| turn.played().and_then(Move::promotion).is_some();
        let takes =
            |roles: &[Role]| blow.and_then(Turn::captured).is_some_and(|victim| roles.contains(&victim.role));
        match blow.map_or(0, |blow| armies_lost(blow, played.side()).count()) {
            _ if played.after().status() == Status::Stalemate => Self::Stalemate,
            _ if mistake.mated_in.is_some() => Self::MateAllowed,
            _ if throws_army_away(played) => Self::BadDefection,
            _ if defects(better) && !defects(played) => Self::MissedDefection,
            2.. => Self::ChainCut,
            1 => Self::LooseHolder,
            _ if takes(&[Role::Queen, Role::Rook, Role::Bishop, Role::Knight]) => Self::PieceLost,
            _ if armies_lost(played, played.side()).next().is_some() && !promotes(played) => {
                Self::ArmyGivenUp
            }
            _ if blow.is_some_and(promotes) => Self::PromotionRace,
            // A square that the better move would have left as well is not what was wrong.
            _ if blow.is_some_and(|blow| {
                blow.captured().is_none() && better.after().after(blow.act()).is_ok()
            }) =>
            {
                Self::MissedChance
            }
            _ if blow.is_some_and(|blow| blow.gains().next().is_some()) => Self::SquareLost,
            _ if blow.is_some_and(|blow| blow.captured().is_some() || blow.gives_check()) => {
                Self::AttackAllowed
            }
            _ => Self::MissedChance,
        }
    }

    pub fn practice(self) -> Practice {
        match self {
            Self::MissedDefection | Self::BadDefection => Practice::Lesson("when-to-defect"),
            Self::ChainCut => Practice::Puzzles(Theme::Chain),
            Self::LooseHolder | Self::ArmyGivenUp => Practice::Lesson("guard-holder"),
            Self::PromotionRace => Practice::Lesson("race"),
            Self::SquareLost => Practice::Puzzles(Theme::Twins),
            Self::PieceLost => Practice::Lesson("exposed"),
            Self::MateAllowed | Self::AttackAllowed | Self::Stalemate => Practice::Puzzles(Theme::Mate),
            Self::MissedChance => Practice::Puzzles(Theme::Army),
        }
    }
}

/// A second try at a turn of a kept record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Retry {
    pub source: RecordId,
    pub turn: u32,
    pub better: Move,
}

pub struct RetryVerdict {
    pub tried: Turn,
    pub is_good: bool,
    /// Whether it is the very move that the review advised.
    pub is_advised: bool,
    pub refutation: Option<Refutation>,
}

impl RetryVerdict {
    /// Any move that is about as good as `better` is right. Returns `None` unless both moves are legal in a game for two.
    pub fn search(position: &Position, tried: Move, better: Move) -> Option<Self> {
        position.of_two()?;
        position.after(Act::Move(better)).ok()?;
        let turn = Turn::new(position, tried).ok()?;
        let is_good = Engine::new().is_about_as_good(
            position,
            tried,
            better,
            sovereign_engine::second_look(REVIEW_NODES),
        );
        Some(Self {
            refutation: if is_good { None } else { Refutation::search(&turn) },
            tried: turn,
            is_good,
            is_advised: tried == better,
        })
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::service::learning::lesson::Lesson;

    /// Each is a game that ends in a mistake, and the better move.
    fn kind(moves: &str, better: &str) -> MistakeKind {
        let record =
            Record::replay(Position::start(), moves.split(' ').map(|act| act.parse().unwrap())).unwrap();
        let advice = Advice { line: vec![better.parse().unwrap()], mate_in: None };
        let mistake = Mistake { turn: record.game().turns(), mated_in: None, advice };
        Reviewable { source: None, game: None, record, sides: Vec::new() }
            .explain_mistake(mistake)
            .unwrap()
            .kind
    }

    #[test]
    fn the_games_own_mistakes_are_told_apart() {
        let attacked_holder = "e2e3 h15h13 h2h4 h16h14 i2i4 h13h12 h1n7 e15e13 h4h5 h12h11 h5h6 h11h10r";
        assert_eq!(kind(&format!("{attacked_holder} e3f3"), "i4i5"), MistakeKind::LooseHolder);
        assert_eq!(kind("f2f3 i15i13 f3f4 i13i12 l2l3 i12i11 k2k3", "i2i4"), MistakeKind::PromotionRace);
        assert_eq!(kind("e2e4 k15k14 e4e5 k14k13 e5e6", "i2i4"), MistakeKind::ArmyGivenUp);
        let ash_in_play = "e2e3 i15i13 i2i4 h16n10 e3f3 i13i12 e1e7 n10g10 h1n7 h15h13 n7g7 g10g7 e7g7 h13h12 b15d1\
            4 i12i11 a16d13 f16h15 d14e16 j16h14";
        assert_eq!(kind(&format!("{ash_in_play} l2l3"), "defect:ash"), MistakeKind::MissedDefection);
    }

    #[test]
    fn every_kind_points_to_something_that_exists() {
        for kind in MistakeKind::VARIANTS {
            assert!(
                !matches!(kind.practice(), Practice::Lesson(name) if Lesson::named(name).is_none()),
                "{kind}"
            );
        }
    }
}
