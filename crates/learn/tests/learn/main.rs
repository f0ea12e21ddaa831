//! The games as agents play them.
#![cfg(test)]

mod environments;
mod episodes;
mod observation;
mod pixels;
mod rewards;
mod script;
mod search;
mod support;
