//! How an [`Action`] is spelled as a `custom_id`. Buttons stay in channels for years: a spelling,
//! once released, keeps its meaning.

use sovereign_data::{ChallengeId, Epoch, GameId, ImportId, Ruling, TournamentId, UserId};
use sovereign_rules::Move;
use sovereign_rules::any::Side;

use crate::service::{
    GameVersion, Lesson, ProposedRuling, PuzzleStage, RecordId, SettingsChange, TournamentCommand, puzzle,
};
use crate::view::picking::tree::Step;
use crate::view::{Action, Advice, Mistake, PickerSubject, RulePage};

/// After a restore from a backup, an id ends in the epoch that it was made in.
pub fn write(action: &Action, epoch: Epoch) -> String {
    if epoch == Epoch(0) { spell(action) } else { format!("{}@{epoch}", spell(action)) }
}

pub fn read(text: &str) -> Option<(Action, Epoch)> {
    let (spelling, epoch) = text.split_once('@').unwrap_or((text, "0"));
    Some((meaning(spelling)?, epoch.parse().ok()?))
}

/// One table gives the writer and the reader: a name, then the fields, all joined by `/`.
macro_rules! spellings {
    ($($variant:ident $(($($field:ident),+))? = $name:literal,)*) => {
        #[cfg(test)]
        const NAMES: &[&str] = &[$($name),*];

        fn spell(action: &Action) -> String {
            match action {$(
                Action::$variant $(($($field),+))? => [$name.to_owned() $($(, $field.write())+)?].join("/"),
            )*}
        }

        fn meaning(text: &str) -> Option<Action> {
            let mut parts = text.split('/');
            let action = match parts.next()? {
                $($name => {
                    $($(let $field = Field::read(parts.next()?)?;)+)?
                    Action::$variant $(($($field),+))?
                })*
                _ => return None,
            };
            parts.next().is_none().then_some(action)
        }
    };
}

spellings! {
    Accept(id) = "accept",
    Decline(id) = "decline",
    Withdraw(id) = "withdraw",
    Join(id) = "join",
    LeaveLobby(id) = "leave",
    Start(id) = "start",
    Swap(version) = "swap",
    OpenPicker(version) = "move",
    Pick(version, path) = "pick",
    Choose(subject, step) = "pick-step",
    Back(subject, step) = "back",
    Threats(game) = "threats",
    More(game) = "more",
    Hint(game) = "hint",
    AskTakeback(game) = "undo",
    OfferDraw(game) = "draw",
    ResignInstead(game) = "more-resign",
    MovesSoFar(game) = "moves",
    Fen(game) = "fen",
    Learn = "learn",
    Lessons = "lessons",
    TryLesson(lesson, tried) = "try",
    Analysis(id, acts) = "analysis",
    Evaluate(id, acts) = "evaluate",
    Puzzle(theme) = "puzzle",
    Puzzles = "puzzles",
    TryPuzzle(stage, tried) = "solve",
    Solution(stage) = "solution",
    PuzzleBoard(stage) = "ponder",
    ShowHint(version, advice) = "hint-move",
    ShowMistake(game, mistake) = "mistake",
    OpenBoard(game) = "board",
    RevokeLinks = "revoke",
    DropLine(version, place) = "drop-line",
    PlayComputer = "computer",
    ChallengeAnyone = "challenge",
    Play(version, chosen) = "play",
    Risk(version, chosen) = "risk",
    Resign(version) = "resign",
    AcceptDraw(offer) = "draw-yes",
    DeclineDraw(offer) = "draw-no",
    AcceptTakeback(request) = "undo-yes",
    DeclineTakeback(request) = "undo-no",
    AskToResign(game) = "ask-resign",
    Abort(version) = "abort",
    ConfirmAbort(game) = "abort-yes",
    ClaimWin(version) = "claim",
    Rematch(game) = "rematch",
    Games(page) = "games",
    Manage(game) = "manage",
    History(user, page) = "history",
    Leaderboard(page) = "leaderboard",
    RoyaleLeaderboard(page) = "leaderboard-royale",
    Review(game) = "review",
    Browse(source, turn) = "browse",
    Step(source, turn, slot) = "step",
    Continue(import, side) = "continue",
    Tournament(id, command) = "tournament",
    AskAboutTournament(id, command) = "tournament-ask",
    ConfirmTournament(id, command) = "tournament-yes",
    Standings(id) = "standings",
    TurnStandings(id, page) = "standings-page",
    Daily(day) = "daily",
    Live(page) = "live",
    Watch(game) = "watch",
    Rule(proposed) = "rule",
    Commands = "commands",
    Forget = "forget",
    Rules(page) = "rules",
    TurnRulePage(page) = "rule-page",
    Settings(change) = "set",
    Cancel = "cancel",
}

/// A value as part of a `custom_id`.
trait Field: Sized {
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
    ImportId,
    UserId,
    Move,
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

impl Field for &'static Lesson {
    fn write(&self) -> String {
        self.name.to_owned()
    }

    fn read(text: &str) -> Option<Self> {
        Lesson::named(text)
    }
}

impl Field for PickerSubject {
    fn write(&self) -> String {
        match self {
            Self::Game(version) => version.write(),
            Self::Lesson(lesson) => lesson.write(),
            Self::Puzzle(stage) => format!("puzzle.{}", stage.write()),
            Self::Analysis(id, acts) => format!("analysis.{id}.{acts}"),
        }
    }

    fn read(text: &str) -> Option<Self> {
        if let Some((id, acts)) = text.strip_prefix("analysis.").and_then(|rest| rest.split_once('.')) {
            return Some(Self::Analysis(Field::read(id)?, Field::read(acts)?));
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

impl Field for ProposedRuling {
    fn write(&self) -> String {
        format!("{}.{}.{}.{}", self.game, self.ruling, self.earlier_rulings, self.is_swapped)
    }

    fn read(text: &str) -> Option<Self> {
        let [game, ruling, earlier, is_swapped] = text.split('.').collect::<Vec<_>>()[..] else {
            return None;
        };
        let (game, ruling) = (Field::read(game)?, Field::read(ruling)?);
        Some(Self {
            game,
            ruling,
            earlier_rulings: Field::read(earlier)?,
            is_swapped: Field::read(is_swapped)?,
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
            Self::Import(id) => format!("import.{id}"),
        }
    }

    fn read(text: &str) -> Option<Self> {
        match text.split_once('.')? {
            ("game", id) => Field::read(id).map(Self::Game),
            ("import", id) => Field::read(id).map(Self::Import),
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
        let first =
            [self.orientation.write(), self.theme.write(), self.color_blind.write(), self.pings.write()];
        first.into_iter().chain(self.confirms.map(|confirms| confirms.write())).collect::<Vec<_>>().join(".")
    }

    /// The first release had four fields.
    fn read(text: &str) -> Option<Self> {
        let mut fields = text.splitn(5, '.');
        Some(Self {
            orientation: Field::read(fields.next()?)?,
            theme: Field::read(fields.next()?)?,
            color_blind: Field::read(fields.next()?)?,
            pings: Field::read(fields.next()?)?,
            confirms: Field::read(fields.next().unwrap_or_default())?,
        })
    }
}

#[cfg(test)]
mod tests;
