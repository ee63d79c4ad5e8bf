//! Which view serves each item of the outbox.

use sovereign_data::{Cleanup, Job, Timestamp, UserId};

use crate::service::{OutboxItem, Result, SeekerSearch, Service, Snapshot};
use crate::view::club::posts;
use crate::view::play::{link, lobby, news, picker};
use crate::view::{MessageEdit, Nonce, Outgoing, Post};

pub fn show(item: OutboxItem) -> Outgoing {
    match item {
        OutboxItem::News(id, news) => {
            let (message, replaces) = news::message_and_target(&news);
            let game = news.snapshot.game;
            Outgoing::Post(Post {
                channel: game.table.venue.channel,
                language: game.table.language,
                nonce: Nonce::News(id),
                message,
                replaces,
                game: Some(Box::new(game)),
            })
        }
        OutboxItem::ReplyInDoubt(game, revision, receipt) => Outgoing::FindReply(game, revision, receipt),
        OutboxItem::ClubPost(id, post) => posts::outgoing(id, *post),
        OutboxItem::Cleanup(cleanup, game) => clean_up(*cleanup, game.as_deref()),
    }
}

fn clean_up(cleanup: Cleanup, game: Option<&Snapshot>) -> Outgoing {
    let edit = match cleanup.job {
        Job::Identify => MessageEdit::LearnId,
        Job::Close(settlement) => {
            MessageEdit::Shrink(t!(cleanup.language, "closed-challenge", settlement = settlement.to_string()))
        }
        Job::Reopen(..) => game
            .and_then(|game| picker::opened(game, cleanup.language))
            .map_or(MessageEdit::Delete, MessageEdit::Replace),
        Job::OfferSignOut(ticket) => MessageEdit::Replace(link::used(cleanup.language, ticket)),
        Job::Delete => MessageEdit::Delete,
    };
    Outgoing::Edit(cleanup.address, edit)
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
