use sovereign_data::{Challenge, ChannelId, UserId};
use sovereign_render::Picture;
use sovereign_rules::Position;

use super::words::{self, mention};
use super::{Action, Button, Message, Viewer, board};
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
    let (rated, clock) = (challenge.terms.rated.to_string(), words::clock(language, challenge.terms.clock));
    let mut lines = vec![invitation, first, t!(language, "challenge-terms", rated = rated, clock = clock)];
    lines.extend(challenge.in_thread.then(|| t!(language, "challenge-thread")));
    let position = challenge.record.game().position();
    let is_set_up = *position != Position::start();
    lines.extend(is_set_up.then(|| t!(language, "challenge-position")));
    let mut message = Message::public(words::lines(lines.into_iter().chain([lapse])));
    if is_set_up {
        message = board::attach(
            message,
            Picture::new(position.clone()),
            Viewer::new(language, Default::default(), None),
        );
    }
    message.pings.extend(challenge.opponent);
    message.with_buttons([
        Button::primary(t!(language, "button-accept"), Action::Accept(id)),
        Button::plain(t!(language, "button-decline"), Action::Decline(id)),
        Button::plain(t!(language, "button-withdraw"), Action::Withdraw(id)),
    ])
}

pub fn accepted(challenge: &Challenge, by: UserId, thread: Option<ChannelId>) -> String {
    let language = challenge.terms.language;
    let place = thread.map(|thread| t!(language, "game-elsewhere", channel = format!("<#{thread}>")));
    let accepted = t!(
        language,
        "challenge-accepted",
        challenger = mention(challenge.challenger),
        opponent = mention(by)
    );
    words::lines([accepted, place.unwrap_or_default()])
}

pub fn removed(challenge: &Challenge, by: UserId) -> Message {
    let (language, challenger) = (challenge.terms.language, mention(challenge.challenger));
    Message::public(if by == challenge.challenger {
        t!(language, "challenge-withdrawn", challenger = challenger)
    } else {
        t!(language, "challenge-declined", challenger = challenger, opponent = mention(by))
    })
}
