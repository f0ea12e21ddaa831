//! The raw waves.
//!
//! A sharp-edged wave has harmonics above half the sample rate, which are heard
//! as wrong notes (aliasing). So each wave is kept as sums of its first sines,
//! and a note reads the sum that has just as many as fit. All the sums would
//! take a megabyte, so each is worked out when a note first needs it.

use std::f32::consts::{PI, TAU};

use crate::sound::instrument::Wave;

/// The samples in one cycle of a table.
const CYCLE: usize = 1024;
/// The harmonics in the richest table.
const MAX_HARMONICS: usize = 128;
/// No harmonic passes this share of the sample rate.
const HIGHEST_SHARE: f32 = 0.45;
/// No harmonic passes this frequency, so a tune is the same at any high rate.
const HIGHEST_HERTZ: f32 = 16_000.0;
/// Noise takes this many random values in each cycle of its note.
const NOISE_STEPS: f32 = 16.0;
/// A whole cycle as a phase, which wraps round as a `u32` does.
const TURN: f32 = (1_u64 << u32::BITS) as f32;

/// One cycle of a wave.
type Table = [f32; CYCLE];

/// The tables of each wave that has any.
#[derive(Debug)]
pub(in crate::sound) struct Waves {
    /// One cycle of a sine, which all the tables are made of.
    sine: Box<Table>,
    /// The saw waves. A pulse of any duty is the difference of two saws.
    saws: Series,
    /// The triangle waves, which go from -1 to 1.
    triangles: Series,
}

/// The partial sums of one wave's Fourier series.
#[derive(Debug)]
struct Series {
    /// The height of each harmonic, by its number.
    height: fn(f32) -> f32,
    /// The sums that have been needed so far. It has room for all of them, so
    /// mixing never allocates, and the system provides only the part in use.
    tables: Vec<Table>,
    /// For each number of harmonics, the index of its table if it has one.
    indices: [Option<u8>; MAX_HARMONICS + 1],
}

/// What an oscillator needs to know, worked out once for a block.
pub(super) struct Shape<'a> {
    /// The richest saw or triangle that fits. Noise does not read it.
    table: &'a Table,
    /// The phase gained in each sample.
    step: u32,
    /// The phase that noise gains in each sample.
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
    /// Makes room for the tables, and works out none.
    pub(in crate::sound) fn new() -> Self {
        let sine = |at| (TAU * at as f32 / CYCLE as f32).sin();
        Self {
            sine: Box::new(std::array::from_fn(sine)),
            saws: Series::new(|harmonic| 1.0 / (PI * harmonic)),
            triangles: Series::new(|harmonic| {
                8.0 * (harmonic * PI / 2.0).sin() / (PI * harmonic).powi(2)
            }),
        }
    }

    /// The shape of a note, whose `duty` is a share of its cycle.
    pub(super) fn shape(
        &mut self,
        wave: Wave,
        hertz: f32,
        duty: f32,
        rate: f32,
    ) -> Shape<'_> {
        let highest = HIGHEST_HERTZ.min(HIGHEST_SHARE * rate);
        let harmonics = ((highest / hertz) as usize).min(MAX_HARMONICS);
        let step = hertz / rate * TURN;
        Shape {
            table: match wave {
                Wave::Pulse => self.saws.table(harmonics, &self.sine),
                Wave::Triangle => self.triangles.table(harmonics, &self.sine),
                Wave::Noise => &self.sine,
            },
            step: step as u32,
            noise_step: (step * NOISE_STEPS) as u32,
            duty: (duty * TURN) as u32,
        }
    }
}

impl Series {
    /// A series that has only the sum of no harmonics, which is silence.
    fn new(height: fn(f32) -> f32) -> Self {
        let mut tables = Vec::with_capacity(MAX_HARMONICS + 1);
        tables.push([0.0; CYCLE]);
        let mut indices = [None; MAX_HARMONICS + 1];
        indices[0] = Some(0);
        Self { height, tables, indices }
    }

    /// The sum of the first `count` harmonics of `sine`. A new sum continues
    /// from the longest of the shorter ones.
    fn table(&mut self, count: usize, sine: &Table) -> &Table {
        let known = |count: usize| Some((count, self.indices[count]?));
        let (summed, index) =
            (0..=count).rev().find_map(known).unwrap_or((0, 0));
        if summed == count {
            return &self.tables[usize::from(index)];
        }
        let mut sum = self.tables[usize::from(index)];
        for harmonic in summed + 1..=count {
            let height = (self.height)(harmonic as f32);
            for (at, sample) in sum.iter_mut().enumerate() {
                *sample += height * sine[at * harmonic % CYCLE];
            }
        }
        self.indices[count] = Some(self.tables.len() as u8);
        self.tables.push_mut(sum)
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
        read(shape.table, self.phase) - read(shape.table, behind)
    }

    /// The next sample of a triangle.
    pub(super) fn triangle(&mut self, shape: &Shape) -> f32 {
        self.phase = self.phase.wrapping_add(shape.step);
        read(shape.table, self.phase)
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

/// A table's value at `phase`, on the line between its two nearest samples.
fn read(table: &Table, phase: u32) -> f32 {
    let at = (phase >> (u32::BITS - CYCLE.ilog2())) as usize;
    let between = (phase << CYCLE.ilog2()) as f32 / TURN;
    table[at] + (table[(at + 1) % CYCLE] - table[at]) * between
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_is_made_once_and_is_the_same_whatever_was_made_before() {
        let Waves { sine, mut saws, .. } = Waves::new();
        let direct = *Waves::new().saws.table(90, &sine);
        for count in [128, 7, 40, 7] {
            saws.table(count, &sine);
        }
        assert_eq!(saws.table(90, &sine), &direct);
        assert_eq!(saws.tables.len(), 5);
    }
}
