//! Chip music: an [`Album`] of [`Tune`]s read from text, and a [`Mixer`] that
//! turns them into samples. Music and effects are both tunes.
//!
//! `docs/sound.md` is the manual of the text.
//!
//! ```
//! use laberinto_media::sound::{Album, Mixer};
//!
//! let mut album = Album::default();
//! album.add(
//!     "instrument bell
//!        volume 100 0@100%
//!      tune hello
//!        step 50
//!        lead @bell c5 e5 g5:4",
//! )?;
//! let mut mixer = Mixer::new(48_000);
//! mixer.play(album.tune("hello").unwrap());
//! let mut samples = [0.0; 800];
//! mixer.fill(&mut samples);
//! assert!(samples.iter().any(|&sample| sample != 0.0));
//! # Ok::<(), laberinto_media::AssetError>(())
//! ```

mod album;
mod instrument;
mod mixer;
mod synth;
mod text;
mod tune;

pub use album::Album;
pub use mixer::{Layer, Mixer};
pub use tune::{Note, Tune};
