//! The raw waves.
//!
//! A sharp-edged wave has harmonics above half the sample rate, which fold back
//! as sour whistles. So each wave is kept as sums of its first sines, and a
//! note reads the sum that has just as many as fit.

use std::f32::consts::{PI, TAU};
use std::sync::LazyLock;

/// The samples in one cycle of a table.
const CYCLE: usize = 1024;
/// The harmonics in the richest table.
const MOST_HARMONICS: usize = 128;
/// No harmonic passes this share of the sample rate.
const HIGHEST_SHARE: f32 = 0.45;
/// Nor this frequency, so that a tune is as bright at any high rate.
const HIGHEST_HERTZ: f32 = 16_000.0;
/// Noise takes this many random values in each cycle of its note.
const NOISE_STEPS: f32 = 16.0;
/// A whole cycle as a phase, which wraps round as a `u32` does.
const TURN: f32 = (1_u64 << u32::BITS) as f32;

/// One cycle of a wave.
type Table = [f32; CYCLE];

/// The tables, each at the index of its highest harmonic.
#[derive(Debug)]
pub(in crate::sound) struct Waves {
    /// A pulse of any duty is the difference of two of these.
    saws: Vec<Table>,
    /// From -1 to 1.
    triangles: Vec<Table>,
}

/// What an oscillator needs to know, worked out once for a block.
pub(super) struct Shape<'a> {
    /// The richest saw that fits.
    saw: &'a Table,
    /// The richest triangle that fits.
    triangle: &'a Table,
    /// The phase gained in each sample.
    step: u32,
    /// The same for noise.
    noise_step: u32,
    /// The phase between the two edges of a pulse.
    duty: u32,
}

/// A place in a wave.
#[derive(Debug, Default)]
pub(super) struct Oscillator {
    /// The share of the cycle that has gone by, out of [`TURN`].
    phase: u32,
    /// The random values between which noise is moving.
    noise: (f32, f32),
    /// The state of a linear congruential generator.
    seed: u32,
}

impl Waves {
    /// The tables, which the first call builds.
    pub(in crate::sound) fn shared() -> &'static Self {
        /// Never changed once built.
        static WAVES: LazyLock<Waves> = LazyLock::new(|| Waves {
            saws: sums(|harmonic| 1.0 / (PI * harmonic)),
            triangles: sums(|harmonic| {
                8.0 * (harmonic * PI / 2.0).sin() / (PI * harmonic).powi(2)
            }),
        });
        &WAVES
    }

    /// The shape of a note, whose `duty` is a share of its cycle.
    pub(super) fn shape(&self, hertz: f32, duty: f32, rate: f32) -> Shape<'_> {
        let highest = HIGHEST_HERTZ.min(HIGHEST_SHARE * rate);
        let harmonics = ((highest / hertz) as usize).min(MOST_HARMONICS);
        let step = hertz / rate * TURN;
        Shape {
            saw: &self.saws[harmonics],
            triangle: &self.triangles[harmonics],
            step: step as u32,
            noise_step: (step * NOISE_STEPS) as u32,
            duty: (duty * TURN) as u32,
        }
    }
}

impl Oscillator {
    /// Goes back to the start of the cycle, so that every note begins alike.
    pub(super) fn rewind(&mut self) {
        self.phase = 0;
    }

    /// The next sample of a pulse, whose edges are 1 high and whose mean is 0.
    pub(super) fn pulse(&mut self, shape: &Shape) -> f32 {
        self.phase = self.phase.wrapping_add(shape.step);
        let behind = self.phase.wrapping_sub(shape.duty);
        read(shape.saw, self.phase) - read(shape.saw, behind)
    }

    /// The next sample of a triangle.
    pub(super) fn triangle(&mut self, shape: &Shape) -> f32 {
        self.phase = self.phase.wrapping_add(shape.step);
        read(shape.triangle, self.phase)
    }

    /// The next sample of straight lines drawn between random values.
    pub(super) fn noise(&mut self, shape: &Shape) -> f32 {
        let (phase, arrived) = self.phase.overflowing_add(shape.noise_step);
        self.phase = phase;
        if arrived {
            self.seed =
                self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            self.noise = (self.noise.1, 2.0 * self.seed as f32 / TURN - 1.0);
        }
        self.noise.0 + (self.noise.1 - self.noise.0) * phase as f32 / TURN
    }
}

/// Silence, and then a table more for each harmonic, as tall as `height` says.
fn sums(height: impl Fn(f32) -> f32) -> Vec<Table> {
    let sine: Table =
        std::array::from_fn(|at| (TAU * at as f32 / CYCLE as f32).sin());
    let mut sum = [0.0; CYCLE];
    let mut tables = vec![sum];
    for harmonic in 1..=MOST_HARMONICS {
        let height = height(harmonic as f32);
        for (at, sample) in sum.iter_mut().enumerate() {
            *sample += height * sine[at * harmonic % CYCLE];
        }
        tables.push(sum);
    }
    tables
}

/// A table's value at `phase`, on the line between its two nearest samples.
fn read(table: &Table, phase: u32) -> f32 {
    let at = (phase >> (u32::BITS - CYCLE.ilog2())) as usize;
    let between = (phase << CYCLE.ilog2()) as f32 / TURN;
    table[at] + (table[(at + 1) % CYCLE] - table[at]) * between
}
