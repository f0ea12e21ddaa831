//! The command line, as a user meets it: the real program, with no display.
#![cfg(test)]

mod adventure;
#[cfg(unix)]
mod agents;
mod battle;
mod bomberman;
mod check;
mod corpus;
mod files;
mod generate;
mod manuals;
#[cfg(target_os = "linux")]
mod online;
mod outputs;
mod replay;
mod scores;
mod sharing;
mod sim;
mod support;
mod tomjerry;
mod usage;
