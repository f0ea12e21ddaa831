//! The plan files that say how the built-in houses are decorated.

use std::sync::LazyLock;

use laberinto_media::picture::Rect;
use laberinto_rules::board::{Cell, Grid};
use laberinto_rules::level::Level;
use laberinto_rules::tomjerry::{Chase, Terrain};
use laberinto_rules::{Game, Setup};

use super::EXTRAS;
use crate::assets::embed;

/// The plan of the default house. Its opening lines describe the format.
const DEFAULT_PLAN: &str = include_str!("../../assets/tomjerry/house.plan");
/// The plans of [`EXTRAS`], in the same order.
const EXTRA_PLANS: &[&str; EXTRAS.len()] = embed!(
    "tomjerry/levels", ".plan": "flat" "restaurant" "library" "hotel" "mansion"
);

/// One line of a plan: a floor, a rug, a piece of furniture or a decoration.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fitting {
    /// `floor`, `rug`, `piece`, `paper`, `trim` or `stock`.
    pub(super) kind: &'static str,
    /// The name of its sprite, without the kind as a prefix.
    pub(super) name: &'static str,
    /// Its area, in cells. For a rug or a trim, this is only the top left cell.
    pub(super) area: Rect,
}

impl Fitting {
    /// Parses a line that is not a comment.
    fn parse(line: &'static str) -> Option<Self> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let [kind, numbers @ .., name] = &words[..] else { return None };
        let numbers: Result<Vec<i32>, _> =
            numbers.iter().map(|word| word.parse()).collect();
        let area = match (*kind, &numbers.ok()?[..]) {
            ("floor" | "piece", &[x, y, width, height]) => {
                Rect::new(x, y, width, height)
            }
            ("rug" | "trim", &[x, y]) => Rect::new(x, y, 1, 1),
            ("paper", &[x, y, width]) => Rect::new(x, y, width, 1),
            ("stock", &[width, height]) => Rect::new(0, 0, width, height),
            _ => return None,
        };
        Some(Self { kind, name, area })
    }
}

/// The cells of an `area` that is measured in cells.
pub(super) fn cells(area: Rect) -> impl Iterator<Item = Cell> {
    (area.y..area.bottom())
        .flat_map(move |y| (area.x..area.right()).map(move |x| Cell::new(x, y)))
}

/// The terrain of each built-in house, with its plan.
static PLANNED: LazyLock<Vec<(Grid<Terrain>, &str)>> = LazyLock::new(|| {
    let extras = EXTRAS.iter().map(|extra| start(extra.1));
    let games = extras.chain([Chase::new(&Setup::default()).ok()]);
    let plans = EXTRA_PLANS.iter().copied().chain([DEFAULT_PLAN]);
    (games.zip(plans))
        .filter_map(|(game, plan)| {
            Some((game?.house().terrain().clone(), plan))
        })
        .collect()
});

/// The fittings of a house, if a plan was written for its `terrain`.
pub(super) fn for_walls(terrain: &Grid<Terrain>) -> Option<Vec<Fitting>> {
    let (_, plan) = PLANNED.iter().find(|house| house.0 == *terrain)?;
    Some(read(plan).filter(|fitting| fitting.kind != "stock").collect())
}

/// The pieces that may furnish any other house.
pub(super) fn stock() -> Vec<Fitting> {
    read(DEFAULT_PLAN).filter(|fitting| fitting.kind == "stock").collect()
}

/// Starts a game on a level `file`.
pub(super) fn start(file: &str) -> Option<Chase> {
    let level = Level::read(file.as_bytes(), Chase::LEGEND).ok()?.level;
    Chase::new(&Setup::default().on(level)).ok()
}

/// Parses the lines of a `plan`.
fn read(plan: &'static str) -> impl Iterator<Item = Fitting> {
    let lines = plan.lines().filter_map(|line| line.split('#').next());
    lines.filter(|line| !line.trim().is_empty()).filter_map(|line| {
        let fitting = Fitting::parse(line);
        debug_assert!(fitting.is_some(), "a bad line in the plan: {line}");
        fitting
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tomjerry::ART;

    /// A game in each house that comes with the program.
    fn games() -> impl Iterator<Item = Chase> {
        let extras = EXTRAS.iter().map(|extra| start(extra.1).unwrap());
        extras.chain(Chase::new(&Setup::default()))
    }

    #[test]
    fn every_house_has_a_plan_whose_furniture_stands_where_nobody_walks() {
        for game in games() {
            let mut pieces = for_walls(game.house().terrain()).unwrap();
            pieces.retain(|fitting| fitting.kind == "piece");
            assert!(pieces.len() > 10);
            for piece in pieces {
                let is_free = |cell| game.house().admits_tom(cell);
                assert!(!cells(piece.area).any(is_free), "{piece:?}");
            }
        }
    }

    #[test]
    fn every_fitting_has_a_sprite_and_every_piece_is_the_size_of_its_cells() {
        let all = EXTRA_PLANS
            .iter()
            .chain([&DEFAULT_PLAN])
            .flat_map(|plan| read(plan));
        for Fitting { kind: sort, name, area } in all {
            let sort = if sort == "stock" { "piece" } else { sort };
            let sprite = ART.still(&format!("{sort}.{name}"));
            if sort == "piece" {
                assert_eq!(sprite.width(), area.width * 16, "{name}");
                let rise = sprite.height() - area.height * 16;
                assert!((0..=4).contains(&rise), "{name}");
            }
        }
    }
}
