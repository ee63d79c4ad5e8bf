//! Announcing a tournament, joining and leaving it, and starting or canceling it.

use std::cmp::Reverse;
use std::time::Duration;

use sovereign_data::{
    Clock, Decision, Entrant, Format, Matter, Phase, Reason, Terms, Tournament, TournamentId, UserId,
};
use sovereign_rules::any::Variant;

use crate::service::call::{Authority, Call};
use crate::service::failure::Result;
use crate::service::policy::time_control::{read_clock, read_start};
use crate::service::policy::tournament::rounds;
use crate::service::refusal::ClubRefusal;
use crate::service::transaction::change::Change;
use crate::service::transaction::tx::{Service, Tx};

const USUAL_CLOCK: Clock =
    Clock::Total { initial: Duration::from_mins(30), increment: Duration::from_secs(20) };
const MOST_OPEN: u32 = 10;
const LONGEST_NAME: usize = 60;
const MOST_ROUNDS: u32 = 15;

/// What an organizer asks for, as typed.
#[derive(Clone, Debug)]
pub struct TournamentSpec {
    pub format: Format,
    pub name: Option<String>,
    pub clock: Option<String>,
    pub rounds: Option<u32>,
    pub rated: Option<bool>,
    pub starts: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentCommand {
    Join,
    Leave,
    Start,
    Cancel,
}

impl Service {
    pub fn announce_tournament(&self, call: &Call, spec: &TournamentSpec) -> Result<Tournament> {
        let guild = call.server()?;
        if call.authority < Authority::ManagesEvents {
            return Err(ClubRefusal::NotEventManager.into());
        }
        require_threads(call)?;
        self.write_once(call, |tx| {
            if tx.open_tournaments(guild)? >= MOST_OPEN {
                return Err(ClubRefusal::TooManyTournaments(MOST_OPEN).into());
            }
            let club = tx.club(guild)?;
            let mut terms = Terms::default();
            terms.clock = spec.clock.as_deref().map_or(Ok(USUAL_CLOCK), read_clock)?;
            terms.language = club.language.unwrap_or(call.language);
            terms.rated = spec.rated.or(club.rated).unwrap_or(true);
            if terms.clock == Clock::None {
                return Err(ClubRefusal::TournamentNeedsClock.into());
            }
            if spec.rounds.is_some() && spec.format != Format::Swiss {
                return Err(ClubRefusal::RoundsAreFixed.into());
            }
            let mut new = Tournament::new(guild, call.venue.channel, spec.format, terms);
            new.name = spec.name.as_deref().unwrap_or_default().trim().chars().take(LONGEST_NAME).collect();
            new.starts = spec.starts.as_deref().map(|typed| read_start(typed, call.now)).transpose()?;
            new.organizer = Some(call.user);
            new.rounds = spec.rounds.map(|rounds| rounds.clamp(1, MOST_ROUNDS));
            tx.create_tournament(&mut new)?;
            new.starts.map(|starts| tx.owe_bulletin(guild, Matter::Progress(new.id), starts)).transpose()?;
            Ok(new)
        })
    }

    /// Finds a tournament, which must be one of the call's own channel.
    pub fn tournament_here(&self, call: &Call, id: TournamentId) -> Result<Tournament> {
        self.read(call, |tx| here(tx, call, id))
    }

    /// Checks that the caller could give this command, and changes nothing.
    pub fn check_tournament_command(
        &self,
        call: &Call,
        id: TournamentId,
        command: TournamentCommand,
    ) -> Result<Tournament> {
        let tournament = self.tournament_here(call, id)?;
        self.read(call, |tx| apply(tx, call, &mut tournament.clone(), command))?;
        Ok(tournament)
    }

    pub fn perform_tournament_command(
        &self,
        call: &Call,
        id: TournamentId,
        command: TournamentCommand,
    ) -> Result<Tournament> {
        self.write_once(call, |tx| {
            here(tx, call, id)?;
            let changed = tx.change_tournament(id, |tournament| apply(tx, call, tournament, command))?;
            if command == TournamentCommand::Cancel { tx.abort_games(&changed) } else { Ok(changed) }
        })
    }

    /// Stores the id of the sign-up message. A reply's id is learned only when one of its buttons is pressed.
    pub fn note_sign_up(&self, call: &Call, id: TournamentId) -> Result<()> {
        if self.tournament_here(call, id)?.message.is_some() {
            return Ok(());
        }
        self.write_once(&Call { id: None, ..call.clone() }, |tx| {
            let before = here(tx, call, id)?;
            let mut after = before.clone();
            after.message = before.message.or(call.message);
            Ok(tx.save_tournament(&before, &after)?)
        })
    }
}

fn here(tx: &Tx, call: &Call, id: TournamentId) -> Result<Tournament> {
    Ok(tx
        .tournament(id)?
        .filter(|tournament| tournament.channel == call.venue.channel)
        .ok_or(ClubRefusal::TournamentOver)?)
}

fn require_threads(call: &Call) -> Result<()> {
    if call.can_open_thread { Ok(()) } else { Err(ClubRefusal::NoTournamentHere.into()) }
}

fn apply(tx: &Tx, call: &Call, tournament: &mut Tournament, command: TournamentCommand) -> Result<()> {
    let is_in_charge = tournament.organizer == Some(call.user) || call.authority == Authority::ManagesServer;
    match (command, tournament.phase) {
        (_, Phase::Finished | Phase::Canceled) => Err(ClubRefusal::TournamentOver.into()),
        (TournamentCommand::Join, _) => Ok(join(tournament, call)?),
        (TournamentCommand::Leave, _) => Ok(leave(tournament, call.user)?),
        _ if !is_in_charge => Err(ClubRefusal::NotOrganizer.into()),
        (TournamentCommand::Start, Phase::SignUp) => {
            require_threads(call).and_then(|()| tx.start_tournament(tournament))
        }
        (TournamentCommand::Start, _) => Err(ClubRefusal::TournamentBegun.into()),
        (TournamentCommand::Cancel, _) => {
            tournament.phase = Phase::Canceled;
            Ok(())
        }
    }
}

fn join(tournament: &mut Tournament, call: &Call) -> std::result::Result<(), ClubRefusal> {
    let most = *rounds::sizes(tournament.format).end();
    match tournament.entrant(call.user) {
        Some(own) if !tournament.entrants[own].has_withdrawn => return Err(ClubRefusal::AlreadyEntered),
        _ if tournament.phase == Phase::Running && !rounds::can_be_joined_late(tournament) => {
            return Err(ClubRefusal::TournamentBegun);
        }
        Some(own) => tournament.entrants[own].has_withdrawn = false,
        None if tournament.entrants.len() >= most => return Err(ClubRefusal::TournamentFull(most)),
        None => tournament.entrants.push(Entrant::new(call.user, call.name.clone())),
    }
    Ok(())
}

fn leave(tournament: &mut Tournament, user: UserId) -> std::result::Result<(), ClubRefusal> {
    let own = tournament
        .entrant(user)
        .filter(|&own| !tournament.entrants[own].has_withdrawn)
        .ok_or(ClubRefusal::NotEntered)?;
    match tournament.phase {
        Phase::SignUp => drop(tournament.entrants.remove(own)),
        Phase::Running => rounds::withdraw(tournament, own),
        _ => {}
    }
    Ok(())
}

impl Tx<'_> {
    /// Seeds the entrants by their ratings. The lot orders those whose ratings are equal.
    pub(super) fn start_tournament(&self, tournament: &mut Tournament) -> Result<()> {
        let joined = tournament.entrants.len();
        let needed = *rounds::sizes(tournament.format).start();
        if joined < needed {
            return Err(ClubRefusal::TooFewEntrants { joined, needed }.into());
        }
        let mut seeded = Vec::new();
        for entrant in tournament.entrants.drain(..) {
            let rating = entrant
                .user
                .map(|user| self.rating_or_first(Variant::TwoPlayer, tournament.guild, user))
                .transpose()?;
            seeded.push(((Reverse(rating.map(|rating| rating.rating as i64)), fastrand::u32(..)), entrant));
        }
        seeded.sort_by_key(|(seed, _)| *seed);
        tournament.entrants = seeded.into_iter().map(|(_, entrant)| entrant).collect();
        tournament.rounds = Some(rounds::planned(tournament));
        tournament.phase = Phase::Running;
        Ok(())
    }

    /// Ends all that is still open in a canceled tournament.
    pub(super) fn abort_games(&self, canceled: &Tournament) -> Result<Tournament> {
        let open = canceled.pairings.iter().filter(|pairing| pairing.decision.is_none());
        for game in
            self.readable(open.filter_map(|pairing| pairing.game))?.into_iter().filter(|game| game.is_live())
        {
            let mut change = Change::new(self, game);
            let headline = change.end(Reason::Aborted, None);
            change.commit(headline)?;
        }
        self.change_tournament(canceled.id, |tournament| {
            tournament
                .pairings
                .iter_mut()
                .for_each(|pairing| pairing.decision = pairing.decision.or(Some(Decision::Void)));
            Ok(())
        })
    }

    /// Withdraws someone who is about to be forgotten. Each tournament's message then loses their name.
    pub(in crate::service) fn leave_tournaments(&self, user: UserId) -> Result<()> {
        let leave_if_in = |tournament: &mut Tournament| leave(tournament, user).or(Ok(()));
        self.tournaments_of(user)?
            .into_iter()
            .try_for_each(|id| self.change_tournament(id, leave_if_in).map(drop))
    }
}
