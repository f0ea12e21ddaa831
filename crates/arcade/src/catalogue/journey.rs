//! What the cabinet offers for a mode whose stages lie on a map.

use std::any::Any;

use laberinto_media::picture::Rect;
use laberinto_rules::{Options, Setup};
use laberinto_views::bomberman::scenes::map::MapState;
use laberinto_views::paint::Painter;

use super::{Party, Rule};

/// Which of a stage's medals are won: for clearing it, for speed, and for
/// losing no life.
pub(crate) type Medals = [bool; 3];

/// All that the cabinet knows of a mode in which a team crosses a map. Such a
/// mode has medals, a Top 10 for each difficulty, and room for people to join
/// between its stages.
#[derive(Debug)]
pub(crate) struct Journey {
    /// The characters and the keys of the team. Its arenas are the stages.
    pub(crate) party: &'static Party,
    /// How many stages there are.
    pub(crate) stages: u32,
    /// The option that chooses the difficulty, with the easiest value first.
    pub(crate) difficulty: Rule,
    /// The difficulty of a game that is given none.
    pub(crate) usual_difficulty: &'static str,
    /// Fills the screen with the map.
    pub(crate) draw_map: fn(&mut Painter, &MapState),
    /// The part of that picture that is worth showing on a small screen.
    pub(crate) map_area: Rect,
    /// Returns the area in which a pointer is on the stop of a stage.
    pub(crate) stop_area: fn(u32) -> Rect,
    /// Returns what the map says about the stage of a setup.
    pub(crate) briefing: fn(&Setup) -> Briefing,
    /// The sprite of each medal.
    pub(crate) medal_sprites: [&'static str; 3],
    /// The name of each medal's text.
    pub(crate) medal_texts: [&'static str; 3],
    /// The sprite that marks a co-op game in a Top 10.
    pub(crate) team_sprite: &'static str,
    /// Returns the stage that a game has cleared in its last step, if it has,
    /// and the medals that this won.
    pub(crate) cleared: fn(&dyn Any) -> Option<(u32, Medals)>,
}

/// What a player is told about a stage before choosing it.
#[derive(Default)]
pub(crate) struct Briefing {
    /// The name of the text that says what the goal is.
    pub(crate) goal: String,
    /// The name of the goal's sprite.
    pub(crate) goal_sprite: String,
    /// The ticks in which it must be cleared to win the medal for speed.
    pub(crate) par: u32,
}

impl Journey {
    /// The difficulty that `options` ask for.
    pub(crate) fn difficulty_in<'a>(&self, options: &'a Options) -> &'a str {
        options.get(self.difficulty.key).unwrap_or(self.usual_difficulty)
    }
}
