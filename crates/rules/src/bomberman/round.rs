//! One try at one stage: the state that is reset by a death or a new stage.

use serde::{Deserialize, Serialize};

use super::horde::Tally;
use super::legend::DOOR;
use super::{Bomber, Charge, Enemy, Event, Field, Kind, Kit, Terrain};
use crate::Timer;
use crate::board::{Body, Cell, Grid};
use crate::checksum::{Digest, StableHash};
use crate::game::preallocated;
use crate::level::PLAYER;

/// Enemies that are placed at random keep this many cells from the player.
pub(super) const SAFE_DISTANCE: i32 = 5;

/// A field, the player and the enemies on it, and the clocks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Round {
    /// The stage, counted from 1. A bonus stage has the number of the one
    /// before it.
    pub(super) stage: u32,
    /// In a bonus stage, the kind of enemy that it is refilled with.
    pub(super) bonus: Option<Kind>,
    /// The points scored in this round. The game's score includes them.
    pub(super) earned: u32,
    /// The walls, bombs, flames and tiles.
    pub(super) field: Field,
    /// The player.
    pub(super) bomber: Bomber,
    /// The living enemies.
    pub(super) enemies: Vec<Enemy>,
    /// What each explosion that still burns has killed.
    pub(super) tallies: Vec<Tally>,
    /// The time until the hunters come, or the bonus stage ends.
    pub(super) clock: Timer,
    /// While it runs, the enemies stand still.
    pub(super) freeze: Timer,
}

/// Released replays fix this order, in which the bomber's fields are apart.
/// The story adds his kit.
impl StableHash for Round {
    fn hash_into(&self, digest: &mut Digest) {
        let Self {
            stage,
            bonus,
            earned: _,
            field,
            bomber,
            enemies,
            tallies,
            clock,
            freeze,
        } = self;
        digest.add(stage);
        digest.add(bonus);
        digest.add(field);
        digest.add(&bomber.body);
        digest.add(&bomber.armed);
        digest.add(enemies);
        digest.add(tallies);
        digest.add(clock);
        digest.add(freeze);
        digest.add(&bomber.shield);
    }
}

impl Round {
    /// The round that a level's `symbols` draw, for a player who has `kit`.
    pub(super) fn new(
        stage: u32,
        symbols: &Grid<char>,
        kit: Kit,
        clock: Timer,
    ) -> Self {
        let enemy =
            |cell| Some(Enemy::new(Kind::from_symbol(symbols[cell])?, cell));
        let start = symbols.cells_where(|&symbol| symbol == PLAYER).next();
        let mut enemies = preallocated();
        enemies.extend(symbols.size().cells().filter_map(enemy));
        Self {
            stage,
            bonus: None,
            earned: 0,
            field: Field::new(symbols),
            bomber: Bomber::new(start.unwrap_or_default(), kit),
            enemies,
            tallies: preallocated(),
            clock,
            freeze: Timer::DONE,
        }
    }

    /// The stage, counted from 1. A bonus stage has the number of the one
    /// before it.
    pub fn stage(&self) -> u32 {
        self.stage
    }

    /// Whether it is a bonus stage.
    pub fn is_bonus(&self) -> bool {
        self.bonus.is_some()
    }

    /// The points scored in it so far.
    pub fn earned(&self) -> u32 {
        self.earned
    }

    /// The walls, bombs, flames and tiles.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// Where the player is.
    pub fn bomber(&self) -> &Body {
        &self.bomber.body
    }

    /// How many more bombs the player may lay with `kit`. His bombs are counted
    /// on the field, so none can be lost.
    pub fn spare_bombs(&self, kit: &Kit) -> usize {
        self.field.spare_bombs(0, kit)
    }

    /// The player, as the other modes show their bombers.
    #[doc(hidden)]
    pub fn player(&self) -> &Bomber {
        &self.bomber
    }

    /// The bomb that he would lay now, or `None` if he has none to spare or no
    /// room for it.
    #[doc(hidden)]
    pub fn next_bomb(&self) -> Option<super::Bomb> {
        self.bomber.next_bomb(0, &self.field)
    }

    /// What his next bomb will be.
    pub fn armed(&self) -> Charge {
        self.bomber.armed()
    }

    /// The living enemies.
    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies
    }

    /// The time until the hunters come, or the bonus stage ends.
    pub fn clock(&self) -> Timer {
        self.clock
    }

    /// How much longer the enemies stand still.
    pub fn freeze(&self) -> Timer {
        self.freeze
    }

    /// How much longer the player is invincible.
    pub fn shield(&self) -> Timer {
        self.bomber.shield
    }

    /// The walls that hide a door. They glint once every enemy is dead, and
    /// until then this is empty.
    pub fn glints(&self) -> impl Iterator<Item = Cell> {
        let doors = self
            .field
            .hidden
            .iter()
            .filter(|hidden| hidden.1 == DOOR && self.enemies.is_empty());
        doors.map(|hidden| hidden.0)
    }

    /// Lets a tick pass for the effects, the tiles, the fuses and the flames.
    pub(super) fn age(&mut self, events: &mut Vec<Event>) {
        self.freeze.count_down();
        self.bomber.age();
        self.field.age(events);
    }

    /// Whether a flame or an enemy kills the player now.
    pub(super) fn is_deadly(&self) -> bool {
        let Bomber { body, shield, .. } = &self.bomber;
        let touches =
            |enemy: &Enemy| enemy.body.catches(body, self.field.size());
        let is_mortal = !shield.is_running() && !self.is_bonus();
        is_mortal
            && (self.field.is_burning(body.cell)
                || self.enemies.iter().any(touches))
    }

    /// Whether the player is at the door with every enemy dead.
    pub(super) fn is_cleared(&self) -> bool {
        let cell = self.bomber.body.cell;
        self.enemies.is_empty()
            && self.field.doors.contains(&cell)
            && self.field.terrain()[cell] == Terrain::Floor
    }
}
