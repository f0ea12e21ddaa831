//! A two-pole state-variable filter, which stays stable while its cutoff
//! sweeps: the "wow" of a meow, the dying rumble of a blast.

use std::f32::consts::PI;

use crate::sound::instrument::Pass;

/// The highest cutoff, as a share of the sample rate.
const HIGHEST_CUTOFF: f32 = 0.45;

/// Two integrators in a loop, and what they hold.
#[derive(Debug, Default)]
pub(super) struct Filter {
    /// The first integrator, whose output is the band-pass signal.
    band: f32,
    /// The second integrator, whose output is the low-pass signal.
    low: f32,
}

/// A filter's settings, worked out once for a block.
pub(super) struct Tuning {
    /// Which output is taken.
    pass: Pass,
    /// The gain of each integrator.
    gain: f32,
    /// The inverse of the resonance.
    damping: f32,
    /// Solves the loop for its input, so that it needs no delay.
    scale: f32,
}

impl Filter {
    /// The settings for a `cutoff` given as a share of the sample rate.
    pub(super) fn tuning(pass: Pass, cutoff: f32, resonance: f32) -> Tuning {
        let gain = (PI * cutoff.min(HIGHEST_CUTOFF)).tan();
        let damping = resonance.recip();
        let scale = (1.0 + gain * (gain + damping)).recip();
        Tuning { pass, gain, damping, scale }
    }

    /// Filters one sample.
    pub(super) fn pass(&mut self, input: f32, tuning: &Tuning) -> f32 {
        let Tuning { pass, gain, damping, scale } = *tuning;
        let high = (input - (gain + damping) * self.band - self.low) * scale;
        let band = self.band + gain * high;
        let low = self.low + gain * band;
        self.band = band + gain * high;
        self.low = low + gain * band;
        match pass {
            Pass::Low => low,
            Pass::Band => band,
            Pass::High => high,
        }
    }
}
