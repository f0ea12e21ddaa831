//! Agents, tournaments and their results.
#![cfg(test)]

// The agents of these tests are shell scripts.
#[cfg(unix)]
mod battles;
#[cfg(unix)]
mod drivers;
#[cfg(unix)]
mod failures;
mod files;
#[cfg(unix)]
mod messages;
mod plans;
#[cfg(unix)]
mod processes;
mod rankings;
#[cfg(unix)]
mod scripts;
mod sight;
mod support;
#[cfg(unix)]
mod tournaments;
