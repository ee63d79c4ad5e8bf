//! The engine, tried from outside. One binary links once.

mod common;
mod faults;
mod play;
mod royale;
