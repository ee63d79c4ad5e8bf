//! The home page.

use serde::Serialize;
use sovereign_data::{ChallengeId, Clock, Game, Language, Lobby, UserId};
use sovereign_engine::Theme;
use sovereign_rules::Side;
use strum::VariantArray;
use ts_rs::TS;

use super::frame::Diagram;
use super::note::PlainText;
use crate::service::policy::{clock, seating};
use crate::service::{Course, Lesson, Overview};
use crate::view::club::names;
use crate::view::learning::{lessons, puzzles};
use crate::view::play::{Audience, lobby, queue, status};
use crate::view::records::ratings;
use crate::view::{markup, words};
use crate::web::studies::ListedStudy;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Home {
    live: Vec<GameCard>,
    finished: Vec<FinishedGame>,
    studies: Vec<ListedStudy>,
    /// Each is a clock to look for an opponent with, and its name.
    paces: Vec<(String, String)>,
    is_searching: bool,
    /// What the reader is waiting for, or else what a search means.
    search: String,
    challenges: Vec<OpenChallenge>,
    /// Each is a label and a figure.
    ratings: Vec<(String, String)>,
    /// In milliseconds since 1970.
    away_until: Option<i64>,
    days_away_left: u32,
    rung: u8,
    lessons: Vec<ListedLesson>,
    strategy: Vec<ListedLesson>,
    themes: Vec<ListedTheme>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameCard {
    id: u64,
    revision: u64,
    opponents: String,
    #[ts(type = r#""own" | "theirs" | "paused" | "unbegun" | "away""#)]
    turn: &'static str,
    /// What the player to move has left.
    millis_left: Option<u64>,
    /// The name of its tournament or league.
    event: Option<String>,
    /// When a league's game must have begun, in milliseconds since 1970.
    begin_by: Option<i64>,
    board: Diagram,
}

#[derive(Serialize, TS)]
pub struct FinishedGame {
    id: u64,
    opponents: String,
    #[ts(type = "Verdict")]
    verdict: &'static str,
    /// In milliseconds since 1970.
    ended: i64,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct OpenChallenge {
    id: u64,
    title: String,
    terms: String,
    can_accept: bool,
    /// Its channel in Discord.
    url: String,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ListedLesson {
    name: &'static str,
    title: String,
    is_solved: bool,
}

#[derive(Serialize, TS)]
pub struct ListedTheme {
    name: String,
    title: String,
}

impl ListedLesson {
    pub fn all(language: Language, course: Course, solved: &[&Lesson]) -> Vec<Self> {
        let listed = |lesson: &Lesson| Self {
            name: lesson.name,
            title: lessons::title(language, lesson),
            is_solved: solved.contains(&lesson),
        };
        course.lessons().iter().map(listed).collect()
    }
}

impl ListedTheme {
    pub fn all(language: Language) -> Vec<Self> {
        Theme::VARIANTS
            .iter()
            .map(|&theme| Self { name: theme.to_string(), title: puzzles::theme(language, theme) })
            .collect()
    }
}

/// Who reads the page.
#[derive(Clone, Copy)]
pub struct Reader {
    pub user: UserId,
    pub language: Language,
    pub is_local: bool,
}

impl Reader {
    fn side_in(self, game: &Game) -> Side {
        game.seats.side_of(self.user).unwrap_or(Side::One)
    }

    fn shares_screen(game: &Game) -> bool {
        game.is_at_one_screen() && game.seats.users().count() > 1
    }

    fn opponents(self, game: &Game) -> String {
        if Self::shares_screen(game) {
            return t!(self.language, "web-at-one-screen");
        }
        let audience = Audience::from(self.language);
        let mut names: Vec<_> =
            game.seats.others(self.side_in(game)).map(|side| status::seated(audience, game, side)).collect();
        names.dedup();
        PlainText::about(self.language, game, self.is_local).say(words::series(self.language, names))
    }

    fn card(self, game: &Game, &Overview { now, ref tournaments, .. }: &Overview) -> GameCard {
        let tournament = tournaments.iter().find(|tournament| Some(tournament.id) == game.tournament);
        GameCard {
            event: tournament.map(|tournament| names::plain_title(self.language, tournament)),
            begin_by: game.begin_by.map(|time| time.0),
            id: game.id.0,
            revision: game.revision.0,
            opponents: self.opponents(game),
            turn: match game.seats[game.turn()].away_until {
                _ if game.begin_by.is_some() => "unbegun",
                _ if game.paused_after.is_some() => "paused",
                Some(_) => "away",
                None if seating::waits_for(game, self.user) => "own",
                None => "theirs",
            },
            millis_left: (game.terms.clock != Clock::None)
                .then(|| clock::end_of_time(game).since(now).as_millis() as u64),
            board: Diagram::new(game.state.position(), game.state.last_turn(), self.side_in(game)),
        }
    }

    fn finished(self, game: &Game) -> FinishedGame {
        let side = (!Self::shares_screen(game)).then(|| self.side_in(game));
        FinishedGame {
            id: game.id.0,
            opponents: self.opponents(game),
            verdict: super::verdict(game, side),
            ended: game.finish.map_or(0, |finish| finish.at.0),
        }
    }

    fn challenge(self, id: ChallengeId, open: &Lobby) -> OpenChallenge {
        let language = self.language;
        let can_accept = open.invited == Some(self.user);
        let title = match open.invited {
            _ if !open.is_challenge => t!(language, "home-lobby", free = open.vacancies()),
            _ if can_accept => t!(language, "home-challenged", other = markup::literal(&open.host.name)),
            Some(_) => t!(language, "home-challenge"),
            None => t!(language, "home-challenge-open"),
        };
        let plain = PlainText::new(language);
        OpenChallenge {
            id: id.0,
            title: plain.say(title),
            terms: plain.say(lobby::terms(language, open)),
            can_accept,
            url: markup::channel_url(open.venue),
        }
    }
}

impl Home {
    pub fn new(reader: Reader, overview: &Overview, solved: &[&Lesson]) -> Self {
        let language = reader.language;
        let in_games = overview
            .ratings
            .iter()
            .map(|&(variant, rating)| (t!(language, &format!("choice-variant-{variant}")), rating));
        let in_puzzles = Some((t!(language, "web-puzzles"), overview.puzzle_rating))
            .filter(|(_, rating)| rating.games > 0);
        Self {
            live: overview.live.iter().map(|game| reader.card(game, overview)).collect(),
            paces: queue::paces(language, &overview.queue)
                .map(|(clock, name)| (clock.to_string(), name))
                .collect(),
            is_searching: overview.queue.own.is_some(),
            search: PlainText::new(language).say(queue::standing(language, &overview.queue)),
            studies: overview.studies.iter().map(|study| ListedStudy::new(language, study)).collect(),
            finished: overview.finished.iter().map(|game| reader.finished(game)).collect(),
            challenges: overview.lobbies.iter().map(|(id, lobby)| reader.challenge(*id, lobby)).collect(),
            ratings: in_games
                .chain(in_puzzles)
                .map(|(label, rating)| {
                    (
                        t!(language, "home-rating", label = label, count = rating.games),
                        ratings::figure(rating),
                    )
                })
                .collect(),
            away_until: overview.away_until.map(|until| until.0),
            days_away_left: overview.days_away_left,
            rung: overview.climber.rung,
            lessons: ListedLesson::all(language, Course::Rules, solved),
            strategy: ListedLesson::all(language, Course::Strategy, solved),
            themes: ListedTheme::all(language),
        }
    }
}
