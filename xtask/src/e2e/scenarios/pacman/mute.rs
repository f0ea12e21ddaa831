//! The game's music reaches the sound server, and M turns it off and on.

use anyhow::Result;

use super::{ONE_DOT, on, play};
use crate::e2e::rig::Rig;
use crate::e2e::sound::Recording;

/// Listens to a game in which nobody moves.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let app = play(on(rig, ONE_DOT))?;
    app.wait_to_hear("sound", Recording::is_audible)?;

    app.press("m")?;
    app.wait_to_hear("silence", Recording::is_silent)?;
    app.save("muted")?;

    app.press("m")?;
    app.wait_to_hear("sound-again", Recording::is_audible)?;
    // That may have been the chirp that answers M. Only the music goes on.
    app.wait_to_hear("music", Recording::is_audible)
}
