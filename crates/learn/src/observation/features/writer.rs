//! Writes features in their places, and turns quantities into values.

use laberinto_rules::board::{Body, Direction, Size};

use super::names::{Feature, WayFeature};
use super::search::{Search, Visit};
use crate::observation::layout::Layout;

/// A vector of features that is being written. It ignores a feature that its
/// mode lacks.
pub(super) struct Writer<'a> {
    values: &'a mut [f32],
    way_layout: &'a Layout<WayFeature, { WayFeature::COUNT }>,
    layout: &'a Layout<Feature, { Feature::COUNT }>,
    /// Whether a curse makes each action walk the opposite way. The blocks then
    /// change places, so that each still tells where its action leads.
    pub(super) is_reversed: bool,
}

impl<'a> Writer<'a> {
    /// Clears `values`, which have the features of these layouts.
    pub(super) fn new(
        values: &'a mut [f32],
        way_layout: &'a Layout<WayFeature, { WayFeature::COUNT }>,
        layout: &'a Layout<Feature, { Feature::COUNT }>,
    ) -> Self {
        values.fill(0.0);
        Self { values, way_layout, layout, is_reversed: false }
    }

    /// Gives `value` to `feature`.
    pub(super) fn set(&mut self, feature: Feature, value: impl Into<f32>) {
        let start = Direction::ALL.len() * self.way_layout.length();
        if let Some(position) = self.layout.position(feature) {
            self.values[start + position] = value.into();
        }
    }

    /// Gives `value` to `feature` in the block of `way`, unless that already
    /// has a higher one.
    pub(super) fn raise(
        &mut self,
        feature: WayFeature,
        way: Direction,
        value: impl Into<f32>,
    ) {
        let block = if self.is_reversed { way.opposite() } else { way };
        let start = block as usize * self.way_layout.length();
        if let Some(position) = self.way_layout.position(feature) {
            let old = &mut self.values[start + position];
            *old = old.max(value.into());
        }
    }

    /// Notes the closeness of something on the cell of `visit`, in each
    /// direction in which a shortest path to it begins.
    pub(super) fn near(&mut self, feature: WayFeature, visit: &Visit) {
        for way in visit.first_ways() {
            self.raise(feature, way, closeness(visit.steps));
        }
    }

    /// Notes an enemy with this `body`, if a `search` from the player has
    /// reached it. It is coming if it faces a cell that is nearer to him.
    pub(super) fn enemy(&mut self, body: &Body, search: &Search, size: Size) {
        let Some(visit) = search.visit(body.cell) else { return };
        let ahead = body.heading.map(|way| size.step(body.cell, way));
        let ahead = ahead.and_then(|cell| search.visit(cell));
        self.near(WayFeature::Enemy, visit);
        if ahead.is_some_and(|ahead| ahead.steps < visit.steps) {
            self.near(WayFeature::EnemyComing, visit);
        }
    }
}

/// `part` on a scale where `whole` is 1.
pub(super) fn share(part: u32, whole: u32) -> f32 {
    part.min(whole) as f32 / whole as f32
}

/// How close something is that lies `steps` away: 1 in the next cell, a half in
/// the one after it, and so on.
pub(super) fn closeness(steps: u32) -> f32 {
    share(1, steps.max(1))
}
