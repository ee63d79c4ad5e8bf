use sovereign_data::{Challenge, UserId};

use super::words::{self, mention};
use super::{Action, Button, Message};
use crate::service::Offer;

pub fn offer(&Offer { id, ref challenge }: &Offer) -> Message {
    let (language, challenger) = (challenge.terms.language, mention(challenge.challenger));
    let invitation = match challenge.opponent {
        Some(opponent) => {
            t!(language, "challenge-named", challenger = challenger.clone(), opponent = mention(opponent))
        }
        None => t!(language, "challenge-open", challenger = challenger.clone()),
    };
    let first = t!(language, "challenge-first", first = challenge.first.to_string(), challenger = challenger);
    let lapse = t!(language, "challenge-lapses", when = words::relative_time(challenge.expires));
    let mut message = Message::public(words::lines([invitation, first, lapse]));
    message.pings.extend(challenge.opponent);
    message.with_buttons([
        Button::primary(t!(language, "button-accept"), Action::Accept(id)),
        Button::plain(t!(language, "button-decline"), Action::Decline(id)),
        Button::plain(t!(language, "button-withdraw"), Action::Withdraw(id)),
    ])
}

pub fn accepted(challenge: &Challenge, by: UserId) -> String {
    t!(
        challenge.terms.language,
        "challenge-accepted",
        challenger = mention(challenge.challenger),
        opponent = mention(by)
    )
}

pub fn removed(challenge: &Challenge, by: UserId) -> Message {
    let (language, challenger) = (challenge.terms.language, mention(challenge.challenger));
    Message::public(if by == challenge.challenger {
        t!(language, "challenge-withdrawn", challenger = challenger)
    } else {
        t!(language, "challenge-declined", challenger = challenger, opponent = mention(by))
    })
}
