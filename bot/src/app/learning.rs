use super::{App, Handled, reply, update};
use crate::service::{Call, Refusal};
use crate::view::{self, Message, RulePage, Viewer};

impl App {
    pub fn help(call: &Call) -> Handled {
        reply(view::help(call.language))
    }

    pub fn rules(&self, call: &Call, page: RulePage) -> Handled {
        reply(self.rule_page(call, page)?)
    }

    pub fn turn_rule_page(&self, call: &Call, page: RulePage) -> Handled {
        update(self.rule_page(call, page)?)
    }

    fn rule_page(&self, call: &Call, page: RulePage) -> Result<Message, Refusal> {
        Ok(page.message(Viewer::new(call.language, self.service.settings(call)?, None)))
    }
}
