//! A state as text, with one character for each cell.

use std::fmt::{self, Write};

use laberinto_rules::board::{Cell, Grid};
use laberinto_rules::bomberman::{Field, Floor, Terrain, Wall};
use laberinto_rules::{pacman, tomjerry};

use super::{Enemy, State};
use crate::game::AnyGame;

impl fmt::Display for State {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let symbols = self.symbols();
        for cell in self.size().cells() {
            if cell.x == 0 && cell.y > 0 {
                formatter.write_char('\n')?;
            }
            formatter.write_char(symbols[cell])?;
        }
        Ok(())
    }
}

impl State {
    /// The symbol of each cell. What is drawn later covers what is under it.
    fn symbols(&self) -> Grid<char> {
        let mut symbols = self.ground();
        let mut draw = |cell: Cell, symbol| symbols[cell] = symbol;
        self.food_cells().into_iter().for_each(|cell| draw(cell, '.'));
        self.big_dots().into_iter().for_each(|cell| draw(cell, 'o'));
        self.hazards().into_iter().for_each(|cell| draw(cell, '!'));
        self.items().into_iter().for_each(|(_, cell)| draw(cell, '?'));
        self.doors().iter().for_each(|&cell| draw(cell, 'X'));
        self.chicks().into_iter().for_each(|cell| draw(cell, 'c'));
        let bombs = self.field().map(Field::bombs).unwrap_or_default();
        bombs.iter().for_each(|bomb| draw(bomb.cell, 'b'));
        self.flames().for_each(|cell| draw(cell, '~'));
        for (player, digit) in self.players().zip('0'..) {
            if player.is_alive {
                draw(player.body.cell, digit);
            }
        }
        draw(self.position(), 'P');
        for enemy in self.enemies() {
            draw(enemy.body.cell, self.enemy_symbol(&enemy));
        }
        symbols
    }

    /// The symbols of the walls and the floors.
    fn ground(&self) -> Grid<char> {
        let of_maze = |maze: &pacman::Maze| {
            maze.terrain().map(|terrain| match terrain {
                pacman::Terrain::Wall => '#',
                pacman::Terrain::Door => '-',
                _ => ' ',
            })
        };
        let of_house = |house: &tomjerry::House| {
            house.terrain().map(|terrain| match terrain {
                tomjerry::Terrain::Wall => '#',
                tomjerry::Terrain::Flap => '-',
                _ => ' ',
            })
        };
        match self.game() {
            AnyGame::PacMan(game) => of_maze(game.maze()),
            AnyGame::Arcade(game) => of_maze(game.course().maze()),
            AnyGame::Story(game) => ground_of(game.round().field()),
            AnyGame::Adventure(game) => ground_of(game.round().field()),
            AnyGame::Battle(game) => ground_of(self.round_of(game).field()),
            AnyGame::Chase(game) => of_house(game.house()),
        }
    }

    /// A capital letter for a dangerous `enemy`, and a small one for another.
    fn enemy_symbol(&self, enemy: &Enemy) -> char {
        let letter = match self.game() {
            AnyGame::PacMan(_) | AnyGame::Arcade(_) => 'G',
            AnyGame::Chase(_) => 'T',
            _ => 'E',
        };
        if enemy.is_dangerous { letter } else { letter.to_ascii_lowercase() }
    }
}

/// The symbols of the walls and the floors of `field`. All soft walls look the
/// same, whatever they hide.
fn ground_of(field: &Field) -> Grid<char> {
    Grid::from_fn(field.size(), |cell| {
        match (field.terrain()[cell], field.floor(cell)) {
            (Terrain::Wall(Wall::Hard), _) => '#',
            (Terrain::Wall(Wall::Steel(_)), _) => '+',
            (Terrain::Wall(_), _) => '*',
            (_, Floor::Plain) => ' ',
            (_, Floor::Hole(_)) => '@',
            _ => ':',
        }
    })
}
