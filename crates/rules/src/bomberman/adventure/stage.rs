//! The built-in stages, and what a stage's level file decides.

use serde::{Deserialize, Serialize};

use super::legend::{self, LEGEND};
use super::{BossKind, Goal};
use crate::board::{Cell, Grid};
use crate::bomberman::floor::Floors;
use crate::bomberman::legend::{BEACON, BOSS, CHICK, SOFT, TIME, WORLD};
use crate::bomberman::{Beat, Field, Floor, Kind, Kit};
use crate::checksum::hash_fields;
use crate::level::{FLOOR, Level, PLAYER};
use crate::{Random, Timer};

/// The level symbols of the tiles that are hidden at random. They are dealt
/// like cards, so a stage does not get many of one kind.
const RANDOM_TILES: [char; 8] = ['B', 'B', 'R', 'R', 'S', 'S', 'I', 'F'];

/// Pairs each name with the level file that is named after it.
macro_rules! stages {
    ($($name:literal)+) => {
        [$((
            $name,
            include_str!(concat!("../../../levels/adventure/", $name, ".lay")),
        )),+]
    };
}

/// The name and the file of each built-in stage, with a line for each world.
pub(super) const STAGES: [(&str, &str); 25] = stages!(
    "lawn" "nests" "siege" "lanterns" "boar"
    "wells" "dunes" "tombs" "mirage" "worm"
    "pond" "curling" "islands" "lighthouses" "walrus"
    "belts" "hammers" "roundabout" "furnace" "crab"
    "vents" "crossing" "fortress" "signals" "skull"
);

/// All that a stage's level decides. It never changes during the stage.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Stage {
    /// Its number, counted from 1.
    pub(super) number: u32,
    /// The world that it looks like, counted from 1.
    pub(super) world: u32,
    /// The board as the level draws it.
    board: Grid<char>,
    /// How many plain soft walls are removed.
    gaps: u32,
    /// How many plain soft walls hide a random tile.
    tiles: u32,
    /// What must be done to clear it.
    pub(super) goals: Vec<Goal>,
    /// The kit that every bomber has at least.
    pub(super) kit: Kit,
    /// The time on the clock at the start.
    pub(super) time: Timer,
    /// The time in which it must be cleared to win the medal for speed.
    pub(super) par: Timer,
    starts: Vec<Cell>,
    /// Where each enemy starts, and its kind.
    pub(super) dens: Vec<(Cell, Kind)>,
    /// Where the chicks start.
    pub(super) nests: Vec<Cell>,
    pub(super) beacons: Vec<Cell>,
    /// Each warp hole, with its partner.
    pub(super) holes: Vec<(Cell, Cell)>,
    /// Each kind of press and of lava vent that the board has.
    pub(super) rhythmic_floors: Vec<Floor>,
    /// Where the boss starts, and which it is.
    pub(super) boss: Option<(Cell, BossKind)>,
}

// The cells follow from the board.
hash_fields! {
    Stage: number, board, gaps, tiles, goals, kit, time, par;
    ignored: world, starts, dens, nests, beacons, holes, rhythmic_floors, boss;
}

impl Stage {
    /// The built-in stage with this `number`, counted from 1.
    pub(super) fn built_in(number: u32) -> Self {
        Self::new(number, &Self::level(number))
    }

    /// The level of the built-in stage with this `number`.
    pub(super) fn level(number: u32) -> Level {
        let (_, file) = STAGES[number as usize - 1];
        Level::built_in(file, &LEGEND)
    }

    /// The stage that `level` draws.
    pub(super) fn new(number: u32, level: &Level) -> Self {
        let board = level.symbols();
        let cells_of = |wanted| board.cells_where(move |&it| it == wanted);
        let den = |cell| Some((cell, Kind::from_symbol(board[cell])?));
        let floors = Floors::new(board);
        let hole = |cell| match floors.at(cell) {
            Floor::Hole(partner) => Some((cell, partner)),
            _ => None,
        };
        let is_on_board = |&floor: &Floor| {
            board.size().cells().any(|cell| floors.at(cell) == floor)
        };
        let rhythmic_floors = [Beat::First, Beat::Second]
            .into_iter()
            .flat_map(|beat| [Floor::Press(beat), Floor::Lava(beat)]);
        let seconds = match level.get(&legend::SURVIVE) {
            0 => level.get(&TIME),
            seconds => seconds,
        };
        Self {
            number,
            world: level.get(&WORLD),
            board: board.clone(),
            gaps: level.get(&legend::GAPS),
            tiles: level.get(&legend::TILES),
            goals: Goal::all_of(level),
            kit: Kit::new(|setting| level.get(setting)),
            time: Timer::seconds(seconds),
            par: Timer::seconds(level.get(&legend::PAR)),
            starts: cells_of(PLAYER).collect(),
            dens: board.size().cells().filter_map(den).collect(),
            nests: cells_of(CHICK).collect(),
            beacons: cells_of(BEACON).collect(),
            holes: board.size().cells().filter_map(hole).collect(),
            rhythmic_floors: rhythmic_floors.filter(is_on_board).collect(),
            boss: cells_of(BOSS).next().zip(Some(legend::boss_kind(level))),
        }
    }

    /// Where bomber `number` starts. If there are too few starts, some share.
    pub(super) fn start(&self, number: usize) -> Cell {
        self.starts[number % self.starts.len()]
    }

    /// The board, with its random gaps and tiles.
    pub(super) fn random_board(&self, random: &mut Random) -> Grid<char> {
        let mut board = self.board.clone();
        let mut walls: Vec<Cell> =
            board.cells_where(|&symbol| symbol == SOFT).collect();
        random.shuffle(&mut walls);
        let symbols = random_tiles(self.tiles as usize, random)
            .chain(std::iter::repeat_n(FLOOR, self.gaps as usize));
        for (wall, symbol) in walls.into_iter().zip(symbols) {
            board[wall] = symbol;
        }
        board
    }

    /// Draws again what the walls of `field` hide, here and in the field. The
    /// doors stay if they glint. A player knows how many tiles a built-in stage
    /// has, and where those that are not random lie, but not so in a level
    /// file.
    pub(super) fn resample(
        &mut self,
        field: &mut Field,
        is_level_file: bool,
        do_doors_glint: bool,
        random: &mut Random,
    ) {
        let is_random = |hidden: &&(Cell, char)| self.board[hidden.0] == SOFT;
        let mut tiles = field.hidden.iter().filter(is_random).count();
        if is_level_file {
            (self.tiles, tiles) = (0, 0);
            field.redraw_level(&mut self.board, do_doors_glint, random);
        } else if !do_doors_glint {
            field.move_door(&mut self.board, random);
        }
        let mut board = self.board.clone();
        field.deal(&mut board, random_tiles(tiles, random), random);
        field.hide_as_in(&board);
    }
}

/// The level symbols of `count` tiles from a shuffled deck.
fn random_tiles(
    count: usize,
    random: &mut Random,
) -> impl Iterator<Item = char> + use<> {
    let mut deck = RANDOM_TILES;
    random.shuffle(&mut deck);
    deck.into_iter().cycle().take(count)
}
