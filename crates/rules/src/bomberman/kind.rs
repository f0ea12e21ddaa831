//! The kinds of enemy. Each is a row of data, and `enemy` runs them all.

use serde::{Deserialize, Serialize};

use super::Skill;
use crate::board::{Direction, Speed};
use crate::checksum::hash_variants;

/// The level symbols of the enemies: seven of the story, five of the adventure.
pub(super) const SYMBOLS: &str = "1234567890JU";

/// What an enemy is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Kind {
    /// Drifts about.
    Balloon,
    /// Goes towards a player in its column.
    Onion,
    /// Goes towards a player in its row.
    Barrel,
    /// Pursues the player.
    Coin,
    /// Crawls through walls.
    Amoeba,
    /// Floats through walls.
    Ghost,
    /// Fast, and charges at a player in line with it.
    Bear,
    /// Comes out of a bombed door.
    Swift,
    /// Comes when the time is up.
    Hunter,
    /// Goes for bombs, and eats them.
    Caterpillar,
    /// Hops over walls.
    Locust,
    /// Splits into two flakes.
    Snowball,
    /// Half a snowball, small and fast.
    Flake,
    /// Has armour. A blast knocks that off, and leaves a cog.
    Tank,
    /// A tank without its armour, which makes it faster.
    Cog,
    /// Lays bombs.
    Imp,
}

hash_variants! {
    Kind: Balloon = 0, Onion = 1, Barrel = 2, Coin = 3, Amoeba = 4, Ghost = 5,
        Bear = 6, Swift = 7, Hunter = 8, Caterpillar = 9, Locust = 10,
        Snowball = 11, Flake = 12, Tank = 13, Cog = 14, Imp = 15
}

/// How an enemy finds its way.
#[derive(Clone, Copy)]
enum Behaviour {
    /// It walks in straight stretches. The numbers are the percentage chances
    /// that it turns towards the player when it is in his column and in his
    /// row.
    Roams(u32, u32),
    /// It takes every side turning, and always turns towards a player in line.
    Weaves,
    /// It takes the shortest path to the player.
    Pursues,
}

/// The properties of one kind of enemy.
pub(super) struct Traits {
    /// Its name in JSON.
    name: &'static str,
    /// The points for killing one.
    points: u32,
    pub(super) speed: Speed,
    /// Whether soft and steel walls are open to it.
    pub(super) crosses_walls: bool,
    behaviour: Behaviour,
    skill: Option<Skill>,
}

impl Traits {
    /// The same traits, with a `skill`.
    const fn with(self, skill: Skill) -> Self {
        Self { skill: Some(skill), ..self }
    }
}

/// A row of [`TRAITS`], with the speed in tenths of a cell a second.
const fn row(
    name: &'static str,
    points: u32,
    speed: u32,
    crosses_walls: bool,
    behaviour: Behaviour,
) -> Traits {
    let speed = Speed::tenths(speed);
    Traits { name, points, speed, crosses_walls, behaviour, skill: None }
}

/// The traits of each [`Kind`], in the order of its variants. The story's
/// odds of turning are those of the NES game.
#[rustfmt::skip]
static TRAITS: [Traits; 16] = [
    //  name       points speed crosses behaviour
    row("balloon",  100,  20,  false,  Behaviour::Roams(8, 8)),
    row("onion",    200,  25,  false,  Behaviour::Roams(59, 0)),
    row("barrel",   400,  30,  false,  Behaviour::Roams(0, 59)),
    row("coin",     800,  30,  false,  Behaviour::Pursues),
    row("amoeba",  1000,  10,  true,   Behaviour::Roams(78, 78)),
    row("ghost",   2000,  15,  true,   Behaviour::Roams(8, 8)),
    row("bear",    4000,  40,  false,  Behaviour::Weaves),
    row("swift",    100,  26,  true,   Behaviour::Roams(8, 8)),
    row("hunter",  8000,  40,  true,   Behaviour::Pursues),
    // The enemies of the adventure.
    row("caterpillar", 400, 20, false, Behaviour::Roams(25, 25))
        .with(Skill::EatsBombs),
    row("locust",   600,  20,  false,  Behaviour::Roams(40, 40))
        .with(Skill::Hops),
    row("snowball", 400,  20,  false,  Behaviour::Roams(40, 40))
        .with(Skill::Leaves(Kind::Flake, 2)),
    row("flake",    300,  30,  false,  Behaviour::Roams(8, 8)),
    row("tank",     400,  15,  false,  Behaviour::Roams(78, 78))
        .with(Skill::Leaves(Kind::Cog, 1)),
    row("cog",      800,  30,  false,  Behaviour::Roams(59, 59)),
    row("imp",     1500,  25,  false,  Behaviour::Roams(40, 40))
        .with(Skill::LaysBombs),
];

impl Kind {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        self.traits().name
    }

    /// What killing one scores, before any doubling.
    pub fn points(self) -> u32 {
        self.traits().points
    }

    /// Whether soft and steel walls are open to it.
    pub fn crosses_walls(self) -> bool {
        self.traits().crosses_walls
    }

    /// Whether it takes the shortest path to the player.
    pub fn pursues(self) -> bool {
        matches!(self.traits().behaviour, Behaviour::Pursues)
    }

    /// Whether it takes every side turning.
    pub fn weaves(self) -> bool {
        matches!(self.traits().behaviour, Behaviour::Weaves)
    }

    /// What it can do besides walking.
    pub fn skill(self) -> Option<Skill> {
        self.traits().skill
    }

    /// How far it goes in a tick, where a cell is [`CELL`](crate::board::CELL).
    pub fn stride(self) -> i32 {
        self.traits().speed.stride()
    }

    /// The percentage chance that it turns towards a player who is in line with
    /// it, in the direction `way`.
    pub fn odds_of_aiming(self, way: Direction) -> u32 {
        match self.traits().behaviour {
            Behaviour::Roams(in_column, _) if way.is_vertical() => in_column,
            Behaviour::Roams(_, in_row) => in_row,
            Behaviour::Weaves => 100,
            Behaviour::Pursues => 0,
        }
    }

    /// The kind that a level's `symbol` places.
    #[doc(hidden)]
    pub fn from_symbol(symbol: char) -> Option<Self> {
        use Kind::*;
        let story = [Balloon, Onion, Barrel, Coin, Amoeba, Ghost, Bear];
        let adventure = [Caterpillar, Locust, Snowball, Tank, Imp];
        let index = SYMBOLS.bytes().position(|own| symbol == own.into())?;
        story.into_iter().chain(adventure).nth(index)
    }

    /// Its row of the table.
    pub(super) fn traits(self) -> &'static Traits {
        &TRAITS[self as usize]
    }
}
