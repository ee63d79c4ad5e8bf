//! Writes a record.

use std::fmt;

use super::notes::{Glyph, Notes};
use super::source::result_in;
use super::study::{Node, Study};
use crate::{Act, Position, Side, Turn, Variant};

const LINE_LENGTH: usize = 80;

impl fmt::Display for Study {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Writer::write(self, f.alternate()))
    }
}

struct Writer {
    /// With canonical moves, no numbers, and no more lines than it must have.
    is_brief: bool,
    /// A line may end between any two of these.
    units: Vec<String>,
}

impl Writer {
    fn write(study: &Study, is_brief: bool) -> String {
        let mut writer = Self { is_brief, units: Vec::new() };
        writer.notes(&study.notes, &study.notes.glyphs);
        writer.line(study.start.clone(), &study.line);
        let mut text = tags(study);
        if is_brief {
            return text + &writer.units.join(" ");
        }
        writer.units.push(result_in(&study.tags, study.start.variant()).unwrap_or("*").to_owned());
        let mut column = LINE_LENGTH;
        for unit in writer.units {
            let fits = column + 1 + unit.len() <= LINE_LENGTH;
            column = if fits { column + 1 } else { 0 } + unit.len();
            text.extend([if fits { " " } else { "\n" }, &unit]);
        }
        text + "\n"
    }

    fn line(&mut self, mut position: Position, line: &[Node]) {
        let mut follows_move = false;
        for Node { act, notes, variations } in line {
            self.units.extend(Notes::new(&notes.preface, [], Vec::new()).written_comment());
            let turn = match Turn::of(&position, *act) {
                Ok(turn) if *act != Act::Swap => Some(turn),
                Err(_) if *act != Act::Swap => return,
                _ => None,
            };
            let mut unit = match &turn {
                None => act.to_string(),
                Some(_) if self.is_brief => act.to_string(),
                Some(turn) if follows_move && turn.ends_a_move() => turn.to_string(),
                Some(turn) => turn.numbered(),
            };
            let glyphs = match (act, &notes.glyphs[..]) {
                (Act::Move(_), [first, others @ ..]) if first.is_suffix() => {
                    unit += &first.to_string();
                    others
                }
                (_, all) => all,
            };
            self.units.push(unit);
            let written = self.units.len();
            self.notes(notes, glyphs);
            for variation in variations {
                self.variation(&position, variation);
            }
            follows_move = turn.is_some() && self.units.len() == written;
            position = turn.map_or(position, |turn| turn.after().clone());
        }
    }

    fn variation(&mut self, position: &Position, line: &[Node]) {
        let written = self.units.len();
        self.line(position.clone(), line);
        if let Some(last) = self.units[written..].last_mut() {
            last.push(')');
            self.units[written].insert(0, '(');
        }
    }

    fn notes(&mut self, notes: &Notes, glyphs: &[Glyph]) {
        self.units.extend(glyphs.iter().map(|glyph| format!("${}", glyph.0)).chain(notes.written_comment()));
    }
}

fn tags(study: &Study) -> String {
    let mut text = String::new();
    for (name, value) in &study.tags {
        let escaped = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
        text += &format!("[{name} \"{escaped}\"]\n");
    }
    match &study.start {
        start if !start.is_start() => text + &format!("[SetUp \"1\"]\n[FEN \"{start}\"]\n"),
        Position::Royale(_) => text + "[FEN \"royale\"]\n",
        Position::TwoPlayer(_) => text,
    }
}

impl Turn {
    /// `12. wPe2-e4` or `12... bPe15-e13`, as a record has it. Leaving has no number.
    pub fn numbered(&self) -> String {
        match self.act() {
            Act::Leave(_) => self.to_string(),
            _ => format!(
                "{}{} {self}",
                self.before().move_number(),
                if self.ends_a_move() { "..." } else { "." }
            ),
        }
    }

    fn ends_a_move(&self) -> bool {
        self.before().variant() == Variant::TwoPlayer && self.side() == Side::Two
    }
}
