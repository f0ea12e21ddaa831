//! What the player has gathered, and the tiles that add to it.

use serde::{Deserialize, Serialize};

use super::legend;
use crate::Button;
use crate::board::Speed;
use crate::checksum::{hash_fields, hash_variants};
use crate::level::Setting;

/// The limit of both the bombs at a time and the range.
pub(super) const MAX_POWER: u32 = 10;
/// The player's speed at the start, in tenths of a cell a second.
const FIRST_SPEED: u32 = 40;
/// What a speed tile adds to the player's speed.
const SPEED_STEP: u32 = 5;
/// The player's highest speed.
const TOP_SPEED: u32 = 60;

/// Something to pick up, hidden under a soft wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Tile {
    /// Makes the player half a cell a second faster.
    Speed,
    /// One more bomb at a time.
    Bomb,
    /// Blasts reach one cell farther.
    Range,
    /// Soft walls, steel and bombs no longer block the player.
    Wallpass,
    /// A capsule, which goes into the store.
    Capsule(Capsule),
    /// Walking into a bomb sends it sliding.
    Kick,
    /// The detonate button throws the bomb that he faces.
    Punch,
    /// His blasts go through soft walls.
    Pierce,
    /// A second press on his own bomb lays all the rest in a row.
    Line,
    /// Brings a random [`Curse`](super::Curse).
    Skull,
}

hash_variants! {
    Tile: Speed = 0, Bomb = 1, Range = 2, Wallpass = 3, Capsule(capsule) = 4,
        Kick = 5, Punch = 6, Pierce = 7, Line = 8, Skull = 9
}

/// Each tile, with its level symbol and its name in JSON.
const TILES: [(Tile, char, &str); 13] = [
    (Tile::Speed, 'S', "speed"),
    (Tile::Bomb, 'B', "bomb"),
    (Tile::Range, 'R', "range"),
    (Tile::Wallpass, 'W', "wallpass"),
    (Tile::Capsule(Capsule::Freeze), 'F', "freeze"),
    (Tile::Capsule(Capsule::Shield), 'I', "shield"),
    (Tile::Capsule(Capsule::Detonator), 'D', "detonator"),
    (Tile::Capsule(Capsule::Mega), 'M', "mega"),
    (Tile::Kick, 'K', "kick"),
    (Tile::Punch, 'H', "punch"),
    (Tile::Pierce, 'N', "pierce"),
    (Tile::Line, 'L', "line"),
    (Tile::Skull, 'C', "skull"),
];

impl Tile {
    /// Every kind of tile.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        TILES.iter().map(|row| row.0)
    }

    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        TILES.iter().find(|row| row.0 == self).map_or("", |row| row.2)
    }

    /// The tile that a level's `symbol` hides.
    #[doc(hidden)]
    pub fn from_symbol(symbol: char) -> Option<Self> {
        TILES.iter().find(|row| row.1 == symbol).map(|row| row.0)
    }
}

/// Something kept in the store until the player uses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Capsule {
    /// Stops the enemies for a while.
    Freeze,
    /// Makes the player invincible for a while.
    Shield,
    /// Makes the next bomb wait until the player sets it off.
    Detonator,
    /// Makes the next bomb a mega bomb.
    Mega,
}

hash_variants! { Capsule: Freeze = 0, Shield = 1, Detonator = 2, Mega = 3 }

impl Capsule {
    /// All the capsules, in the order of the store and of their keys.
    pub const ALL: &[Self] =
        &[Self::Freeze, Self::Shield, Self::Detonator, Self::Mega];

    /// The button that uses it.
    pub const fn button(self) -> Button {
        [Button::Freeze, Button::Shield, Button::Detonator, Button::Mega]
            [self as usize]
    }

    /// How many one pickup adds.
    const fn per_pickup(self) -> u32 {
        match self {
            Self::Freeze | Self::Shield => 1,
            Self::Detonator | Self::Mega => 5,
        }
    }
}

/// What is special about a bomb, or will be about the next one.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize,
)]
#[non_exhaustive]
pub struct Charge {
    /// It has no fuse.
    pub remote: bool,
    /// It breaks through walls, hard ones too.
    pub mega: bool,
    /// Its blast goes through soft walls.
    pub pierce: bool,
}

hash_fields! {
    Charge: remote, mega;
    when_used: "pierce" => pierce;
}

/// The player's powers and store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Kit {
    /// How many bombs may be down at a time.
    pub bombs: u32,
    /// How many cells each arm of a blast reaches.
    pub range: u32,
    /// The walking speed, in tenths of a cell a second.
    pub speed: u32,
    /// Whether he crosses walls and bombs.
    pub wallpass: bool,
    /// How many of each capsule he has, in the order of [`Capsule::ALL`].
    store: [u32; 4],
    /// Whether he has [`Tile::Kick`].
    pub kick: bool,
    /// Whether he has [`Tile::Punch`].
    pub punch: bool,
    /// Whether he has [`Tile::Pierce`].
    pub pierce: bool,
    /// Whether he has [`Tile::Line`].
    pub line: bool,
}

hash_fields! {
    Kit: bombs, range, speed, wallpass, store;
    when_used: "kick" => kick, "punch" => punch, "pierce" => pierce,
        "line" => line;
}

impl Kit {
    /// The kit that a game starts with. `value` looks up a level's setting.
    pub(super) fn new(value: impl Fn(&Setting) -> u32) -> Self {
        Self {
            bombs: value(&legend::BOMBS),
            range: value(&legend::RANGE),
            speed: FIRST_SPEED,
            wallpass: value(&legend::WALLPASS) == 1,
            store: legend::STORE.each_ref().map(&value),
            kick: value(&legend::KICK) == 1,
            punch: value(&legend::PUNCH) == 1,
            pierce: false,
            line: false,
        }
    }

    /// How far he walks in a tick, where a cell is
    /// [`CELL`](crate::board::CELL).
    pub const fn stride(&self) -> i32 {
        Speed::tenths(self.speed).stride()
    }

    /// His speed, counted in speed tiles from 1.
    pub const fn gear(&self) -> u32 {
        1 + (self.speed - FIRST_SPEED) / SPEED_STEP
    }

    /// How many of `capsule` are in the store.
    pub const fn held(&self, capsule: Capsule) -> u32 {
        self.store[capsule as usize]
    }

    /// Gains what `tile` gives, up to the limits.
    pub(super) fn take(&mut self, tile: Tile) {
        match tile {
            Tile::Speed => self.speed = TOP_SPEED.min(self.speed + SPEED_STEP),
            Tile::Bomb => self.bombs = MAX_POWER.min(self.bombs + 1),
            Tile::Range => self.range = MAX_POWER.min(self.range + 1),
            Tile::Wallpass => self.wallpass = true,
            Tile::Capsule(capsule) => {
                self.store[capsule as usize] += capsule.per_pickup()
            }
            Tile::Kick => self.kick = true,
            Tile::Punch => self.punch = true,
            Tile::Pierce => self.pierce = true,
            Tile::Line => self.line = true,
            Tile::Skull => {}
        }
    }

    /// The best of each power and capsule of this kit and of `other`.
    pub(super) fn best_with(self, other: Self) -> Self {
        Self {
            bombs: self.bombs.max(other.bombs),
            range: self.range.max(other.range),
            speed: self.speed.max(other.speed),
            wallpass: self.wallpass || other.wallpass,
            store: std::array::from_fn(|index| {
                self.store[index].max(other.store[index])
            }),
            kick: self.kick || other.kick,
            punch: self.punch || other.punch,
            pierce: self.pierce || other.pierce,
            line: self.line || other.line,
        }
    }

    /// How many of `tile` it takes to have this kit, starting from nothing.
    pub(super) const fn count(&self, tile: Tile) -> u32 {
        match tile {
            Tile::Speed => self.gear(),
            Tile::Bomb => self.bombs,
            Tile::Range => self.range,
            Tile::Wallpass => self.wallpass as u32,
            Tile::Capsule(capsule) => {
                self.held(capsule).div_ceil(capsule.per_pickup())
            }
            Tile::Kick => self.kick as u32,
            Tile::Punch => self.punch as u32,
            Tile::Pierce => self.pierce as u32,
            Tile::Line => self.line as u32,
            Tile::Skull => 0,
        }
    }

    /// Takes one `capsule`, which must be there, out of the store.
    pub(super) const fn spend(&mut self, capsule: Capsule) {
        self.store[capsule as usize] -= 1;
    }

    /// Takes the capsules that make up `charge` out of the store.
    pub(super) const fn pay_for(&mut self, charge: Charge) {
        if charge.remote {
            self.spend(Capsule::Detonator);
        }
        if charge.mega {
            self.spend(Capsule::Mega);
        }
    }
}
