//! The games as agents play them.
#![cfg(test)]

mod environments;
mod episodes;
mod pixels;
mod search;
mod support;
