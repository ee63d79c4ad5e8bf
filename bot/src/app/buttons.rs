use super::{App, Handled, reply, update};
use crate::service::{Call, DrawAction, Refusal, Target, Verdict};
use crate::view::{self, Action, Message};

impl App {
    /// Does what a button or a menu's option asks. Its text proves nothing: each use case checks
    /// the caller as it would for a command.
    pub fn press(&self, call: &Call, custom_id: &str) -> Handled {
        match Action::parse(custom_id).ok_or(Refusal::UnknownButton)? {
            Action::Accept(id) => self.accept(call, id),
            Action::Decline(id) => self.decline(call, id),
            Action::Withdraw(id) => self.withdraw(call, id),
            Action::Swap(moment) => self.swap(call, Target::At(moment)),
            Action::OpenPicker(moment) => self.open_picker(call, moment),
            Action::Pick(moment, path) => self.pick(call, moment, &path),
            Action::Play(moment, chosen) => self.confirm(call, moment, chosen),
            Action::Resign(moment) => self.resign(call, moment),
            Action::AcceptDraw(offer) => self.answer_draw(call, offer, DrawAction::Accept),
            Action::DeclineDraw(offer) => self.answer_draw(call, offer, DrawAction::Decline),
            Action::AcceptTakeback(request) => self.answer_takeback(call, request, Verdict::Accept),
            Action::DeclineTakeback(request) => self.answer_takeback(call, request, Verdict::Decline),
            Action::AskToResign(game) => self.ask_to_resign(call, Target::Game(game)),
            Action::Abort(moment) => self.abort(call, Target::At(moment)),
            Action::ClaimWin(moment) => self.claim_win(call, moment),
            Action::Rematch(game) => self.rematch(call, game),
            Action::Games(page) => update(self.games(call, page)?),
            Action::Manage(game) => self.manage(call, game),
            Action::History(user, page) => update(self.history(call, user, page)?),
            Action::Leaderboard(page) => update(self.leaderboard(call, page)?),
            Action::Review(game) => self.review(call, game),
            Action::Browse(source, turn) => reply(self.step(call, source, turn)?),
            Action::Step(source, turn, _) => update(self.step(call, source, turn)?),
            Action::Continue(import, side) => self.continue_import(call, import, side),
            Action::Forget => self.forget(call),
            Action::Rules(page) => self.rules(call, page),
            Action::TurnRulePage(page) => self.turn_rule_page(call, page),
            Action::Settings(change) => {
                update(view::settings(call.language, self.service.change_settings(call, change)?))
            }
            Action::Cancel => update(Message::private(t!(call.language, "canceled"))),
        }
    }
}
