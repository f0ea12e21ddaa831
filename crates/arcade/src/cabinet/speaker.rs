//! The mixer, shared between the screens, which ask for sounds, and the audio
//! device's thread, which asks for samples.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use laberinto_media::sound::{Layer, Mixer};
use laberinto_views::assets::Sounds;
use laberinto_views::scene::{Cue, Loops};

/// The sample rate in hertz, until a device sets another.
const DEFAULT_SAMPLE_RATE: u32 = 48_000;

/// The arcade's sound. A clone is the same speaker, for another thread.
#[derive(Clone)]
pub struct Speaker(Arc<Mutex<Mixer>>);

impl Speaker {
    /// A speaker with nothing playing.
    pub(crate) fn new() -> Self {
        Self(Arc::new(Mutex::new(Mixer::new(DEFAULT_SAMPLE_RATE))))
    }

    /// Sets the device's sample rate in hertz. The default is 48,000.
    pub fn set_sample_rate(&self, sample_rate: u32) {
        self.mixer().set_sample_rate(sample_rate);
    }

    /// Writes the next samples of one channel, between -1 and 1.
    pub fn fill(&self, samples: &mut [f32]) {
        self.mixer().fill(samples);
    }

    /// Stops the effects and the jingle, but not the music. A host calls it to
    /// discard the sounds that were asked for while it had no device.
    #[doc(hidden)]
    pub fn stop_effects(&self) {
        self.mixer().stop_effects();
    }

    /// Plays one of `sounds`.
    pub(crate) fn play(&self, sounds: &Sounds, cue: Cue) {
        let (Cue::Effect(name) | Cue::Jingle(name)) = cue else { return };
        match (cue, sounds.tune(name)) {
            (Cue::Effect(_), Some(tune)) => self.mixer().play(tune),
            (Cue::Jingle(_), Some(tune)) => self.mixer().play_jingle(tune),
            _ => {}
        }
    }

    /// Sets the `loops` to play. While `held`, they are paused.
    pub(crate) fn set_loops(&self, loops: Loops, held: bool) {
        let mut mixer = self.mixer();
        mixer.set_loop(Layer::Music, loops.music);
        mixer.set_loop(Layer::Ambience, loops.ambience);
        mixer.hold_loops(held);
    }

    /// The mixer, locked. A panic in the other thread leaves it usable.
    pub(crate) fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
