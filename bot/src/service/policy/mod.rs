//! The bot's own rules, as opposed to the rules of the game. They are plain functions of a game and a time.

pub mod calendar;
pub mod clock;
pub mod conditionals;
pub mod ladder;
pub mod odds;
pub mod offers;
pub mod openings;
pub mod outages;
pub mod rating;
pub mod rights;
pub mod schedule;
pub mod seating;
pub mod study_tree;
pub mod time_control;
pub mod tournament;
pub mod visibility;
pub mod voting;
pub mod zones;
