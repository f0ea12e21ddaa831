//! What an action does to the other bombers.
//!
//! The bot compares two forecasts: one if it does nothing, and one after the
//! action. Only the difference is its doing. The same comparison tells whether
//! an action is a good attack, and whether it would hurt a team-mate.

use laberinto_rules::bomberman::Bomber;

use super::escape::Escape;
use super::forecast::Forecast;
use super::scene::Scene;

/// The ticks that a rival is thought to need to react to a moving bomb.
const RIVALS_REACTION: u32 = 10;
/// The ticks that a team-mate is given to notice a danger.
const MATES_REACTION: u32 = 20;

/// The difference that one action makes.
#[derive(Clone, Copy)]
pub(super) struct Harm<'a> {
    pub(super) scene: &'a Scene<'a>,
    /// What burns without the action.
    pub(super) before: &'a Forecast,
    /// What burns after it.
    pub(super) after: &'a Forecast,
}

impl Harm<'_> {
    /// Whether it takes the last way out from `bomber`, who needs `reaction`
    /// ticks to start moving.
    pub(super) fn dooms(self, bomber: &Bomber, reaction: u32) -> bool {
        let is_lost = |forecast| {
            let escape = Escape::after(reaction, self.scene, bomber, forecast);
            escape.moves().is_empty()
        };
        is_lost(self.after) && !is_lost(self.before)
    }

    /// Whether it dooms a rival who stands in a blast, and is caught by
    /// surprise.
    pub(super) fn traps_rival(self) -> bool {
        self.scene.rivals_within(i32::MAX).any(|(_, rival)| {
            self.scene.window.has(&self.after.threatened, rival.body.cell)
                && self.dooms(rival, RIVALS_REACTION)
        })
    }

    /// Whether it brings a blast or a falling bomb to a rival's cell.
    pub(super) fn aims_at_rival(self) -> bool {
        let cells = self.after.threatened - self.before.threatened;
        self.scene.rivals_within(i32::MAX).any(|(_, rival)| {
            self.scene.window.has(&cells, rival.body.cell) || self.stuns(rival)
        })
    }

    /// Whether it neither dooms nor stuns a team-mate.
    pub(super) fn spares_team(self) -> bool {
        // One who is already lost if he is slow may get away if he is quick.
        !self.scene.mates().any(|mate| {
            self.dooms(mate, MATES_REACTION)
                || self.dooms(mate, 0)
                || self.stuns(mate)
        })
    }

    /// Whether it makes a bomb come down on `bomber`, if he stays where he is.
    fn stuns(self, bomber: &Bomber) -> bool {
        let is_hit = |forecast: &Forecast| {
            self.scene.window.has(&forecast.bounces, bomber.body.cell)
        };
        is_hit(self.after) && !is_hit(self.before)
    }
}
