//! Gathering what is owed about a game into one message's worth of news.

use sovereign_data::{Announcement, Game, Reach, ShownBoard, Topic, UserId};
use std::time::Duration;

use sovereign_rules::Side;

use super::claims::Claim;
use super::quiet;
use super::snapshot::Snapshot;
use super::tx::Tx;
use crate::service::failure::Result;

/// How many earlier turns fit in a message beside a board. The record has the rest.
const MOST_MISSED: usize = 12;
/// Discord notifies no more users by one message, and a game's players come first.
const MOST_PINGS: u32 = 96;
/// Moves in the browser share a message while they are at most this far apart.
const LONGEST_PAUSE: Duration = Duration::from_mins(1);

/// What to announce, and of which side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Headline {
    pub topic: Topic,
    pub side: Side,
}

/// What has happened, is on the disk, and is to be told.
#[derive(Debug)]
pub struct GameNews {
    /// What went untold before the headline.
    pub missed: Vec<EarlierNews>,
    /// Whether there was more untold news than fits.
    pub is_abridged: bool,
    /// The latest news. It is `None` if the channel has already seen a later board.
    pub headline: Option<Headline>,
    pub snapshot: Snapshot,
    /// Set if the caller who made this news is to tell it in their reply.
    pub claim: Option<Claim>,
    /// Those who follow the game at this table, if this news is for them: its result, or a vote that has opened.
    pub followers: Vec<UserId>,
    /// Whether its only player is waiting for it, and so needs no ping.
    pub is_awaited: bool,
    /// The board that it is to be edited into, unless a reply tells it or it has to ping.
    pub replaces: Option<ShownBoard>,
}

impl GameNews {
    /// News that is told to its caller alone. The outbox tells the channel.
    pub(super) fn unclaimed(headline: Headline, snapshot: Snapshot) -> Self {
        Self {
            missed: Vec::new(),
            is_abridged: false,
            headline: Some(headline),
            snapshot,
            claim: None,
            followers: Vec::new(),
            is_awaited: false,
            replaces: None,
        }
    }
}

#[derive(Debug)]
pub struct EarlierNews {
    pub headline: Headline,
    /// The game as it stood then.
    pub game: Game,
}

fn headline(announcement: &Announcement) -> Headline {
    Headline { topic: announcement.topic, side: announcement.side }
}

/// An offer has buttons, and so needs a message of its own.
pub fn is_offer(topic: Topic) -> bool {
    matches!(topic, Topic::DrawOffer | Topic::TakebackRequest)
}

pub fn shows_board(topic: Topic) -> bool {
    !is_offer(topic) && !matches!(topic, Topic::DrawDeclined | Topic::TakebackDeclined)
}

pub fn passes_turn(topic: Topic) -> bool {
    matches!(topic, Topic::Start | Topic::Move | Topic::Swap | Topic::Takeback)
}

/// Whether news on this topic is worth telling however late it comes.
fn is_history(topic: Topic) -> bool {
    passes_turn(topic) || topic == Topic::DrawDeclined
}

/// An offer is told for as long as it stands, and a reminder until the game moves on.
pub fn is_worth_telling(announcement: &Announcement, game: &Game) -> bool {
    let Some((_, seat)) = game.seats.iter().find(|&(side, _)| side == announcement.side) else {
        return false;
    };
    match announcement.topic {
        Topic::DrawOffer => {
            game.is_live() && seat.draw_offer.is_some_and(|made| made <= announcement.revision)
        }
        Topic::TakebackRequest => {
            game.is_live() && seat.takeback_request.is_some_and(|made| made <= announcement.revision)
        }
        topic => is_history(topic) || announcement.revision == game.revision,
    }
}

impl Tx<'_> {
    /// One message for all these announcements. The last of them leads.
    pub fn gather_news(&self, game: Game, announcements: &[Announcement]) -> Result<GameNews> {
        let mut told: Vec<_> =
            announcements.iter().filter(|announcement| is_worth_telling(announcement, &game)).collect();
        let is_awaited = self.is_awaited(&game, &told)?;
        let replaces = if is_awaited || game.table.reach == Reach::Absent {
            self.board_to_edit(&game)?
        } else {
            self.board_of_quick_moves(&game, &told)?
        };
        let last = told.pop_if(|last| last.revision == game.revision || !shows_board(last.topic));
        told.retain(|announcement| is_history(announcement.topic));
        let earlier = |announcement: &&Announcement| {
            let mut then = game.clone();
            then.rewind(self.record(game.id, announcement.revision)?.game().clone());
            then.revision = announcement.revision;
            then.finish = None;
            Ok(EarlierNews { headline: headline(announcement), game: then })
        };
        let missed =
            told[told.len().saturating_sub(MOST_MISSED)..].iter().map(earlier).collect::<Result<_>>()?;
        let is_voting = game.crowd_here().is_some_and(|(side, _)| side == game.turn());
        let is_for_followers =
            (!game.is_live() || is_voting) && last.is_some_and(|last| shows_board(last.topic));
        Ok(GameNews {
            followers: if is_for_followers {
                self.followers(game.table_id(), MOST_PINGS)?
            } else {
                Vec::new()
            },
            missed,
            is_abridged: told.len() > MOST_MISSED,
            headline: last.map(headline),
            snapshot: self.snapshot(game)?,
            claim: None,
            is_awaited,
            replaces,
        })
    }

    /// The board to edit for moves in the browser, and the computer's replies to them, while they come quickly.
    fn board_of_quick_moves(&self, game: &Game, told: &[&Announcement]) -> Result<Option<ShownBoard>> {
        let is_quick = |announcement: &&Announcement| {
            let is_computers = game.seats[announcement.side].player.level().is_some();
            announcement.topic == Topic::Move && (announcement.is_from_browser || is_computers)
        };
        if !self.has_board
            || quiet::is_for_one(game)
            || game.is_vote_game()
            || !game.is_live()
            || !told.iter().all(is_quick)
        {
            return Ok(None);
        }
        let now = self.time.now;
        Ok(self.shown_board(game.id, game.table.venue.channel, now - LONGEST_PAUSE, now)?)
    }
}
