//! How each value in a `custom_id` is written and read.

use crate::service::policy::study_tree::Spot;
use crate::service::{
    Advice, GameVersion, Leaderboard, Lesson, LessonStage, Mistake, ProposedRuling, PuzzleStage, RecordId,
    Retry, SettingsChange, Target, TournamentCommand, puzzle,
};
use crate::view::{PickerSubject, RulePage, StudyAction};
use sovereign_data::{
    ChallengeId, Clock, GameId, Ruling, StudyId, TicketId, TournamentId, UserId, VoteOfferId,
};
use sovereign_rules::{Act, Move, Side};

use crate::service::policy::conditionals::LineId;
use crate::view::picking::tree::Step;

/// A value as part of a `custom_id`.
pub trait Field: Sized {
    fn write(&self) -> String;
    fn read(text: &str) -> Option<Self>;
}

macro_rules! fields_as_printed {
    ($($type:ty),*) => {$(
        impl Field for $type {
            fn write(&self) -> String {
                self.to_string()
            }

            fn read(text: &str) -> Option<Self> {
                text.parse().ok()
            }
        }
    )*};
}

fields_as_printed!(
    bool,
    u8,
    u32,
    TournamentCommand,
    Ruling,
    TournamentId,
    ChallengeId,
    GameId,
    StudyId,
    TicketId,
    VoteOfferId,
    sovereign_data::Choice,
    Leaderboard,
    StudyAction,
    UserId,
    Move,
    Act,
    RulePage,
    Step,
    sovereign_data::Orientation,
    sovereign_data::Theme,
    sovereign_engine::Theme
);

impl<T: Field> Field for Option<T> {
    fn write(&self) -> String {
        self.as_ref().map(T::write).unwrap_or_default()
    }

    fn read(text: &str) -> Option<Self> {
        if text.is_empty() { Some(None) } else { T::read(text).map(Some) }
    }
}

impl Field for GameVersion {
    fn write(&self) -> String {
        format!("{}.{}", self.game, self.revision)
    }

    fn read(text: &str) -> Option<Self> {
        let (game, revision) = text.split_once('.')?;
        Some(Self { game: game.parse().ok()?, revision: revision.parse().ok()? })
    }
}

/// A clock prints with a slash, which would end the field.
impl Field for Clock {
    fn write(&self) -> String {
        self.to_string().replace('/', "_")
    }

    fn read(text: &str) -> Option<Self> {
        text.replace('_', "/").parse().ok()
    }
}

impl Field for Spot {
    fn write(&self) -> String {
        self.0.write()
    }

    fn read(text: &str) -> Option<Self> {
        u32::read(text).map(Self)
    }
}

impl Field for LineId {
    fn write(&self) -> String {
        self.0.write()
    }

    fn read(text: &str) -> Option<Self> {
        u32::read(text).map(Self)
    }
}

/// A button always names its game.
impl Field for Target {
    fn write(&self) -> String {
        if let Self::At(version) = self { version.write() } else { self.game().write() }
    }

    fn read(text: &str) -> Option<Self> {
        Field::read(text).map(Self::At).or_else(|| Field::read(text).map(Self::Game))
    }
}

impl Field for LessonStage {
    fn write(&self) -> String {
        if self.step == 0 {
            self.lesson.name.to_owned()
        } else {
            format!("{}.{}", self.lesson.name, self.step)
        }
    }

    fn read(text: &str) -> Option<Self> {
        let (name, step) = text.split_once('.').unwrap_or((text, "0"));
        Self::new(Lesson::named(name)?, Field::read(step)?)
    }
}

impl Field for Retry {
    fn write(&self) -> String {
        format!("{}.{}.{}", self.turn, self.better, self.source.write())
    }

    fn read(text: &str) -> Option<Self> {
        let [turn, better, source] = text.splitn(3, '.').collect::<Vec<_>>()[..] else { return None };
        Some(Self { turn: Field::read(turn)?, better: Field::read(better)?, source: Field::read(source)? })
    }
}

impl Field for PickerSubject {
    fn write(&self) -> String {
        match self {
            Self::Game(version) => version.write(),
            Self::Lesson(lesson) => lesson.write(),
            Self::Retry(retry) => format!("retry.{}", retry.write()),
            Self::Puzzle(stage) => format!("puzzle.{}", stage.write()),
            Self::Study(id, spot) => format!("study.{id}.{}", spot.0),
        }
    }

    fn read(text: &str) -> Option<Self> {
        if let Some((id, spot)) = text.strip_prefix("study.").and_then(|rest| rest.split_once('.')) {
            return Some(Self::Study(Field::read(id)?, Field::read(spot)?));
        }
        if let Some(retry) = text.strip_prefix("retry.") {
            return Field::read(retry).map(Self::Retry);
        }
        if let Some(stage) = text.strip_prefix("puzzle.") {
            return Field::read(stage).map(Self::Puzzle);
        }
        Field::read(text).map(Self::Game).or_else(|| Field::read(text).map(Self::Lesson))
    }
}

impl Field for PuzzleStage {
    fn write(&self) -> String {
        format!("{}.{}", self.puzzle.id(), self.step)
    }

    fn read(text: &str) -> Option<Self> {
        let (id, step) = text.split_once('.')?;
        let stage = Self { puzzle: puzzle(Field::read(id)?)?, step: Field::read(step)? };
        (usize::from(stage.step) < stage.puzzle.steps()).then_some(stage)
    }
}

impl Field for Advice {
    fn write(&self) -> String {
        format!("{}.{}", self.mate_in.write(), self.line.write())
    }

    fn read(text: &str) -> Option<Self> {
        let (mate_in, line) = text.split_once('.')?;
        Some(Self { mate_in: Field::read(mate_in)?, line: Field::read(line)? })
    }
}

impl Field for Mistake {
    fn write(&self) -> String {
        format!("{}.{}.{}", self.turn, self.mated_in.write(), self.advice.write())
    }

    fn read(text: &str) -> Option<Self> {
        let [turn, mated_in, advice] = text.splitn(3, '.').collect::<Vec<_>>()[..] else { return None };
        Some(Self {
            turn: Field::read(turn)?,
            mated_in: Field::read(mated_in)?,
            advice: Field::read(advice)?,
        })
    }
}

const CORRECTION: &str = ".correction";

impl Field for ProposedRuling {
    fn write(&self) -> String {
        let suffix = if self.is_correction { CORRECTION } else { "" };
        format!("{}.{}.{}.{}{suffix}", self.game, self.ruling, self.earlier_rulings, self.is_swapped)
    }

    fn read(text: &str) -> Option<Self> {
        let corrected = text.strip_suffix(CORRECTION);
        let [game, ruling, earlier, is_swapped] =
            corrected.unwrap_or(text).split('.').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let game = Field::read(game)?;
        let ruling = Field::read(ruling)?;
        Some(Self {
            game,
            ruling,
            earlier_rulings: Field::read(earlier)?,
            is_swapped: Field::read(is_swapped)?,
            is_correction: corrected.is_some(),
        })
    }
}

impl Field for Side {
    fn write(&self) -> String {
        self.number().to_string()
    }

    fn read(text: &str) -> Option<Self> {
        Self::from_number(text.parse().ok()?)
    }
}

impl Field for RecordId {
    fn write(&self) -> String {
        match self {
            Self::Game(id) => format!("game.{id}"),
            Self::Study(id) => format!("study.{id}"),
        }
    }

    fn read(text: &str) -> Option<Self> {
        match text.split_once('.')? {
            ("game", id) => Field::read(id).map(Self::Game),
            ("study", id) => Field::read(id).map(Self::Study),
            _ => None,
        }
    }
}

impl<T: Field> Field for Vec<T> {
    fn write(&self) -> String {
        self.iter().map(T::write).collect::<Vec<_>>().join(".")
    }

    fn read(text: &str) -> Option<Self> {
        text.split_terminator('.').map(T::read).collect()
    }
}

impl Field for SettingsChange {
    fn write(&self) -> String {
        let switches = [self.color_blind, self.pings, self.confirms, self.takes_challenges].to_vec();
        format!("{}.{}.{}", self.orientation.write(), self.theme.write(), switches.write())
    }

    fn read(text: &str) -> Option<Self> {
        let mut fields = text.split('.');
        Some(Self {
            orientation: Field::read(fields.next()?)?,
            theme: Field::read(fields.next()?)?,
            color_blind: Field::read(fields.next()?)?,
            pings: Field::read(fields.next()?)?,
            confirms: Field::read(fields.next()?)?,
            takes_challenges: Field::read(fields.next()?)?,
        })
    }
}
