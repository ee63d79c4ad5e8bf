//! The rules, tried from outside. One binary links once.

mod common;
mod fuzz;
mod games;
mod plain_generator;
mod properties;
mod records;
mod refusals;
mod royale;
mod studies;
mod vectors;
