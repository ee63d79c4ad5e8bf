//! Rulings: each is checked and put to the arbiter, and then checked again and made.

use std::time::Duration;

use sovereign_data::{Clock, Finish, Game, GameId, Phase, PostKind, Reason, Ruling, Thread, UserId};
use sovereign_rules::{Side, Swap, Variant};

use crate::service::call::{Authority, Call, GameVersion};
use crate::service::failure::Result;
use crate::service::policy::time_control::read_length;
use crate::service::refusal::{ClubRefusal, Refusal};
use crate::service::transaction::change::Change;
use crate::service::transaction::tx::{Access, Service, Tx};

const MOST_TIME: Duration = Duration::from_hours(7 * 24);
const LONGEST_REASON: usize = 200;
const REASON_LIFETIME: Duration = Duration::from_hours(24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum RulingKind {
    Award,
    AddTime,
    Pause,
    Resume,
    Abort,
    Void,
}

/// What an arbiter asks for, as typed.
#[derive(Clone, Debug)]
pub struct RulingRequest {
    pub kind: RulingKind,
    /// The game to rule on. By default it is the channel's latest.
    pub game: Option<GameId>,
    pub player: Option<UserId>,
    pub time: Option<String>,
    pub reason: Option<String>,
}

/// A ruling that is still to be confirmed. It lapses with another ruling, when the players exchange sides, or when
/// the game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ProposedRuling {
    pub game: GameId,
    pub ruling: Ruling,
    pub earlier_rulings: u32,
    pub is_swapped: bool,
    /// Whether it replaces the result of a finished game.
    pub is_correction: bool,
}

impl Service {
    /// Returns the game and the ruling, with its reason.
    pub fn propose_ruling(
        &self,
        call: &Call,
        request: &RulingRequest,
    ) -> Result<(Game, ProposedRuling, Option<String>)> {
        call.server()?;
        let id = self.read(call, |tx| {
            Ok(request.game.or(tx.latest_game_in(call.venue.channel)?).ok_or(ClubRefusal::NoGameToRuleOn)?)
        })?;
        let keeps_time = matches!(request.kind, RulingKind::AddTime | RulingKind::Pause | RulingKind::Resume);
        self.read(call, |tx| {
            require_arbiter(tx, call, &tx.load_game(id)?.ok_or(Refusal::NoSuchGame)?, keeps_time)
        })?;
        let game = self.end_overdue_and_load(call, |_| Ok(vec![id]))?.pop().ok_or(Refusal::NoSuchGame)?;
        let side = request
            .player
            .map(|user| game.seats.side_of(user).ok_or(ClubRefusal::NotInGame(user)))
            .transpose()?;
        let ruling = match request.kind {
            RulingKind::Award => Ruling::Award(side),
            RulingKind::AddTime => Ruling::AddTime(
                request.time.as_deref().and_then(read_length).ok_or(ClubRefusal::BadLength)?,
                side,
            ),
            RulingKind::Pause => Ruling::Pause,
            RulingKind::Resume => Ruling::Resume,
            RulingKind::Abort => Ruling::Abort,
            RulingKind::Void => Ruling::Void,
        };
        let reason = request
            .reason
            .as_deref()
            .map(|typed| typed.trim().chars().take(LONGEST_REASON).collect::<String>());
        let reason = reason.filter(|reason| !reason.is_empty());
        let proposed = self.transact(Access::Lazy, call.now, |tx| {
            check(tx, call, &game, ruling)?;
            tx.draft_reason(call.user, game.id, ruling, reason.as_deref(), call.now + REASON_LIFETIME)?;
            propose(tx, &game, ruling)
        })?;
        Ok((game, proposed, reason))
    }

    pub fn rule(&self, call: &Call, confirmed: ProposedRuling) -> Result<()> {
        let guild = call.server()?;
        self.end_overdue_and_load(call, |_| Ok(vec![confirmed.game]))?;
        self.write_once(call, |tx| {
            let game = tx.load_game(confirmed.game)?.ok_or(Refusal::NoSuchGame)?;
            let ruling = confirmed.ruling;
            require_arbiter(
                tx,
                call,
                &game,
                matches!(ruling, Ruling::AddTime(..) | Ruling::Pause | Ruling::Resume),
            )?;
            check(tx, call, &game, ruling)?;
            if propose(tx, &game, ruling)? != confirmed {
                return Err(ClubRefusal::RulingStale.into());
            }
            let number = tx.add_ruling(&game, ruling, call.user, &call.name)?;
            tx.owe_post(guild, PostKind::Ruling { game: game.id, number }, call.now)?;
            enforce(Change::new(tx, game), ruling, call.user)
        })
    }
}

fn propose(tx: &Tx, game: &Game, ruling: Ruling) -> Result<ProposedRuling> {
    let earlier_rulings = tx.rulings(game.id)?.len() as u32;
    let is_swapped = game.state.swap() == Swap::Taken;
    let is_correction = matches!(ruling, Ruling::Award(_)) && !game.is_live();
    Ok(ProposedRuling { game: game.id, ruling, earlier_rulings, is_swapped, is_correction })
}

/// An organizer who plays may still keep time in the others' games. No other player of a tournament may rule in it.
fn require_arbiter(tx: &Tx, call: &Call, game: &Game, only_keeps_time: bool) -> Result<()> {
    let tournament = game.tournament.map(|id| tx.stored_tournament(id)).transpose()?;
    let organizes = tournament.as_ref().is_some_and(|tournament| tournament.organizer == Some(call.user));
    let has_entered = tournament.is_some_and(|tournament| tournament.entrant(call.user).is_some());
    // Manage Messages is a permission of one channel, and of its public threads.
    let is_here = game.table.venue.channel == call.venue.channel
        || game.table.venue.thread == Some(Thread { parent: call.venue.channel, is_private: false });
    if game.table.venue.guild != call.venue.guild {
        Err(Refusal::NoSuchGame.into())
    } else if !(call.is_moderator && is_here || call.authority == Authority::ManagesServer || organizes) {
        Err(ClubRefusal::NotArbiter.into())
    } else if game.seats.side_of(call.user).is_some() {
        Err(ClubRefusal::OwnGameArbiter.into())
    } else if has_entered && !organizes {
        Err(ClubRefusal::InterestedArbiter.into())
    } else if has_entered && !only_keeps_time {
        Err(ClubRefusal::PlayingOrganizer.into())
    } else {
        Ok(())
    }
}

fn check(tx: &Tx, call: &Call, game: &Game, ruling: Ruling) -> Result<()> {
    let tournament = game.tournament.map(|id| tx.stored_tournament(id)).transpose()?;
    let phase = tournament.as_ref().map(|tournament| tournament.phase);
    let has_entered = tournament.is_some_and(|tournament| tournament.entrant(call.user).is_some());
    let allowance = game.terms.clock.initial();
    Err(match ruling {
        Ruling::Pause | Ruling::Resume
            if game.is_vote_game()
                && game.is_live()
                && game.paused_after.is_some() == (ruling == Ruling::Resume) =>
        {
            return Ok(());
        }
        _ if game.is_between_servers() => ClubRefusal::BetweenServers,
        Ruling::Void if game.seats.iter().all(|(_, seat)| seat.rating_change.is_none()) => {
            ClubRefusal::NothingToVoid
        }
        Ruling::Void => return Ok(()),
        Ruling::Award(_) if !game.is_live() && phase != Some(Phase::Running) => ClubRefusal::ResultStands,
        Ruling::Award(winner)
            if game.finish.is_some_and(|end| end.reason == Reason::Awarded && end.winner == winner) =>
        {
            ClubRefusal::AlreadyAwarded
        }
        _ if !game.is_live() && !matches!(ruling, Ruling::Award(_)) => return Err(Refusal::GameOver.into()),
        Ruling::Award(_) if game.variant() == Variant::Royale => ClubRefusal::NoRoyaleAward,
        Ruling::Award(Some(side)) | Ruling::AddTime(_, Some(side))
            if game.seats.sides().all(|seated| seated != side) =>
        {
            return Err(Refusal::UnknownButton.into());
        }
        Ruling::AddTime(..) if game.terms.clock == Clock::None => ClubRefusal::NoClockToAddTo,
        Ruling::AddTime(time, _) if time > MOST_TIME => ClubRefusal::BadLength,
        Ruling::AddTime(time, _) if has_entered && game.begin_by.is_none() && time > allowance => {
            ClubRefusal::TooMuchTime(allowance)
        }
        Ruling::Pause | Ruling::Resume if game.begin_by.is_some() => ClubRefusal::NothingToPause,
        Ruling::Pause if game.paused_after.is_some() => ClubRefusal::Paused,
        Ruling::Resume if game.paused_after.is_none() => ClubRefusal::NotPaused,
        _ => return Ok(()),
    }
    .into())
}

fn enforce(mut change: Change, ruling: Ruling, arbiter: UserId) -> Result<()> {
    match ruling {
        Ruling::Award(winner) if !change.game.is_live() => return correct(change, winner),
        Ruling::Award(winner) => {
            let headline = change.end(Reason::Awarded, winner);
            return change.commit(headline);
        }
        Ruling::Abort => {
            let headline = change.abort(Some(arbiter));
            return change.commit(headline);
        }
        Ruling::Void => return Ok(change.tx.void_rating(change.game.id, change.game.variant())?),
        Ruling::AddTime(time, _) if let Some(begin_by) = change.game.begin_by => {
            change.clock().hold_until(begin_by + time)
        }
        Ruling::AddTime(time, side) => change.add_time(time, side)?,
        Ruling::Pause => change.clock().pause(),
        Ruling::Resume => change.clock().resume(),
    }
    change.save()?;
    change.tx.refresh_tournament_of(&change.game)
}

/// Gives a finished game another result. Its tournament's standings and its players' ratings follow.
fn correct(Change { tx, mut game, .. }: Change, winner: Option<Side>) -> Result<()> {
    let finish = Finish::new(Reason::Awarded, winner, game.finish.map_or(tx.time.now, |finish| finish.at));
    game.finish = Some(finish);
    tx.rate_anew(&mut game)?;
    tx.save_correction(&game, finish)?;
    tx.changed_games.borrow_mut().push(GameVersion::of(&game));
    tx.report_to_club(&game)
}
