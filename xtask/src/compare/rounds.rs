//! The order of the measurements, which spreads noise evenly over the programs.
//!
//! A round measures every mode in every release, with the releases of one mode
//! side by side. They take turns to go first.

use anyhow::Result;

use super::modes::{MODES, Mode};
use super::release::Release;
use super::table::{Baseline, Row, medians};

/// The figures of every round so far: for each of the [`MODES`], those of the
/// present release and those of the earlier one.
pub(super) struct Rounds<const N: usize>([[Vec<[f64; N]>; 2]; MODES.len()]);

impl<const N: usize> Rounds<N> {
    /// No rounds yet.
    pub(super) fn new() -> Self {
        Self(Default::default())
    }

    /// Adds the round with this `number`. `releases` has the present one and
    /// any earlier one. `measure` is given an index into them, and a mode.
    pub(super) fn add(
        &mut self,
        number: usize,
        releases: &[Release],
        mut measure: impl FnMut(usize, &Mode) -> Result<Option<[f64; N]>>,
    ) -> Result<()> {
        for (turn, (mode, figures)) in
            (number..).zip(MODES.iter().zip(&mut self.0))
        {
            for index in
                (0..releases.len()).map(|it| (it + turn) % releases.len())
            {
                let version = &releases[index].version;
                if mode.is_in(version) {
                    eprintln!("Round {number}: {}, {version}", mode.label);
                    figures[index].extend(measure(index, mode)?);
                }
            }
        }
        Ok(())
    }

    /// A row for each mode of the present release that was measured, with any
    /// earlier release as its baseline.
    pub(super) fn rows(&self) -> impl Iterator<Item = Row<N>> {
        MODES.iter().zip(&self.0).filter_map(|(mode, [present, earlier])| {
            let baseline =
                medians(earlier).map_or(Baseline::None, Baseline::Earlier);
            Some(Row {
                label: mode.label,
                figures: medians(present)?,
                baseline,
            })
        })
    }
}
