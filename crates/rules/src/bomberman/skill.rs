//! What some enemies can do besides walking.
//!
//! In the middle of each cell, an enemy first asks its [`Skill`] for an intent.
//! If it has none, the enemy roams like any other.

use serde::{Deserialize, Serialize};

use super::{Bomb, Charge, Enemy, Event, Field, Kind, Terrain};
use crate::board::{Body, Cell, Direction, Speed};
use crate::checksum::{hash_fields, hash_variants};
use crate::{MAX_PLAYERS, Random, Timer};

/// The `owner` of the bombs that enemies lay. They only appear in the
/// adventure, where no player has this number.
pub const ENEMY_OWNER: usize = MAX_PLAYERS - 1;
/// From how many cells away, in a straight line, an enemy smells a bomb.
const SMELL_CELLS: usize = 4;
/// How fast a hop is. It covers exactly two cells in its time.
const HOP_SPEED: Speed = Speed::tenths(50);
/// The time from one hop to the next.
const HOP_COOLDOWN: Timer = Timer::seconds(3);
/// How near a player must be for an enemy to lay a bomb.
const LAYING_DISTANCE: i32 = 4;
/// The range of an enemy's bomb.
const ENEMY_RANGE: u32 = 2;
/// The time from one of an enemy's bombs to the next.
const LAYING_COOLDOWN: Timer = Timer::seconds(5);

/// What is special about a kind of enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Skill {
    /// It walks to a bomb that is in line with it, and eats it.
    EatsBombs,
    /// It hops over a wall that is one cell thick.
    Hops,
    /// It lays a bomb when a player is near.
    LaysBombs,
    /// When a blast kills it, it leaves this many enemies of another kind.
    Leaves(Kind, usize),
}

/// Something that an enemy does instead of walking.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Activity {
    /// What it does.
    pub kind: ActivityKind,
    /// The time until it has finished.
    pub time: Timer,
}

hash_fields! { Activity: kind, time; }

/// The kinds of [`Activity`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ActivityKind {
    /// It stands still, with a bomb in its mouth.
    Chewing,
    /// It stands still, and faces the wall that it is about to hop over.
    Crouching,
    /// It moves two cells ahead, over a wall.
    Hopping,
    /// It stands still, and is about to lay a bomb.
    Laying,
}

hash_variants! {
    ActivityKind: Chewing = 0, Crouching = 1, Hopping = 2, Laying = 3
}

impl ActivityKind {
    /// How long it takes.
    pub const fn duration(self) -> Timer {
        match self {
            Self::Chewing => Timer::seconds(3),
            Self::Crouching => Timer::ticks(36),
            Self::Hopping => Timer::ticks(24),
            Self::Laying => Timer::ticks(30),
        }
    }

    /// An activity of this kind that has just begun.
    const fn started(self) -> Activity {
        Activity { kind: self, time: self.duration() }
    }
}

/// What a skill makes an enemy do in the middle of a cell.
pub(super) enum Intent {
    /// Walk in this direction.
    Go(Direction),
    /// Stop, face this direction, and begin an activity.
    Begin(ActivityKind, Direction),
}

impl Skill {
    /// What an enemy with this skill and this `body` wants to do, if anything.
    pub(super) fn intent(
        self,
        body: &Body,
        field: &Field,
        player: Cell,
        random: &mut Random,
    ) -> Option<Intent> {
        match self {
            Self::EatsBombs => hunt_bomb(body.cell, field),
            Self::Hops => hop_way(body.cell, field, player, random)
                .map(|way| Intent::Begin(ActivityKind::Crouching, way)),
            Self::LaysBombs => {
                let way = body.heading?;
                let is_near = body.cell.distance(player) <= LAYING_DISTANCE;
                (is_near && field.is_bare(body.cell))
                    .then_some(Intent::Begin(ActivityKind::Laying, way))
            }
            Self::Leaves(..) => None,
        }
    }
}

/// Goes towards the nearest bomb in line with `cell`, or eats it if it is in
/// the next cell.
fn hunt_bomb(cell: Cell, field: &Field) -> Option<Intent> {
    let cells_to_bomb = |way| {
        let line = field.size().ray(cell, way).skip(1).take(SMELL_CELLS);
        let (between, end) = line
            .enumerate()
            .find(|&(_, next)| !field.admits_enemy(next, false))?;
        (field.terrain()[end] == Terrain::Bomb).then_some((between, way))
    };
    let bombs = Direction::ALL.into_iter().filter_map(cells_to_bomb);
    Some(match bombs.min_by_key(|&(between, _)| between)? {
        (0, way) => Intent::Begin(ActivityKind::Chewing, way),
        (_, way) => Intent::Go(way),
    })
}

/// The direction of a hop from `cell`, if there is a wall to hop over. One that
/// leads away from the player is only taken one time in four.
fn hop_way(
    cell: Cell,
    field: &Field,
    player: Cell,
    random: &mut Random,
) -> Option<Direction> {
    let size = field.size();
    let landing = |way| size.step(size.step(cell, way), way);
    let can_hop = |&way: &Direction| {
        let wall = size.step(cell, way);
        matches!(field.terrain()[wall], Terrain::Wall(_))
            && !field.is_border(wall)
            && field.admits_enemy(landing(way), false)
    };
    let ways = Direction::ALL.into_iter().filter(can_hop);
    let way = ways.min_by_key(|&way| landing(way).distance(player))?;
    let is_nearer = landing(way).distance(player) < cell.distance(player);
    (is_nearer || random.below(4) == 0).then_some(way)
}

impl Enemy {
    /// Turns to face `way`, and begins an activity of this `kind`.
    pub(super) fn begin(
        &mut self,
        kind: ActivityKind,
        way: Direction,
        field: &mut Field,
    ) -> Option<Event> {
        self.body.heading = Some(way);
        self.activity = Some(kind.started());
        if kind != ActivityKind::Chewing {
            return None;
        }
        let bomb = field.remove_bomb(field.size().step(self.body.cell, way))?;
        Some(Event::BombEaten(bomb.cell))
    }

    /// Spends one tick on its activity, and finishes it if its time is over.
    pub(super) fn go_on_with_activity(
        &mut self,
        field: &mut Field,
    ) -> Option<Event> {
        if self.activity?.kind == ActivityKind::Hopping {
            self.body.patrol(HOP_SPEED, field.size(), |body| body.heading);
        }
        let finished = self.activity.take_if(|it| it.time.count_down())?;
        let cell = self.body.cell;
        match finished.kind {
            ActivityKind::Crouching => {
                self.activity = Some(ActivityKind::Hopping.started());
                self.cooldown = HOP_COOLDOWN;
                Some(Event::Hopped(cell))
            }
            ActivityKind::Laying if field.is_bare(cell) => {
                let charge = Charge::default();
                field.lay(Bomb::new(cell, ENEMY_OWNER, ENEMY_RANGE, charge));
                self.cooldown = LAYING_COOLDOWN;
                Some(Event::BombLaid(cell))
            }
            _ => None,
        }
    }
}
