//! A study in chat: stepping through it, a picker that moves for every side, and the list of one's studies.

use crate::view::play::parts;
use sovereign_data::{Language, StudyHeading, StudyId};
use sovereign_render::Scene;
use sovereign_rules::{Act, Game, Pgn, Record, Side, Study, Turn, Variant};

use super::{exploring, review};
use crate::service::policy::study_tree::{Place, Spot};
use crate::service::study_name;
use crate::view::action::{Action, LearningAction, LobbyAction, PickerSubject, StudyAction};
use crate::view::message::{Button, Form, MAX_OPTIONS, Menu, MenuOption, Message};
use crate::view::picking::screen::{Help, Picker};
use crate::view::picking::tree::Step;
use crate::view::records::record;
use crate::view::viewer::Viewer;
use crate::view::{markup, words};

/// A message has room for little more.
const LONGEST_COMMENT: usize = 700;

/// One position of a study.
pub struct StudyView {
    pub viewer: Viewer,
    pub heading: StudyHeading,
    pub main_line: Pgn,
    pub place: Place,
    pub has_page: bool,
}

impl StudyView {
    fn game(&self) -> &Game {
        self.place.line.game()
    }

    fn spot(&self) -> Spot {
        Spot::of(self.place.line.acts())
    }

    fn action(&self, action: StudyAction) -> Action {
        Action::Study(self.heading.id, self.spot(), action)
    }

    /// The line that goes through the position, to its end.
    fn whole_line(&self) -> Record {
        let whole = Record::replay(self.place.line.start().clone(), self.place.last.iter().copied());
        whole.unwrap_or_else(|_| self.place.line.clone())
    }

    fn can_move(&self) -> bool {
        self.game().outcome().is_none() && self.game().position().forced().is_none()
    }

    fn scene(&self) -> Scene {
        self.game().last_turn().map_or_else(|| Scene::new(self.game().position()), Scene::after)
    }

    /// The picker, or the overview if the game is over here.
    pub fn next(&self) -> Message {
        self.picker(Step::Start).unwrap_or_else(|| self.overview())
    }

    pub fn picker(&self, step: Step) -> Option<Message> {
        let language = self.viewer.language;
        let exit = self.action(StudyAction::Show);
        let picker = Picker {
            subject: PickerSubject::Study(self.heading.id, self.spot()),
            position: self.game().position(),
            viewer: self.viewer,
            help: Help::Full,
            scene: self.scene(),
            exit: exit.clone(),
        };
        let message = if self.can_move() { picker.at(step, |_| Vec::new())? } else { return None };
        Some(match step {
            Step::Start => message
                .between(
                    words::lines([self.position_in_words(), exploring::book(language, &self.place.line)]),
                    t!(language, "analysis-more"),
                )
                .relabeling(&exit, t!(language, "button-more")),
            _ => message,
        })
    }

    fn position_in_words(&self) -> String {
        let language = self.viewer.language;
        let title = match study_name(&self.heading) {
            "" => t!(language, "analysis-heading"),
            name => markup::literal(name),
        };
        let notes = &self.place.notes;
        let last = self.game().last_turn().map(|turn| {
            let marks: String = notes.glyphs.iter().map(|glyph| format!(" {glyph}")).collect();
            let moves = words::last_move_number(self.whole_line().game());
            t!(
                language,
                "step-turn",
                number = words::move_number(turn),
                last = moves,
                told = words::told(language, turn)
            ) + &marks
        });
        let comment = format!("{} {}", notes.preface, notes.comment).replace('\n', " ");
        let comment: String = comment.trim().chars().take(LONGEST_COMMENT).collect();
        words::lines([
            format!("<b>{title}</b> · {}", exploring::standing(language, self.game())),
            last.unwrap_or_default(),
            if comment.is_empty() { comment } else { format!("💬 {}", markup::literal(&comment)) },
        ])
    }

    pub fn overview(&self) -> Message {
        let language = self.viewer.language;
        let result = self.main_line.result().map(|result| {
            t!(
                language,
                "import-result",
                result = record::stated_result(language, self.main_line.record.start(), result)
            )
        });
        let text = words::lines([
            self.position_in_words(),
            result.unwrap_or_default(),
            exploring::book(language, &self.place.line),
            markup::quoted(&self.game().position().to_string()),
        ]);
        let tool = |label: String, action| Button::plain(label, self.action(action));
        let picker = Action::Back(PickerSubject::Study(self.heading.id, self.spot()), Step::Start);
        let play = [
            Button::primary(t!(language, "button-move"), picker).enabled_if(self.can_move()),
            tool(t!(language, "button-engine"), StudyAction::Evaluate).enabled_if(self.can_move()),
        ];
        let review = review::button_for_study(language, self.heading.id, &self.main_line.record);
        let on_page = self.has_page.then(|| tool(t!(language, "button-open-board"), StudyAction::OpenOnPage));
        let message = parts::attach(Message::private(text), self.scene(), self.viewer)
            .with_buttons(self.steps().into_iter().chain(on_page))
            .with_buttons(play.into_iter().chain(review).chain(self.continuations()))
            .with_buttons([
                tool(t!(language, "button-save-as"), StudyAction::Rename),
                tool(t!(language, "button-export"), StudyAction::Export),
                tool(t!(language, "button-post-position"), StudyAction::PostPosition),
                tool(t!(language, "button-post-replay"), StudyAction::PostReplay)
                    .enabled_if(!self.place.last.is_empty()),
                tool(t!(language, "button-delete"), StudyAction::AskToDelete),
            ]);
        self.with_variations(message)
    }

    fn steps(&self) -> [Button; 4] {
        let language = self.viewer.language;
        let acts = self.place.line.acts();
        let next = self.place.onward.first().map_or(self.spot(), |&act| self.spot().after(act));
        [
            (t!(language, "button-first"), Spot::default(), StudyAction::First),
            (t!(language, "button-back"), Spot::of(&acts[..acts.len().saturating_sub(1)]), StudyAction::Back),
            (t!(language, "button-next"), next, StudyAction::Next),
            (t!(language, "button-last"), Spot::of(&self.place.last), StudyAction::Last),
        ]
        .map(|(label, to, action)| {
            Button::plain(label, Action::Study(self.heading.id, to, action)).enabled_if(to != self.spot())
        })
    }

    /// Offers to play on from the end of the main line.
    fn continuations(&self) -> Vec<Button> {
        let language = self.viewer.language;
        let position = self.game().position();
        let from = |label, side| Button::plain(label, LobbyAction::Continue(self.heading.id, side));
        let as_side = |side| {
            from(
                t!(
                    language,
                    "button-continue",
                    color = words::colors(language, position.owned(side).into_iter())
                ),
                side,
            )
        };
        match position.variant() {
            _ if self.game().outcome().is_some() || self.place.line != self.main_line.record => Vec::new(),
            Variant::TwoPlayer => position.sides().map(as_side).collect(),
            Variant::Royale => vec![from(t!(language, "button-continue-royale"), Side::One)],
        }
    }

    fn with_variations(&self, message: Message) -> Message {
        let language = self.viewer.language;
        if self.place.onward.len() < 2 {
            return message;
        }
        let option = |&act: &Act| MenuOption {
            label: match Turn::of(self.game().position(), act) {
                Ok(turn) if act != Act::Swap => words::brief(language, &turn),
                _ => act.to_string(),
            },
            detail: None,
            action: Action::Study(self.heading.id, self.spot().after(act), StudyAction::Show),
        };
        let options = self.place.onward.iter().take(MAX_OPTIONS).map(option).collect();
        message.with_menu(Menu { placeholder: t!(language, "variations-placeholder"), options, chosen: None })
    }

    /// The position, for the whole channel to see.
    pub fn posted(&self) -> Message {
        parts::attach(Message::public(self.position_in_words()), self.scene(), self.viewer)
    }

    /// The line that goes through the position, as an animation.
    pub fn replay(&self) -> Message {
        let shown = match self.whole_line() {
            record if record != self.main_line.record => Pgn { tags: Vec::new(), record },
            _ => self.main_line.clone(),
        };
        let title = format!("<b>{}</b>", markup::literal(&title(self.viewer.language, &self.heading)));
        record::animation(
            self.viewer,
            title,
            "sovereign-chess-study.gif".into(),
            &shown.record,
            &record::placings_of(&shown),
        )
    }
}

/// A study's name, as plain text.
pub fn title(language: Language, heading: &StudyHeading) -> String {
    match study_name(heading) {
        "" => t!(language, "unnamed-study"),
        name => name.to_owned(),
    }
}

/// Adds a menu of the reader's studies.
pub fn with_list(mut message: Message, language: Language, studies: &[StudyHeading]) -> Message {
    let option = |study: &StudyHeading| MenuOption {
        label: markup::isolated(&title(language, study)),
        detail: None,
        action: Action::Study(study.id, Spot::default(), StudyAction::Open),
    };
    // A message has five rows.
    if !studies.is_empty() && message.rows.len() < 5 {
        if studies.len() > 1 {
            message = message.with_note(t!(language, "other-studies"));
        }
        let options = studies.iter().map(option).collect();
        message = message.with_menu(Menu {
            placeholder: t!(language, "studies-placeholder"),
            options,
            chosen: None,
        });
    }
    message
}

pub fn paste_form(language: Language) -> Form {
    Form {
        title: t!(language, "paste-title"),
        label: t!(language, "paste-label"),
        placeholder: "1. e4 e13 2. e5".into(),
        is_long: true,
        action: LearningAction::Paste.into(),
    }
}

pub fn name_form(language: Language, heading: &StudyHeading, spot: Spot) -> Form {
    Form {
        title: t!(language, "name-title"),
        label: t!(language, "name-label"),
        placeholder: title(language, heading),
        is_long: false,
        action: Action::Study(heading.id, spot, StudyAction::Rename),
    }
}

pub fn export(language: Language, id: StudyId, study: &Study) -> Message {
    Message::private(t!(language, "exported-study")).with_file(
        format!("sovereign-chess-study-{id}.pgn"),
        t!(language, "alt-export"),
        study.to_string().into_bytes(),
    )
}
