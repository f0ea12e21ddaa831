//! The sounds that a view asks for. Whoever owns the speaker plays them.

use laberinto_media::sound::Tune;

use crate::assets::Sounds;

/// Something to do once, beside the picture. A sound goes by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// Sounds along with any others.
    Effect(&'static str),
    /// A few bars of music, in place of any other jingle.
    Jingle(&'static str),
    /// Shakes the player's pad for this many ticks.
    Rumble(u32),
}

/// What goes round and round. It follows from the state on every tick, so no
/// loop can be left on by mistake.
#[derive(Clone, Copy, Default)]
pub struct Loops {
    /// The music.
    pub music: Option<&'static Tune>,
    /// A sound under it.
    pub ambience: Option<&'static Tune>,
}

impl Loops {
    /// One tune of `sounds`, and nothing under it.
    pub fn music(sounds: &'static Sounds, name: &str) -> Self {
        Self { music: sounds.tune(name), ambience: None }
    }
}
