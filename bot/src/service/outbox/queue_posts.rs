//! What is owed for the queue, and for the tables of the games that come of it.

use sovereign_data::{
    ChannelId, Clock, DistantSeeker, DuePost, Game, GameId, GameRequest, MessageId, PostKind, RequestId,
    TableId,
};

use crate::service::failure::Result;
use crate::service::play::seekers;
use crate::service::transaction::change::Change;
use crate::service::transaction::claims::DeliveryResult;
use crate::service::transaction::tx::Tx;

/// So often Discord may fail to open a thread, before the game is played in the channel itself.
const THREAD_ATTEMPTS: u32 = 3;

pub enum QueuePost {
    /// Nobody has come.
    Lapsed(GameRequest),
    Waiting(DistantSeeker, Clock),
    /// The game is seen from the table that is being set up. It needs a message, and once it has that a thread.
    Table(Box<Game>, GameRequest, Option<MessageId>),
    TableLost(Box<Game>),
    /// The game is seen from the table of the player who is being asked.
    RematchWanted(Box<Game>, GameRequest),
}

/// Does the work in the database that a post asks for, and returns whatever is then to be sent.
pub fn prepare(tx: &Tx, post: DuePost) -> Result<Option<QueuePost>> {
    let waiting = |id| -> Result<_> { Ok(tx.request(id)?.filter(|request| request.game.is_none())) };
    let prepared = match post.kind {
        PostKind::Search { request } if let Some(request) = waiting(request)? => {
            if request.expires > tx.time.now {
                tx.drop_post(post.kind)?;
                tx.pair_or_wait(&request)?;
                return Ok(None);
            }
            tx.delete_request(request.id)?;
            request.rematch_of.is_none().then_some(QueuePost::Lapsed(request))
        }
        PostKind::Waiting { request } if let Some(request) = waiting(request)? => {
            seekers::tell_of_request(tx, &request)?;
            None
        }
        PostKind::WaitingPing { request, guild, user } if let Some(request) = waiting(request)? => {
            tx.distant_seeker(guild, user)?.map(|seeker| QueuePost::Waiting(seeker, request.clock))
        }
        PostKind::Table { game, request, anchor } => seated(tx, game, request)?
            .map(|(game, request)| QueuePost::Table(Box::new(game), request, anchor)),
        PostKind::TableLost { game, table } => tx
            .game_at(TableId { game, number: table })?
            .filter(Game::is_live)
            .map(|game| QueuePost::TableLost(Box::new(game))),
        PostKind::RematchWanted { game, request } if let Some(request) = waiting(request)? => {
            rematch_wanted(tx, game, request)?
        }
        _ => None,
    };
    if prepared.is_none() {
        tx.drop_post(post.kind)?;
    }
    Ok(prepared)
}

fn rematch_wanted(tx: &Tx, id: GameId, request: GameRequest) -> Result<Option<QueuePost>> {
    let Some(game) = tx.load_game(id)? else { return Ok(None) };
    let asker = request.asker.user;
    let Some(asked) = game.seats.users().find(|&user| user != asker) else { return Ok(None) };
    let game = game.seen_by_user(asked);
    let is_wanted = !game.table.venue.is_in_browser() && tx.takes_challenges_from(asked, asker)?;
    Ok(is_wanted.then(|| QueuePost::RematchWanted(Box::new(game), request)))
}

/// A live game as a request's player sees it.
fn seated(tx: &Tx, game: GameId, request: RequestId) -> Result<Option<(Game, GameRequest)>> {
    let Some((game, request)) = tx.load_game(game)?.filter(Game::is_live).zip(tx.request(request)?) else {
        return Ok(None);
    };
    Ok(Some((game.seen_by_user(request.asker.user), request)))
}

/// Takes a table's set-up a step further.
pub fn record_table(
    tx: &Tx,
    post: DuePost,
    result: DeliveryResult,
    retry: Option<sovereign_data::Timestamp>,
) -> Result<()> {
    let PostKind::Table { game, request, anchor } = post.kind else { return Ok(()) };
    if let (DeliveryResult::Failed, Some(due)) = (result, retry.filter(|_| post.attempts < THREAD_ATTEMPTS)) {
        return Ok(tx.retry_post(post, due)?);
    }
    tx.drop_post(post.kind)?;
    let Some((found, asked)) = seated(tx, game, request)? else { return Ok(()) };
    let home = asked.home.venue;
    match (anchor, result) {
        (None, DeliveryResult::Done(Some(message))) => Ok(tx.owe_post(
            post.guild,
            PostKind::Table { game, request, anchor: Some(message) },
            tx.time.now,
        )?),
        (None, _) => tx.report_lost_table(found.table_id()),
        (Some(message), DeliveryResult::Done(_)) => {
            tx.seat_at(&mut Change::new(tx, found), &asked, home.in_thread(ChannelId(message.0)))
        }
        (Some(_), _) => tx.seat_at(&mut Change::new(tx, found), &asked, home),
    }
}
