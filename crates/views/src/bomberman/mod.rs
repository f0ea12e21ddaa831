//! The picture and the sound of Bomberman.

mod actors;
mod adventure;
mod battle;
mod bombers;
mod bombs;
mod cards;
mod cues;
mod debug;
mod draft;
mod field;
mod fireworks;
mod floors;
mod ground;
mod keys;
mod kit;
mod names;
mod news;
mod panel;
mod panes;
mod scenery;
pub mod scenes;
mod similarity;
mod store;
mod teams;
mod view;
mod world;

use laberinto_rules::Button;

pub(crate) use adventure::AdventureView;
pub(crate) use battle::BattleView;
pub use battle::CAST;
pub(crate) use draft::{STORY_DRAFT, TEAM_DRAFT};
pub use field::SIDE;
pub use teams::Team;
pub(crate) use view::StoryView;

use crate::assets::{Art, Sounds, art, embed, extras};
use crate::keys::Action;
use crate::paint::Hint;

/// The art that the menu shows for Bomberman.
pub static FRONT: Art = art!("bomberman": "logo" "poster");
/// The rest of Bomberman's art.
pub static ART: Art = art!(
    "bomberman": "things" "hero" "tiles" "flames" "battle" "title"
    "floors" "marks" "medals" "hazards"
    "stadium" "endings" "garden" "desert" "glacier" "foundry" "volcano" "bonus"
    "balloon" "onion" "barrel" "coin" "amoeba" "ghost" "bear" "swift" "hunter"
    "pirate" "robot" "frog" "meadow" "quarry" "mansion"
    "caterpillar" "locust" "snowball" "flake" "tank" "cog" "imp"
    "rabbit" "witch" "viking" "octopus" "manual"
    "factory" "rink" "pinball" "warren" "carousel" "funfair"
    "map" "scenes" "chick" "boar" "worm" "walrus" "crab" "skull"
);
/// Bomberman's music and sound effects.
pub static SOUNDS: Sounds = Sounds::new(embed!(
    "bomberman", ".tunes": "music" "effects" "bonus" "hunted" "battle"
    "garden" "desert" "glacier" "foundry" "volcano" "party" "adventure"
    "bosses"
));

/// The key that lays a bomb.
pub const LAY: Hint =
    Hint::of(Action::Press(Button::Bomb), "bomberman-keys.bomb");
/// The key that detonates a remote bomb.
pub const DETONATE: Hint =
    Hint::of(Action::Press(Button::Detonate), "bomberman-keys.detonate");

/// Bomberman's extra levels, easiest first.
pub const EXTRAS: &[(&str, &str)] = extras!("bomberman":
    "orchard" "dominoes" "vaults" "steelworks" "hourglass"
);
