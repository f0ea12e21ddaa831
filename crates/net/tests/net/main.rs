//! The protocol, the rooms and the client, on a simulated network.

#[allow(dead_code, unused_imports)]
#[path = "../simulation/mod.rs"]
mod simulation;

mod soak;
