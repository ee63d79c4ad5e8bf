//! Which view serves each item of the outbox.

use sovereign_data::Job;
use sovereign_data::{Timestamp, UserId};

use crate::service::{Cleanup, OutboxItem};
use crate::service::{Result, SeekerSearch, Service};
use crate::view::club::posts;
use crate::view::play::lobby;
use crate::view::play::{offers, picker, run};
use crate::view::{MessageEdit, Nonce, Outgoing, Post};

pub fn show(item: OutboxItem) -> Outgoing {
    match item {
        OutboxItem::News(id, news) => {
            let (message, replaces) = run::message_and_target(&news);
            let game = news.snapshot.game;
            Outgoing::Post(Post {
                channel: game.venue.channel,
                language: game.terms.language,
                nonce: Nonce::News(id),
                message,
                replaces,
                game: Some(Box::new(game)),
            })
        }
        OutboxItem::ReplyInDoubt(game, revision, receipt) => Outgoing::FindReply(game, revision, receipt),
        OutboxItem::ClubPost(id, post) => posts::outgoing(id, *post),
        OutboxItem::Cleanup(cleanup) => clean_up(*cleanup),
    }
}

fn clean_up(Cleanup { chore, game }: Cleanup) -> Outgoing {
    let edit = match chore.job {
        Job::Identify => MessageEdit::LearnId,
        Job::Shrink(line) => MessageEdit::Shrink(line),
        Job::Close(offer, upshot) => MessageEdit::Shrink(Some(offers::closed(chore.language, offer, upshot))),
        Job::Reopen(..) => game
            .and_then(|game| picker::opened(&game, chore.language))
            .map_or(MessageEdit::Delete, MessageEdit::Replace),
        _ => MessageEdit::Delete,
    };
    Outgoing::Edit(chore.address, edit)
}

pub fn ping_seekers(
    service: &Service,
    search: SeekerSearch,
    viewers: Vec<UserId>,
    now: Timestamp,
) -> Result<Option<Post>> {
    let chosen = service.note_seekers_pinged(&search, viewers, now)?;
    let SeekerSearch { id, lobby, .. } = search;
    Ok((!chosen.is_empty()).then(|| Post {
        channel: lobby.venue.channel,
        language: lobby.terms.language,
        nonce: Nonce::Seekers(id),
        message: lobby::to_seekers(&lobby, chosen),
        replaces: None,
        game: None,
    }))
}
