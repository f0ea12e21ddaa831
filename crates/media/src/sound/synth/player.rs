//! One tune being played, behind a fader.

use super::Waves;
use super::voice::Voice;
use crate::sound::Tune;

/// The blocks that a fader takes to reach a new volume.
const FADE_BLOCKS: f32 = 10.0;

/// A tune and how far each of its tracks has come.
#[derive(Debug)]
pub(in crate::sound) struct Player {
    /// What is played.
    tune: Tune,
    /// The voice of each track.
    voices: Vec<Voice>,
    /// Whether it was told to stop, or ran out of notes.
    is_over: bool,
    /// The volume of the fader, or `None` before the first block.
    fader: Option<f32>,
    /// The volume that the fader is moving to.
    goal: f32,
    /// How far the fader moves in a block.
    speed: f32,
}

impl Player {
    /// A player at the start of `tune`.
    pub(in crate::sound) fn new(tune: &Tune, looping: bool) -> Self {
        let period = looping.then_some(tune.seconds);
        let voices = tune.tracks.iter().map(|track| Voice::new(track, period));
        Self {
            tune: tune.clone(),
            voices: voices.collect(),
            is_over: false,
            fader: None,
            goal: 0.0,
            speed: 0.0,
        }
    }

    /// Whether `tune` is the one it was given.
    pub(in crate::sound) fn plays(&self, tune: &Tune) -> bool {
        self.tune.is(tune)
    }

    /// Whether it has more to play and has not been stopped.
    pub(in crate::sound) fn is_playing(&self) -> bool {
        !self.is_over
    }

    /// Whether the fader is up, so that dropping the player could click.
    pub(in crate::sound) fn is_audible(&self) -> bool {
        self.fader.is_some_and(|fader| fader > 0.0)
    }

    /// Ends it, though it stays audible until it has been faded out.
    pub(in crate::sound) fn stop(&mut self) {
        self.is_over = true;
    }

    /// Adds the next block to `block`, fading towards `volume`.
    pub(in crate::sound) fn add(
        &mut self,
        block: &mut [f32],
        volume: f32,
        sample_rate: f32,
        waves: &mut Waves,
    ) {
        let fade = self.fade(volume);
        for voice in &mut self.voices {
            voice.add(block, fade, sample_rate, waves);
        }
        self.is_over |= self.voices.iter().all(Voice::is_finished);
    }

    /// Moves the fader for one block, and returns where it was and where it is.
    fn fade(&mut self, goal: f32) -> (f32, f32) {
        let from = self.fader.unwrap_or(goal);
        if goal != self.goal {
            (self.goal, self.speed) = (goal, (goal - from).abs() / FADE_BLOCKS);
        }
        let to = goal.clamp(from - self.speed, from + self.speed);
        self.fader = Some(to);
        (from, to)
    }
}
