//! What a player sees of Bomberman's field, in any of its modes.

use laberinto_learn::game::Action;
use laberinto_rules::Timer;
use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::bomberman::{self, Floor, Terrain, Wall};
use serde::Serialize;

use super::common;

/// The level symbols of the floors that act, apart from holes and roots.
const FLOOR_SYMBOLS: &str = ":^<V>A(Y)Q[]{}!";

/// The walls, the floors, and all that lies on them.
#[derive(Serialize)]
pub(super) struct Field {
    board: Vec<String>,
    bombs: Vec<Bomb>,
    /// Each burning cell once, in reading order.
    flames: Vec<Flame>,
    /// The tiles that lie uncovered.
    items: Vec<Item>,
    /// The doors that lie uncovered.
    doors: Vec<Cell>,
    /// The steel walls that have been hit.
    cracks: Vec<Crack>,
    holes: Vec<Hole>,
}

/// One bomb.
#[derive(Serialize)]
struct Bomb {
    /// Where it lies or, in the air, where it comes down next.
    #[serde(flatten)]
    cell: Cell,
    /// The seat of the player who laid it, or none if an enemy did.
    owner: Option<usize>,
    range: u32,
    fuse: Timer,
    /// `resting`, `sliding` or `flying`.
    state: &'static str,
    /// The way that it slides or flies.
    heading: Option<Action>,
    remote: bool,
    mega: bool,
    pierce: bool,
}

/// One burning cell.
#[derive(Serialize)]
struct Flame {
    #[serde(flatten)]
    cell: Cell,
    /// The ticks until it goes out.
    life: u32,
}

/// A tile that lies uncovered.
#[derive(Serialize)]
struct Item {
    kind: &'static str,
    #[serde(flatten)]
    cell: Cell,
}

/// A steel wall that has been hit.
#[derive(Serialize)]
struct Crack {
    #[serde(flatten)]
    cell: Cell,
    hits: u8,
}

/// A warp hole.
#[derive(Serialize)]
struct Hole {
    #[serde(flatten)]
    cell: Cell,
    /// The other hole of its pair.
    exit: Cell,
}

/// A cell on which something will happen.
#[derive(Serialize)]
pub(super) struct Countdown {
    #[serde(flatten)]
    pub(super) cell: Cell,
    /// The ticks until it does.
    pub(super) delay: u32,
}

impl Field {
    /// Describes the `field` of a game that has this many `players`.
    pub(super) fn of(field: &bomberman::Field, players: usize) -> Self {
        let on_ground = field.bombs().iter().map(|bomb| match bomb.slide {
            Some(slide) => Bomb::of(bomb, players, "sliding", Some(slide.way)),
            None => Bomb::of(bomb, players, "resting", None),
        });
        let flying = field.flights().iter().map(|flight| {
            Bomb::of(&flight.bomb, players, "flying", Some(flight.way))
        });
        let item = |pickup: &bomberman::Pickup| Item {
            kind: pickup.tile.name(),
            cell: pickup.cell,
        };
        let crack = |cell| match field.terrain()[cell] {
            Terrain::Wall(Wall::Steel(hits @ 1..)) => {
                Some(Crack { cell, hits })
            }
            _ => None,
        };
        let hole = |(cell, floor)| match floor {
            Floor::Hole(exit) => Some(Hole { cell, exit }),
            _ => None,
        };
        Self {
            board: common::rows(field.size(), |cell| symbol(field, cell)),
            bombs: on_ground.chain(flying).collect(),
            flames: flames(field),
            items: field.pickups().iter().map(item).collect(),
            doors: field.doors().to_vec(),
            cracks: field.size().cells().filter_map(crack).collect(),
            holes: floors(field).filter_map(hole).collect(),
        }
    }
}

impl Bomb {
    /// Describes a `bomb` in a game that has this many `players`.
    fn of(
        bomb: &bomberman::Bomb,
        players: usize,
        state: &'static str,
        way: Option<Direction>,
    ) -> Self {
        Self {
            cell: bomb.cell,
            owner: (bomb.owner < players).then_some(bomb.owner),
            range: bomb.range,
            fuse: bomb.fuse,
            state,
            heading: way.map(Action::walking),
            remote: bomb.charge.remote,
            mega: bomb.charge.mega,
            pierce: bomb.charge.pierce,
        }
    }
}

/// Each cell of `field` with its floor. It is empty if all of them are plain.
pub(super) fn floors(
    field: &bomberman::Field,
) -> impl Iterator<Item = (Cell, Floor)> {
    let cells = (!field.has_plain_floors()).then(|| field.size().cells());
    cells.into_iter().flatten().map(|cell| (cell, field.floor(cell)))
}

/// The level symbol of `cell`. All soft walls look alike, and so do all holes.
fn symbol(field: &bomberman::Field, cell: Cell) -> char {
    match (field.terrain()[cell], field.floor(cell)) {
        (Terrain::Wall(Wall::Hard), _) => '#',
        (Terrain::Wall(Wall::Steel(_)), _) => '+',
        (Terrain::Wall(_), Floor::Roots) => 'G',
        (Terrain::Wall(_), _) => '*',
        (_, Floor::Plain | Floor::Roots) => ' ',
        (_, Floor::Hole(_)) => '@',
        (_, floor) => FLOOR_SYMBOLS
            .chars()
            .find(|&symbol| Floor::from_symbol(symbol) == Some(floor))
            .unwrap_or(' '),
    }
}

/// The burning cells. Where explosions overlap, the later flame counts.
fn flames(field: &bomberman::Field) -> Vec<Flame> {
    let flame =
        |it: &bomberman::Flame| Flame { cell: it.cell, life: it.life.left() };
    let mut flames = Vec::from_iter(field.flames().iter().map(flame));
    flames.sort_by_key(|it| (it.cell.y, it.cell.x, u32::MAX - it.life));
    flames.dedup_by_key(|it| it.cell);
    flames
}
