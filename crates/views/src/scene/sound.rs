//! The sounds that a view asks for. Whoever owns the speaker plays them.

use laberinto_media::sound::Tune;

use crate::assets::Sounds;

/// A sound or a rumble to play once. A sound is identified by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A sound effect, which plays together with any others.
    Effect(&'static str),
    /// A few bars of music, which replace any other jingle.
    Jingle(&'static str),
    /// Shakes the player's pad for this many ticks.
    Rumble(u32),
}

/// The sounds that repeat. They are derived from the state on every tick, so no
/// loop can be left on by mistake.
#[derive(Clone, Copy, Default)]
pub struct Loops {
    /// The music.
    pub music: Option<&'static Tune>,
    /// A background sound that plays under the music.
    pub ambience: Option<&'static Tune>,
}

impl Loops {
    /// The tune `name` of `sounds` as music, with no background sound.
    pub fn music(sounds: &'static Sounds, name: &str) -> Self {
        Self { music: sounds.tune(name), ambience: None }
    }
}
