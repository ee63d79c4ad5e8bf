//! Announcing a tournament, joining and leaving it, and starting or canceling it.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::time::Duration;

use jiff::tz::TimeZone;
use sovereign_data::{
    Clock, Decision, Entrant, Format, GuildId, Phase, PostKind, Reason, Terms, Tournament, TournamentId,
    UserId,
};
use sovereign_rules::Variant;

use crate::service::call::{Authority, Call};
use crate::service::failure::Result;
use crate::service::policy::calendar::read_start;
use crate::service::policy::time_control::{read_clock, read_delay};
use crate::service::policy::tournament::rounds;
use crate::service::policy::visibility;
use crate::service::policy::zones::read_zone;
use crate::service::refusal::{ClubRefusal, Refusal};
use crate::service::transaction::change::Change;
use crate::service::transaction::tx::{Service, Tx};

const USUAL_CLOCK: Clock =
    Clock::Total { initial: Duration::from_mins(30), increment: Duration::from_secs(20) };
const MOST_OPEN: u32 = 10;
const LONGEST_NAME: usize = 60;
const MOST_ROUNDS: u32 = 15;
const MOST_CYCLES: u32 = 2;
const PERIODS: RangeInclusive<Duration> = Duration::from_hours(1)..=Duration::from_hours(60 * 24);
/// As many as a menu holds.
const MOST_LISTED: u32 = 25;

/// What an organizer asks for, as typed.
#[derive(Clone, Debug)]
pub struct TournamentSpec {
    pub format: Format,
    pub name: Option<String>,
    pub clock: Option<String>,
    pub rounds: Option<u32>,
    pub rated: Option<bool>,
    pub starts: Option<String>,
    /// A league's period.
    pub every: Option<String>,
    pub cycles: Option<u32>,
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
            require_room(tx, guild)?;
            let club = tx.club(guild)?;
            let terms = Terms {
                clock: spec.clock.as_deref().map_or(Ok(USUAL_CLOCK), read_clock)?,
                language: club.language.unwrap_or(call.language),
                rated: spec.rated.or(club.rated).unwrap_or(true),
                assist: club.assist.unwrap_or(true),
            };
            if terms.clock == Clock::None {
                return Err(ClubRefusal::TournamentNeedsClock.into());
            }
            if spec.rounds.is_some() && spec.format != Format::Swiss {
                return Err(ClubRefusal::RoundsAreFixed.into());
            }
            if (spec.every.is_some() || spec.cycles.is_some()) && spec.format != Format::RoundRobin {
                return Err(ClubRefusal::LeagueIsRoundRobin.into());
            }
            let zone = tx.time_zone(guild)?.map_or(Ok(TimeZone::UTC), |zone| read_zone(&zone.name))?;
            let read_period = |typed| {
                read_delay(typed).filter(|period| PERIODS.contains(period)).ok_or(ClubRefusal::BadPeriod)
            };
            let mut new = Tournament::new(guild, call.venue.channel, spec.format, terms);
            new.period = spec.every.as_deref().map(read_period).transpose()?;
            new.cycles = spec.cycles.unwrap_or(1).clamp(1, MOST_CYCLES);
            new.name = spec.name.as_deref().unwrap_or_default().trim().chars().take(LONGEST_NAME).collect();
            new.starts =
                spec.starts.as_deref().map(|typed| read_start(typed, &zone, call.now)).transpose()?;
            new.organizer = Some(call.user);
            new.rounds = spec.rounds.map(|rounds| rounds.clamp(1, MOST_ROUNDS));
            tx.create_tournament(&mut new)?;
            new.starts
                .map(|starts| tx.owe_post(guild, PostKind::Progress { tournament: new.id }, starts))
                .transpose()?;
            Ok(new)
        })
    }

    /// Opens the sign-up for a league's next season, on the same terms. Returns it with the players to invite.
    pub fn open_next_season(&self, call: &Call, id: TournamentId) -> Result<(Tournament, Vec<UserId>)> {
        require_threads(call)?;
        self.write_once(call, |tx| {
            let last = here(tx, call, id)?;
            if last.phase != Phase::Finished || last.period.is_none() {
                return Err(Refusal::UnknownButton.into());
            }
            if !is_in_charge(call, &last) {
                return Err(ClubRefusal::NotOrganizer.into());
            }
            if call.authority < Authority::ManagesEvents {
                return Err(ClubRefusal::NotEventManager.into());
            }
            if tx.readable_tournaments(last.next_season)?.iter().any(|next| next.phase != Phase::Canceled) {
                return Err(ClubRefusal::SeasonOpen.into());
            }
            require_room(tx, last.guild)?;

            let mut next = Tournament::new(last.guild, last.channel, last.format, last.terms);
            next.name.clone_from(&last.name);
            next.organizer = Some(call.user);
            next.period = last.period;
            next.cycles = last.cycles;
            next.season = last.season + 1;
            tx.create_tournament(&mut next)?;
            let mut continued = last.clone();
            continued.next_season = Some(next.id);
            tx.save_tournament(&last, &continued)?;
            let stayed = last.entrants.iter().filter(|entrant| !entrant.has_withdrawn);
            Ok((next, stayed.filter_map(|entrant| entrant.user).collect()))
        })
    }

    /// The server's latest tournaments that the caller may see. Those of this channel come first, then those that
    /// are running, and among them the caller's own.
    pub fn visible_tournaments(&self, call: &Call) -> Result<Vec<Tournament>> {
        let guild = call.server()?;
        self.read(call, |tx| {
            let all = tx.readable_tournaments(tx.tournaments_in(guild, MOST_LISTED)?)?;
            let mut visible = visibility::sift_tournaments(call, all)?;
            visible.sort_by_key(|one| {
                (
                    one.channel != call.venue.channel,
                    !(one.phase == Phase::Running && one.entrant(call.user).is_some()),
                )
            });
            Ok(visible)
        })
    }

    pub fn visible_tournament(&self, call: &Call, id: TournamentId) -> Result<Tournament> {
        let found = self.read(call, |tx| tx.stored_tournament(id))?;
        Ok(visibility::sift_tournaments(call, vec![found])?.pop().ok_or(ClubRefusal::NoTournament)?)
    }

    /// The tournaments, in any server, that the caller has entered and that are not over for them.
    pub fn own_tournaments(&self, call: &Call) -> Result<Vec<Tournament>> {
        self.read(call, |tx| {
            let of_phase = |phase| tx.entered_tournaments(call.user, None, phase, MOST_OPEN);
            let mut entered =
                tx.readable_tournaments([of_phase(Phase::Running)?, of_phase(Phase::SignUp)?].concat())?;
            entered.retain(|one| one.entrant(call.user).is_some_and(|own| !one.entrants[own].has_withdrawn));
            Ok(entered)
        })
    }

    /// Finds a tournament, which must be one of the call's own channel.
    fn tournament_here(&self, call: &Call, id: TournamentId) -> Result<Tournament> {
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
        .ok_or(ClubRefusal::TournamentGone)?)
}

fn is_in_charge(call: &Call, tournament: &Tournament) -> bool {
    tournament.organizer == Some(call.user) || call.authority == Authority::ManagesServer
}

fn require_room(tx: &Tx, guild: GuildId) -> Result<()> {
    if tx.open_tournaments(guild)? < MOST_OPEN {
        Ok(())
    } else {
        Err(ClubRefusal::TooManyTournaments(MOST_OPEN).into())
    }
}

fn require_threads(call: &Call) -> Result<()> {
    if call.can_open_thread { Ok(()) } else { Err(ClubRefusal::NoTournamentHere.into()) }
}

fn apply(tx: &Tx, call: &Call, tournament: &mut Tournament, command: TournamentCommand) -> Result<()> {
    match (command, tournament.phase) {
        (_, Phase::Finished | Phase::Canceled) => Err(ClubRefusal::TournamentGone.into()),
        (TournamentCommand::Join, _) => Ok(join(tournament, call)?),
        (TournamentCommand::Leave, _) => Ok(leave(tournament, call.user)?),
        _ if !is_in_charge(call, tournament) => Err(ClubRefusal::NotOrganizer.into()),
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
        for id in self.tournaments_of(user)? {
            self.change_tournament(id, leave_if_in)?;
        }
        Ok(())
    }
}
