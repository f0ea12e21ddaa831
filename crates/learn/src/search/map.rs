//! Where the player can walk, and how far it is from one cell to another.

use std::sync::Arc;

use laberinto_rules::board::{Cell, Direction, Grid, Size};
use laberinto_rules::bomberman::{CurseKind, Field, Terrain};
use laberinto_rules::{pacman, tomjerry};

use super::State;
use crate::game::{Action, AnyGame};

/// The distance to a cell that no path leads to.
pub(super) const UNREACHED: u32 = u32::MAX;

/// The board as a graph, for one player. It has the walls, the tunnels and the
/// warp holes, but nothing that comes and goes, such as an enemy or a bomb.
#[derive(Debug, PartialEq, Eq)]
pub struct Map {
    is_open: Grid<bool>,
    /// Each warp hole, with the cell that it leads to.
    holes: Vec<(Cell, Cell)>,
}

impl Map {
    /// The map of a board with no warp holes.
    pub(super) fn plain(is_open: Grid<bool>) -> Self {
        Self { is_open, holes: Vec::new() }
    }

    /// The map of a Pac-Man `maze`.
    fn of_maze(maze: &pacman::Maze) -> Self {
        Self::plain(maze.terrain().map(|&it| it == pacman::Terrain::Floor))
    }

    /// The map of Jerry's `house`.
    fn of_house(house: &tomjerry::House) -> Self {
        Self::plain(house.terrain().map(|&it| it == tomjerry::Terrain::Floor))
    }

    /// The map of `field`, for a bomber who may have `wallpass`.
    fn of_field(field: &Field, wallpass: bool) -> Self {
        let is_open = field.terrain().map(|&terrain| {
            terrain == Terrain::Bomb || terrain.admits_player(wallpass)
        });
        if field.has_plain_floors() {
            return Self::plain(is_open);
        }
        let hole = |cell| Some((cell, field.hole_exit(cell)?));
        Self { is_open, holes: field.size().cells().filter_map(hole).collect() }
    }

    /// Its width and height, in cells.
    pub fn size(&self) -> Size {
        self.is_open.size()
    }

    /// The cells that the player cannot walk on, in reading order.
    pub fn walls(&self) -> impl Iterator<Item = Cell> {
        self.is_open.cells_where(|is_open| !is_open)
    }

    /// The cell that a step `way` from `cell` ends on, unless a wall is there.
    pub fn neighbour(&self, cell: Cell, way: Direction) -> Option<Cell> {
        let next = self.step(cell, way);
        (next != cell && self.is_open[next]).then_some(next)
    }

    /// Whether every path is as long as the path back.
    pub(super) fn is_symmetric(&self) -> bool {
        self.holes.is_empty()
    }

    /// The steps from `start` to each cell, or else [`UNREACHED`].
    pub(super) fn distances_from(&self, start: Cell) -> Grid<u32> {
        self.search(start, |_| false).0
    }

    /// Searches breadth first from `start`, until it comes to a goal. Returns
    /// the steps to each cell that it has seen, and that goal. A path may begin
    /// or end on a wall, but does not cross one.
    fn search(
        &self,
        start: Cell,
        is_goal: impl Fn(Cell) -> bool,
    ) -> (Grid<u32>, Option<Cell>) {
        let mut steps = self.is_open.map(|_| UNREACHED);
        steps[start] = 0;
        let (mut queue, mut explored) = (Vec::with_capacity(128), 0);
        queue.push(start);
        while let Some(&cell) = queue.get(explored) {
            if is_goal(cell) {
                return (steps, Some(cell));
            }
            explored += 1;
            for way in Direction::ALL {
                let next = self.step(cell, way);
                if steps[next] == UNREACHED {
                    steps[next] = steps[cell] + 1;
                    queue.extend(self.is_open[next].then_some(next));
                }
            }
        }
        (steps, None)
    }

    /// The cell next to `cell`, or the far end of the warp hole that is there.
    fn step(&self, cell: Cell, way: Direction) -> Cell {
        let next = self.size().step(cell, way);
        let hole = self.holes.iter().find(|hole| hole.0 == next);
        hole.map_or(next, |hole| hole.1)
    }
}

impl State {
    /// The width and the height of the board, in cells.
    pub fn size(&self) -> Size {
        self.game().board_size()
    }

    /// Where the player can walk now.
    pub fn map(&self) -> &Map {
        self.shared_map()
    }

    /// The fewest steps from `start` to `goal` on the [`State::map`], if there
    /// is a path. It may begin or end on a wall, but does not cross one.
    ///
    /// # Panics
    /// If a cell is not on the board.
    pub fn distance(&self, start: Cell, goal: Cell) -> Option<u32> {
        self.distances.between(self.shared_map(), start, goal)
    }

    /// The food that is fewest steps from `start`, if a path leads to any.
    ///
    /// # Panics
    /// If `start` is not on the board.
    pub fn nearest_food(&self, start: Cell) -> Option<Cell> {
        let food = self.food()?;
        self.map().search(start, |cell| food.is_on(cell)).1
    }

    /// The cell where `action` would leave the player, unless an enemy caught
    /// him or the floor carried him further.
    pub fn cell_after(&self, action: Action) -> Cell {
        let (game, bomber) = (self.game(), self.bomber(self.seat));
        let body = self.body(self.seat);
        let is_legal = self.effective_actions(self.seat).contains(action);
        let key = action.direction().filter(|_| is_legal);
        let way = match (game, bomber) {
            (AnyGame::PacMan(_) | AnyGame::Arcade(_), _) => {
                key.or(body.heading)
            }
            // A dead bomber rides along the top of the border.
            (_, Some(bomber)) if !bomber.is_alive => {
                let step = |way| self.size().step(body.cell, way);
                return key.map_or(body.cell, step);
            }
            (_, Some(bomber)) if bomber.has_curse(CurseKind::Reversed) => {
                key.map(Direction::opposite)
            }
            _ => key,
        };
        let next = way.and_then(|way| self.map().neighbour(body.cell, way));
        next.unwrap_or(body.cell)
    }

    /// The map, which is the same object for all the states that have equal
    /// maps and share their distances.
    fn shared_map(&self) -> &Arc<Map> {
        self.map.get_or_init(|| {
            let bomber = self.bomber(self.seat);
            let wallpass = bomber.is_some_and(|bomber| bomber.kit.wallpass);
            let of_field = |field| Map::of_field(field, wallpass);
            self.distances.share(match self.game() {
                AnyGame::PacMan(game) => Map::of_maze(game.maze()),
                AnyGame::Arcade(game) => Map::of_maze(game.course().maze()),
                AnyGame::Story(game) => of_field(game.round().field()),
                AnyGame::Adventure(game) => of_field(game.round().field()),
                AnyGame::Battle(game) => of_field(self.round_of(game).field()),
                AnyGame::Chase(game) => Map::of_house(game.house()),
            })
        })
    }
}
