//! The protocol, the rooms and the client, on a simulated network.
#![cfg(test)]

#[path = "../simulation/mod.rs"]
mod simulation;

mod absence;
mod aims;
mod client;
mod encoding;
mod limits;
mod links;
mod lobby;
mod matches;
mod members;
mod mutations;
mod refusals;
mod scripts;
mod settings;
mod sharing;
mod soak;
mod stopping;
mod support;
