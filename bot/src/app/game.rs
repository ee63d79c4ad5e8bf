use sovereign_rules::{Move, Square};

use super::{App, Handled, announce, announce_after, reply, update};
use crate::service::{Attempt, Call, DrawAction, Moment, Refusal, SettingsChange, Target, Verdict};
use crate::view::{self, Viewer};

/// How `/board` is to show the game.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardOptions {
    pub private: bool,
    pub flipped: bool,
    pub as_text: bool,
}

impl App {
    pub fn play(&self, call: &Call, attempt: &Attempt) -> Handled {
        announce(call, &self.service.play(call, Target::Channel, attempt)?)
    }

    /// Plays a move that was chosen in a private message.
    pub fn confirm(&self, call: &Call, moment: Moment, chosen: Move) -> Handled {
        let news = self.service.play(call, Target::At(moment), &Attempt::Chosen(chosen))?;
        announce_after(call, &news, t!(call.language, "picker-played"))
    }

    pub fn swap(&self, call: &Call, target: Target) -> Handled {
        announce(call, &self.service.swap(call, target)?)
    }

    /// Opens the picker on the game as it is now, even from an old board.
    pub fn open_picker(&self, call: &Call, seen: Moment) -> Handled {
        let table = self.service.table_to_move(call, Target::Game(seen.game))?;
        let mut picker = view::picker(&table, call.language, &[]).ok_or(Refusal::GameOver)?;
        if table.game.revision != seen.revision {
            picker.text = format!("{}\n{}", t!(call.language, "picker-newer"), picker.text);
        }
        reply(picker)
    }

    pub fn pick(&self, call: &Call, moment: Moment, path: &[u8]) -> Handled {
        let table = self.service.table_to_move(call, Target::At(moment))?;
        update(view::picker(&table, call.language, path).ok_or(Refusal::UnknownButton)?)
    }

    pub fn board(&self, call: &Call, options: BoardOptions) -> Handled {
        let table = self.service.latest_table(call)?;
        if options.as_text {
            return reply(view::board::as_text(&table, call.language));
        }
        if !options.private && !options.flipped {
            return reply(view::board::public(&table));
        }
        let mut viewer = self.viewer(call, &table.game)?;
        if options.flipped {
            viewer.style.bottom = !viewer.style.bottom;
        }
        reply(view::board::private(&table, viewer))
    }

    pub fn moves(&self, call: &Call, square: Option<&str>) -> Handled {
        let square = square.map(|text| Square::read(text).ok_or(Refusal::UnknownSquare)).transpose()?;
        let game = self.service.latest_table(call)?.game;
        reply(view::moves(&game, self.viewer(call, &game)?, square))
    }

    pub fn ask_to_resign(&self, call: &Call, target: Target) -> Handled {
        let (table, side) = self.service.own_table(call, target)?;
        reply(view::confirm_resignation(&table.game, side, call.language))
    }

    pub fn resign(&self, call: &Call, moment: Moment) -> Handled {
        announce_after(
            call,
            &self.service.resign(call, Target::At(moment))?,
            t!(call.language, "resign-done"),
        )
    }

    pub fn abort(&self, call: &Call, target: Target) -> Handled {
        match self.service.abort(call, target) {
            Err(Refusal::Storage(sovereign_data::Error::Damaged { .. })) if target == Target::Channel => {
                self.service.abort_damaged(call)?;
                reply(view::Message::public(t!(call.language, "damaged-aborted")))
            }
            news => announce(call, &news?),
        }
    }

    pub fn claim_win(&self, call: &Call, moment: Moment) -> Handled {
        announce(call, &self.service.claim_win(call, Target::At(moment))?)
    }

    pub fn undo(&self, call: &Call) -> Handled {
        announce(call, &self.service.ask_takeback(call)?)
    }

    pub fn answer_takeback(&self, call: &Call, request: Moment, verdict: Verdict) -> Handled {
        let news = self.service.answer_takeback(call, request, verdict)?;
        announce_after(call, &news, t!(news.table.game.terms.language, "takeback-answered"))
    }

    pub fn draw(&self, call: &Call, action: Option<DrawAction>) -> Handled {
        announce(call, &self.service.draw(call, action)?)
    }

    pub fn answer_draw(&self, call: &Call, offer: Moment, action: DrawAction) -> Handled {
        let news = self.service.answer_draw(call, offer, action)?;
        announce_after(call, &news, t!(news.table.game.terms.language, "draw-answered"))
    }

    pub fn settings(&self, call: &Call, change: SettingsChange) -> Handled {
        reply(view::settings(call.language, self.service.change_settings(call, change)?))
    }

    pub(super) fn viewer(&self, call: &Call, game: &sovereign_data::StoredGame) -> Result<Viewer, Refusal> {
        Ok(Viewer::new(call.language, self.service.settings(call)?, game.side_of(call.user)))
    }
}
