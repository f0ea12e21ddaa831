//! The plan files that say how the built-in houses are decorated.

use std::sync::LazyLock;

use laberinto_media::picture::Rect;
use laberinto_rules::board::Grid;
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

/// A copy of a house keeps its plan if at most 1 in this many cells differs.
const CELLS_PER_CHANGE: i32 = 10;

/// What a [`Fitting`] is. They are drawn in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layer {
    /// The floor of an area.
    Floor,
    /// A rug, which can be walked on.
    Rug,
    /// The wallpaper of a stretch of wall.
    Paper,
    /// A piece of furniture, which stands on blocked cells.
    Piece,
    /// Something that hangs on a wall, such as a picture or a window.
    Trim,
}

/// One line of a plan: a floor, a rug, a piece of furniture or a decoration.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fitting {
    pub(super) layer: Layer,
    /// The name of its sprite, without a prefix such as `piece.`.
    pub(super) name: &'static str,
    /// Its area, in cells. A plan gives only the top left cell of a rug or a
    /// trim, which then has the size of its sprite.
    pub(super) area: Rect,
}

impl Fitting {
    /// Parses a line that is not a comment.
    fn parse(line: &'static str) -> Option<Self> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let [keyword, numbers @ .., name] = &words[..] else { return None };
        let numbers: Result<Vec<i32>, _> =
            numbers.iter().map(|word| word.parse()).collect();
        let (layer, area) = match (*keyword, &numbers.ok()?[..]) {
            ("floor", &[x, y, width, height]) => {
                (Layer::Floor, Rect::new(x, y, width, height))
            }
            ("rug", &[x, y]) => (Layer::Rug, Rect::new(x, y, 1, 1)),
            ("paper", &[x, y, width]) => {
                (Layer::Paper, Rect::new(x, y, width, 1))
            }
            ("piece", &[x, y, width, height]) => {
                (Layer::Piece, Rect::new(x, y, width, height))
            }
            ("trim", &[x, y]) => (Layer::Trim, Rect::new(x, y, 1, 1)),
            _ => return None,
        };
        Some(Self { layer, name, area })
    }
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

/// The built-in house that `terrain` is, or is a slightly changed copy of, and
/// the fittings of its plan.
pub(super) fn for_walls(
    terrain: &Grid<Terrain>,
) -> Option<(&'static Grid<Terrain>, Vec<Fitting>)> {
    let size = terrain.size();
    let is_like = |original: &Grid<Terrain>| {
        let changes =
            size.cells().filter(|&cell| original[cell] != terrain[cell]);
        original.size() == size
            && changes.count() as i32 * CELLS_PER_CHANGE
                <= size.width * size.height
    };
    let (original, plan) = PLANNED.iter().find(|house| is_like(&house.0))?;
    Some((original, read(plan).collect()))
}

/// Starts a game on a level `file`.
fn start(file: &str) -> Option<Chase> {
    let level = Level::read(file.as_bytes(), Chase::LEGEND).ok()?.level;
    Chase::new(&Setup::default().on(level)).ok()
}

/// The lines of a `plan` that hold something, without their comments.
pub(super) fn lines(plan: &'static str) -> impl Iterator<Item = &'static str> {
    let lines = plan.lines().filter_map(|line| line.split('#').next());
    lines.filter(|line| !line.trim().is_empty())
}

/// Parses the lines of a `plan`.
fn read(plan: &'static str) -> impl Iterator<Item = Fitting> {
    lines(plan).filter_map(|line| {
        let fitting = Fitting::parse(line);
        debug_assert!(fitting.is_some(), "a bad line in the plan: {line}");
        fitting
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tomjerry::ART;
    use crate::tomjerry::regions::cells;

    /// A game in each house that comes with the program.
    fn games() -> impl Iterator<Item = Chase> {
        let extras = EXTRAS.iter().map(|extra| start(extra.1).unwrap());
        extras.chain(Chase::new(&Setup::default()))
    }

    #[test]
    fn every_house_has_a_plan_whose_furniture_stands_where_nobody_walks() {
        for game in games() {
            let mut pieces = for_walls(game.house().terrain()).unwrap().1;
            pieces.retain(|fitting| fitting.layer == Layer::Piece);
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
        for Fitting { layer, name, area } in all {
            let sprite = ART.still(&format!("{layer:?}.{name}").to_lowercase());
            if layer == Layer::Piece {
                assert_eq!(sprite.width(), area.width * 16, "{name}");
                let rise = sprite.height() - area.height * 16;
                assert!((0..=4).contains(&rise), "{name}");
            }
        }
    }
}
