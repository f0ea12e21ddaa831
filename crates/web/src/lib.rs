//! The arcade's host in a browser.
//!
//! The scripts in `page/` listen to the browser and tell a [`Host`], which
//! decides what each event means. Only `browser` and `network` call back into
//! JavaScript, so the other modules are tested natively.

mod browser;
mod document;
mod framing;
mod host;
mod keyboard;
mod link;
mod network;
mod pads;
mod picture;
mod refresh_rate;
mod sound;
mod storage;

use laberinto_arcade::{Language, Recording, Texts};
use wasm_bindgen::prelude::*;

pub use framing::{Crop, Fit};
pub use host::{Download, Host, Rumble};
pub use keyboard::{Recipient, Stroke};
pub use picture::Picture;
pub use sound::Schedule;

/// Plays a replay's `file` against its checksums, and returns the JSON that
/// `laberinto replay --verify` prints.
///
/// # Errors
/// If the replay is refused.
#[wasm_bindgen]
pub fn verify(file: &[u8]) -> Result<String, JsError> {
    let mut recording = Recording::read(file).map_err(|error| {
        JsError::new(&Texts::new(Language::default()).describe_replay(&error))
    })?;
    recording.seek(recording.ticks());
    let mut json = Vec::new();
    recording.write_json(&mut json)?;
    Ok(String::from_utf8(json)?)
}
