//! Turns the tilt of a stick into directions.
//!
//! A stick that is pushed diagonally holds two directions, but only the
//! stronger one is a press. So the weaker never changes an option in a menu,
//! and in a game it serves only where the stronger is blocked.

use laberinto_rules::board::Direction;

use super::Control;

/// How far a stick must tilt to count as pushed. Less is the dead zone.
const PRESS_THRESHOLD: f32 = 0.5;
/// The tilt below which a pushed stick counts as released. The gap between the
/// two thresholds keeps a shaking thumb from causing repeated presses.
const RELEASE_THRESHOLD: f32 = 0.35;
/// By how much another direction must be stronger to take the lead. It keeps a
/// thumb that rests on a diagonal from switching between the two.
const LEAD_MARGIN: f32 = 0.1;

/// The left stick of one pad.
#[derive(Default)]
pub(super) struct Stick {
    /// Its position: x to the right, y downwards.
    pub(super) tilt: (f32, f32),
    /// The stronger of the directions in which it is pushed.
    pub(super) lead: Option<Direction>,
}

impl Stick {
    /// Updates the `held` controls after the stick of `pad` has moved. Returns
    /// the leading direction if it is not held, for the caller to press.
    pub(super) fn update(
        &mut self,
        pad: usize,
        held: &mut Vec<Control>,
    ) -> Option<Control> {
        let control = |direction| Control::Stick(pad, direction);
        let (pushed, released): (Vec<_>, Vec<_>) =
            Direction::ALL.into_iter().partition(|&direction| {
                self.is_pushed(direction, held.contains(&control(direction)))
            });
        held.retain(|&own| released.iter().all(|&way| own != control(way)));
        let old_lead = self.lead;
        self.lead = self.choose_lead(&pushed);
        let lead = control(self.lead?);
        if self.lead != old_lead {
            held.retain(|&own| own != lead);
        }
        // The last held direction wins, so the weaker goes before the lead.
        let place = held.iter().position(|&own| own == lead);
        let mut others = pushed.into_iter().map(control);
        if let Some(weaker) =
            others.find(|own| *own != lead && !held.contains(own))
        {
            held.insert(place.unwrap_or(held.len()), weaker);
        }
        place.is_none().then_some(lead)
    }

    /// Which of the `pushed` directions leads now.
    fn choose_lead(&self, pushed: &[Direction]) -> Option<Direction> {
        let lead = self.lead.filter(|lead| pushed.contains(lead));
        let to_beat = lead.map_or(0.0, |lead| self.lean(lead) + LEAD_MARGIN);
        let directions = pushed.iter().copied();
        directions
            .filter(|&way| self.lean(way) > to_beat.max(PRESS_THRESHOLD))
            .max_by(|&one, &other| self.lean(one).total_cmp(&self.lean(other)))
            .or(lead)
    }

    /// Whether it counts as pushed towards `direction`, given whether it `was`.
    fn is_pushed(&self, direction: Direction, was: bool) -> bool {
        let threshold = if was { RELEASE_THRESHOLD } else { PRESS_THRESHOLD };
        self.lean(direction) > threshold
    }

    /// How far it is tilted towards `direction`.
    fn lean(&self, direction: Direction) -> f32 {
        let (right, down) = direction.vector();
        self.tilt.0 * right as f32 + self.tilt.1 * down as f32
    }
}
