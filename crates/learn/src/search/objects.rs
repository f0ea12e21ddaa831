//! What lies on the board of a state, and the clocks that a player sees.

use laberinto_rules::Timer;
use laberinto_rules::board::{Cell, Grid, Size};
use laberinto_rules::bomberman::adventure::{self, ChickState, Goal, Pulse};
use laberinto_rules::bomberman::{Field, Floor, Terrain, Wall};
use laberinto_rules::pacman::Food;

use super::State;
use crate::game::AnyGame;

/// What is left to eat, cell by cell.
#[derive(Clone, Copy)]
pub(super) enum FoodGrid<'a> {
    /// Pac-Man's dots.
    Dots(&'a Grid<Option<Food>>),
    /// Jerry's cheese.
    Cheese(&'a Grid<bool>),
}

impl FoodGrid<'_> {
    /// Whether any food lies on `cell`.
    pub(super) fn is_on(self, cell: Cell) -> bool {
        match self {
            Self::Dots(dots) => dots[cell].is_some(),
            Self::Cheese(cheese) => cheese[cell],
        }
    }

    /// Whether a big dot lies on `cell`.
    fn is_big_dot(self, cell: Cell) -> bool {
        matches!(self, Self::Dots(dots) if dots[cell] == Some(Food::BigDot))
    }
}

impl State {
    /// The cells that have a dot, a big dot or a cheese, in reading order.
    pub fn food_cells(&self) -> Vec<Cell> {
        let Some(food) = self.food() else { return Vec::new() };
        cells_where(self.size(), |cell| food.is_on(cell))
    }

    /// How many cells have food.
    pub fn food_left(&self) -> u32 {
        match self.game() {
            AnyGame::PacMan(game) => game.food_left(),
            AnyGame::Arcade(game) => game.food_left(),
            AnyGame::Chase(game) => {
                game.house().cheeses() - game.round().eaten()
            }
            _ => 0,
        }
    }

    /// The cells that have a big dot, in reading order.
    pub fn big_dots(&self) -> Vec<Cell> {
        let Some(food) = self.food() else { return Vec::new() };
        cells_where(self.size(), |cell| food.is_big_dot(cell))
    }

    /// How much longer the ghosts are blue.
    pub fn blue(&self) -> Timer {
        match self.game() {
            AnyGame::PacMan(game) => game.round().blue(),
            AnyGame::Arcade(game) => game.round().blue(),
            _ => Timer::DONE,
        }
    }

    /// The time left on Bomberman's clock.
    pub fn clock(&self) -> Option<Timer> {
        match self.game() {
            AnyGame::Story(game) => Some(game.round().clock()),
            AnyGame::Adventure(game) => Some(game.round().clock()),
            AnyGame::Battle(game) => Some(self.round_of(game).clock()),
            _ => None,
        }
    }

    /// The walls, the bombs and the flames, in any mode of Bomberman.
    pub fn field(&self) -> Option<&Field> {
        match self.game() {
            AnyGame::Story(game) => Some(game.round().field()),
            AnyGame::Adventure(game) => Some(game.round().field()),
            AnyGame::Battle(game) => Some(self.round_of(game).field()),
            _ => None,
        }
    }

    /// The walls that an ordinary bomb can break: the soft and the steel ones.
    pub fn soft_walls(&self) -> Vec<Cell> {
        let Some(field) = self.field() else { return Vec::new() };
        cells_where(field.size(), |cell| {
            let terrain = field.terrain()[cell];
            matches!(terrain, Terrain::Wall(Wall::Soft | Wall::Steel(_)))
        })
    }

    /// The cells that are burning. One may come more than once.
    pub fn flames(&self) -> impl Iterator<Item = Cell> {
        let flames = self.field().map(Field::flames).unwrap_or_default();
        flames.iter().map(|flame| flame.cell)
    }

    /// The name and the cell of each power tile, or of Pac-Man's fruit.
    pub fn items(&self) -> Vec<(&'static str, Cell)> {
        if let AnyGame::Arcade(game) = self.game() {
            return Vec::from_iter(game.fruit_cell().map(|it| ("fruit", it)));
        }
        let tiles = self.field().map(Field::pickups).unwrap_or_default();
        tiles.iter().map(|tile| (tile.tile.name(), tile.cell)).collect()
    }

    /// Bomberman's doors that lie uncovered.
    pub fn doors(&self) -> &[Cell] {
        self.field().map(Field::doors).unwrap_or_default()
    }

    /// The walls that glint, because they hide a door and nothing else is left
    /// to do.
    pub fn glints(&self) -> Vec<Cell> {
        match self.game() {
            AnyGame::Story(game) => game.round().glints().collect(),
            AnyGame::Adventure(game) => game.round().glints().collect(),
            _ => Vec::new(),
        }
    }

    /// The cells of the adventure's chicks that have not been saved yet.
    pub fn chicks(&self) -> Vec<Cell> {
        let chicks = self.adventure().map(adventure::Round::chicks);
        (chicks.unwrap_or_default().iter())
            .filter(|chick| chick.state != ChickState::Saved)
            .map(|chick| chick.body.cell)
            .collect()
    }

    /// The cells that show a warning, or where what it announced is happening:
    /// a boss's attack, a new enemy, a press, lava, or a wall that closes in.
    pub fn hazards(&self) -> Vec<Cell> {
        if let AnyGame::Battle(game) = self.game() {
            return self
                .round_of(game)
                .falling()
                .map(|(cell, _)| cell)
                .collect();
        }
        let Some(round) = self.adventure() else { return Vec::new() };
        let mut cells = cells_where(self.size(), |cell| {
            let pulse = round.pulse(round.field().floor(cell), 0);
            matches!(pulse, Some(Pulse::Warning(_) | Pulse::Deadly(_)))
        });
        cells.extend(round.marks().iter().map(|mark| mark.cell));
        cells.extend(round.boss().and_then(|boss| boss.tail));
        cells
    }

    /// Each cell whose floor does something, with the name of that floor.
    pub fn floors(&self) -> Vec<(Cell, &'static str)> {
        let Some(field) = self.field() else { return Vec::new() };
        let named = |cell| Some((cell, floor_name(field.floor(cell))?));
        field.size().cells().filter_map(named).collect()
    }

    /// The names of the adventure's goals that are still to be met.
    pub fn goals(&self) -> Vec<&'static str> {
        let goals = self.adventure().map(adventure::Round::goals);
        let name = |goal: &Goal| match goal {
            Goal::Enemies => "enemies",
            Goal::Survive => "survive",
            Goal::Escort => "escort",
            Goal::Beacons => "beacons",
            Goal::Boss => "boss",
            _ => "door",
        };
        goals.unwrap_or_default().iter().map(name).collect()
    }

    /// What is left to eat, in a game that has food.
    pub(super) fn food(&self) -> Option<FoodGrid<'_>> {
        match self.game() {
            AnyGame::PacMan(game) => Some(FoodGrid::Dots(game.food())),
            AnyGame::Arcade(game) => Some(FoodGrid::Dots(game.food())),
            AnyGame::Chase(it) => Some(FoodGrid::Cheese(it.round().cheese())),
            _ => None,
        }
    }

    /// The round, if the mode is the adventure.
    pub(super) fn adventure(&self) -> Option<&adventure::Round> {
        match self.game() {
            AnyGame::Adventure(game) => Some(game.round()),
            _ => None,
        }
    }
}

/// The name of `floor`, unless it is plain.
fn floor_name(floor: Floor) -> Option<&'static str> {
    Some(match floor {
        Floor::Ice => "ice",
        Floor::Conveyor(way) => {
            ["conveyor-up", "conveyor-left", "conveyor-down", "conveyor-right"]
                [way as usize]
        }
        Floor::Arrow(way) => {
            ["arrow-up", "arrow-left", "arrow-down", "arrow-right"]
                [way as usize]
        }
        Floor::Hole(_) => "hole",
        Floor::Roots => "roots",
        Floor::Quicksand => "quicksand",
        Floor::Press(_) => "press",
        Floor::Lava(_) => "lava",
        Floor::Beacon => "beacon",
        _ => return None,
    })
}

/// The cells of a board of `size` that pass `test`, in reading order.
fn cells_where(size: Size, test: impl Fn(Cell) -> bool) -> Vec<Cell> {
    size.cells().filter(|&cell| test(cell)).collect()
}
