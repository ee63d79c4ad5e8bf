//! Setting up, moving and closing the tables of a game between servers.

use sovereign_data::{Game, GameRequest, GuildId, Home, PostKind, Reach, Table, TableId, Topic, Venue};

use crate::service::call::{Call, Target};
use crate::service::failure::Result;
use crate::service::refusal::Refusal;
use crate::service::transaction::change::Change;
use crate::service::transaction::tx::{Service, Tx};

/// Where the caller's table would be, if they could have one where they are.
pub(super) fn home(tx: &Tx, call: &Call) -> Result<Home> {
    tx.require_open_club(call.venue)?;
    if call.barrier.is_some() || call.venue.guild.is_none() && call.has_company && !call.is_from_browser() {
        return Err(Refusal::NoTableHere.into());
    }
    if !call.can_open_thread && tx.live_game_in(call.venue.channel)?.is_some() {
        return Err(Refusal::ChannelBusy.into());
    }
    Ok(Home { venue: call.venue, in_thread: call.can_open_thread, language: call.language })
}

impl Service {
    /// Moves the caller's table to where they are.
    pub fn take_up(&self, call: &Call, target: Target) -> Result<()> {
        self.write_once(call, |tx| {
            let mut change = Change::new(tx, tx.live_game(call, target)?);
            let side = change.player(call)?;
            let own =
                tx.requests_in(change.game.id)?.into_iter().find(|request| request.asker.user == call.user);
            let mut request = GameRequest { home: home(tx, call)?, ..own.ok_or(Refusal::UnknownButton)? };
            tx.delete_request(request.id)?;
            tx.create_request(&mut request)?;
            if change.game.other_table.is_none() {
                let own_table = Table::new(1, Venue::in_browser(fastrand::u64(..)), call.language);
                tx.place_table(change.game.id, own_table)?;
                change.game.other_table = Some(own_table);
                change.game.seats[side].table = own_table.number;
                change.save()?;
            }
            tx.set_up_table(&mut change, &request)
        })
    }

    /// A moderator takes a game out of their server. It goes on elsewhere.
    pub(super) fn close_table(&self, call: &Call, target: Target) -> Result<()> {
        self.write_once(call, |tx| {
            let mut game = tx.live_game(call, target)?;
            tx.retire_boards(game.id, game.table.venue.channel)?;
            tx.save_venue(&mut game, Venue::in_browser(fastrand::u64(..)))?;
            tx.clear_announcements(game.table_id())?;
            tx.report_lost_table(game.table_id())?;
            Change::new(tx, game).save()
        })
    }
}

impl Tx<'_> {
    pub fn require_open_club(&self, venue: Venue) -> Result<()> {
        match venue.guild {
            Some(guild) if self.club(guild)?.is_closed => Err(Refusal::ClubClosed.into()),
            _ => Ok(()),
        }
    }

    /// A thread takes Discord's answer, so it is left to the outbox.
    pub fn set_up_table(&self, change: &mut Change, request: &GameRequest) -> Result<()> {
        match request.home.venue.guild {
            Some(guild) if request.home.in_thread => Ok(self.owe_post(
                guild,
                PostKind::Table { game: change.game.id, request: request.id, anchor: None },
                self.time.now,
            )?),
            _ if request.home.venue.is_in_browser() => Ok(()),
            _ => self.seat_at(change, request, request.home.venue),
        }
    }

    /// Puts a player's table in a place, and has the board shown there.
    pub fn seat_at(&self, change: &mut Change, request: &GameRequest, venue: Venue) -> Result<()> {
        let Some(side) = change.game.seats.side_of(request.asker.user) else { return Ok(()) };
        let game: &mut Game = &mut change.game;
        *game = game.clone().seen_by(side);
        if self.live_game_in(venue.channel)?.is_some_and(|live| live != game.id) {
            return self.report_lost_table(game.table_id());
        }
        self.retire_boards(game.id, game.table.venue.channel)?;
        game.table.language = request.home.language;
        game.table.reach = Reach::Open;
        self.save_venue(game, venue)?;
        if venue.channel != request.home.venue.channel {
            self.note_thread_opened(game.table_id())?;
        }
        let topic = if game.state.turns() == 0 { Topic::Start } else { Topic::Resumed };
        self.owe_announcement(game.table_id(), game.revision, topic, side, self.time.now)?;
        change.save()
    }

    pub fn report_lost_table(&self, TableId { game, number }: TableId) -> Result<()> {
        Ok(self.owe_post(GuildId::EVERYWHERE, PostKind::TableLost { game, table: number }, self.time.now)?)
    }
}
