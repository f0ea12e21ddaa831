//! Pictures and sounds made from text: a canvas, sprites, fonts and a
//! synthesiser.
//!
//! This crate knows no game and touches no device. It fills buffers of pixels
//! and of samples, and whoever owns a window or a speaker passes them on.

mod error;
pub mod picture;
pub mod sound;

pub use error::AssetError;
