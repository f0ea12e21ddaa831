//! From a draft to the level that is played, with all that is wrong with it.

use std::collections::BTreeMap;

use super::{
    BoardDiagnostic, Cause, Draft, FLOOR, Legend, Level, MOST_CELLS_A_SIDE,
    MOST_ENEMIES, PLAYER, WALL,
};
use crate::board::{Cell, Grid, Size};

/// What [`Draft::check`] found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Checked {
    /// The level as it is played, if every problem is only a warning.
    pub level: Option<Level>,
    /// Every problem, once for each cell that has it. Those that stop the
    /// level from being played come first.
    pub problems: Vec<BoardDiagnostic>,
}

impl Draft {
    /// Finds every problem that the game of `legend` has with this draft. The
    /// time that it takes grows with the number of cells, and no faster.
    pub fn check(&self, legend: &Legend) -> Checked {
        if let Some(cause) = size_problem(self.symbols.size()) {
            let problems = vec![BoardDiagnostic { cause, cell: None }];
            return Checked { level: None, problems };
        }
        let mut problems = Vec::new();
        let settings = self.valid_settings(legend, &mut problems);
        let symbols = self.symbols_that_count(legend, &mut problems);
        let start = symbols.cells_where(|&symbol| symbol == PLAYER).next();
        if start.is_none() {
            let cause = Cause::NoPlayer;
            problems.push(BoardDiagnostic { cause, cell: None });
        }
        let level = Level {
            name: self.name_on_one_line(),
            settings,
            symbols: seal_false_tunnels(&symbols),
            start: start.unwrap_or(Cell::new(0, 0)),
        };
        problems.extend((legend.inspect)(&level));
        problems.sort_by_key(|problem| problem.cause.is_warning());
        let is_playable = problems.iter().all(|it| it.cause.is_warning());
        Checked { level: is_playable.then_some(level), problems }
    }

    /// The name as a replay can hold it.
    fn name_on_one_line(&self) -> Option<String> {
        let name = self.name.as_ref()?.replace(['\n', '\r', '\0'], " ");
        Some(name.trim().to_owned()).filter(|name| !name.is_empty())
    }

    /// The settings that `legend` allows. Each of the others is a problem.
    fn valid_settings(
        &self,
        legend: &Legend,
        problems: &mut Vec<BoardDiagnostic>,
    ) -> BTreeMap<&'static str, u32> {
        let mut settings = self.settings.clone();
        settings.retain(|&key, value| {
            let cause = match legend.setting(key) {
                Some(setting) if setting.range.contains(value) => return true,
                Some(setting) => setting.bad_value(),
                None => Cause::UnknownKey(key.to_owned()),
            };
            problems.push(BoardDiagnostic { cause, cell: None });
            false
        });
        settings
    }

    /// The board with floor in place of each unknown symbol, and of each
    /// player and enemy past the limits. Each of those is a problem.
    fn symbols_that_count(
        &self,
        legend: &Legend,
        problems: &mut Vec<BoardDiagnostic>,
    ) -> Grid<char> {
        let (mut players, mut enemies) = (0, 0);
        Grid::from_fn(self.symbols.size(), |cell| {
            let symbol = self.symbols[cell];
            let cause = match symbol {
                WALL | FLOOR => None,
                PLAYER => {
                    players += 1;
                    (players > legend.players).then_some(match legend.players {
                        1 => Cause::ExtraPlayer,
                        most => Cause::TooManyPlayers(most),
                    })
                }
                _ if legend.enemies.contains(symbol) => {
                    enemies += 1;
                    (enemies > MOST_ENEMIES).then_some(Cause::TooManyEnemies)
                }
                _ if legend.has(symbol) => None,
                _ => Some(Cause::UnknownSymbol(symbol)),
            };
            let Some(cause) = cause else { return symbol };
            problems.push(BoardDiagnostic { cause, cell: Some(cell) });
            FLOOR
        })
    }
}

/// Why no level can be of `size`, if none can.
fn size_problem(size: Size) -> Option<Cause> {
    let most = MOST_CELLS_A_SIDE as i32;
    match size {
        _ if size.width < 1 || size.height < 1 => Some(Cause::NoBoard),
        _ if size.height > most => Some(Cause::TooManyRows),
        _ if size.width > most => Some(Cause::TooManyColumns),
        _ => None,
    }
}

/// Puts a wall in each empty opening in the edge that has no opening opposite.
/// An opening that holds something stays, and is a dead end because the far
/// side is wall.
fn seal_false_tunnels(symbols: &Grid<char>) -> Grid<char> {
    let size = symbols.size();
    Grid::from_fn(size, |cell| {
        let mut facing = size
            .edges(cell)
            .map(|way| symbols[size.step(cell, way)])
            .peekable();
        let is_opening = symbols[cell] == FLOOR && facing.peek().is_some();
        if is_opening && facing.all(|symbol| symbol == WALL) {
            WALL
        } else {
            symbols[cell]
        }
    })
}
