//! Keeps 6 dB of headroom however many sounds coincide.

use std::mem;

use super::ramp;

/// The largest sample let out: just under half of full scale.
const CEILING: f32 = 0.499;
/// The gain that is recovered in each block after a peak.
const RECOVERY: f32 = 0.003;

/// Turns the volume down just before a peak. It sees the peak coming because
/// it hands out each block one block late.
#[derive(Debug)]
pub(in crate::sound) struct Limiter {
    /// The block to hand out next.
    waiting: Vec<f32>,
    /// The gain at the start of `waiting`, which is low enough for all of it.
    gain: f32,
}

impl Limiter {
    /// Makes room for blocks of up to `longest` samples.
    pub(in crate::sound) fn new(longest: usize) -> Self {
        Self { waiting: Vec::with_capacity(longest), gain: 1.0 }
    }

    /// Takes `block`, and leaves the one before it in its place. Either may be
    /// empty, at the end or the start of a sound.
    pub(in crate::sound) fn exchange(&mut self, block: &mut Vec<f32>) {
        mem::swap(block, &mut self.waiting);
        let recovered =
            if block.is_empty() { 1.0 } else { self.gain + RECOVERY };
        let gain = recovered.min(max_gain(block)).min(max_gain(&self.waiting));
        let gains = ramp(self.gain, gain, block.len());
        block.iter_mut().zip(gains).for_each(|(sample, gain)| *sample *= gain);
        self.gain = gain;
    }
}

/// The highest gain, up to 1, that keeps `block` under the ceiling.
fn max_gain(block: &[f32]) -> f32 {
    CEILING / block.iter().fold(CEILING, |peak, sample| peak.max(sample.abs()))
}
