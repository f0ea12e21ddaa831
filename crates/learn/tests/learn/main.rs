//! The games as agents play them.
#![cfg(test)]

mod episodes;
mod pixels;
mod support;
