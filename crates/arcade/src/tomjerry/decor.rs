//! How a house is dressed: its floors, rugs, furniture and trimmings.
//!
//! The game's own house follows a written plan. Any other is furnished by
//! rule, from the stock that the plan ends with.

use laberinto_media::picture::{Rect, Style, palette};
use laberinto_rules::board::{Cell, Grid};
use laberinto_rules::tomjerry::{House, Terrain};

use super::{ART, furnish};
use crate::scene::{Camera, Point, Stage};

/// The plan, whose opening lines describe its form.
const PLAN: &str = include_str!("../../assets/tomjerry/house.plan");

/// No fitting of a furnished level is more points across than this.
const LARGEST: i32 = 80;

/// How much the floors and rugs are darkened, out of 255, to keep them quiet.
const HUSH: u8 = 50;
/// The pieces that give light.
const LAMPS: [&str; 3] = ["lamp", "lamp.tall", "fireplace"];

/// One line of the plan.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fitting {
    /// `floor`, `rug`, `piece`, `trim` or `stock`.
    pub(super) sort: &'static str,
    /// Its sprite's name, less the sort.
    pub(super) name: &'static str,
    /// In cells. A rug's or a trim's is only its top left one.
    pub(super) area: Rect,
}

impl Fitting {
    /// Reads a line that is no comment.
    fn parse(line: &'static str) -> Option<Self> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let [sort, numbers @ .., name] = &words[..] else { return None };
        let numbers: Result<Vec<i32>, _> =
            numbers.iter().map(|word| word.parse()).collect();
        let area = match (*sort, &numbers.ok()?[..]) {
            ("floor" | "piece", &[x, y, width, height]) => {
                Rect::new(x, y, width, height)
            }
            ("rug" | "trim", &[x, y]) => Rect::new(x, y, 1, 1),
            ("stock", &[width, height]) => Rect::new(0, 0, width, height),
            _ => return None,
        };
        Some(Self { sort, name, area })
    }
}

/// The cells of an `area` that is measured in cells.
pub(super) fn cells(area: Rect) -> impl Iterator<Item = Cell> {
    (area.y..area.bottom())
        .flat_map(move |y| (area.x..area.right()).map(move |x| Cell::new(x, y)))
}

/// The lines of the plan.
fn plan() -> impl Iterator<Item = Fitting> {
    let lines = PLAN.lines().filter_map(|line| line.split('#').next());
    lines.filter(|line| !line.trim().is_empty()).filter_map(|line| {
        let fitting = Fitting::parse(line);
        debug_assert!(fitting.is_some(), "a bad line in the plan: {line}");
        fitting
    })
}

/// All that never moves in one house.
pub(super) struct Decor {
    /// A later one covers an earlier.
    floors: Vec<Fitting>,
    /// All the rest, from back to front.
    fittings: Vec<Fitting>,
    /// The blocked cells that no furniture stands on.
    walls: Grid<bool>,
}

impl Decor {
    /// Dresses `house`.
    pub(super) fn new(house: &House) -> Self {
        let (stock, own): (Vec<_>, Vec<_>) =
            plan().partition(|fitting| fitting.sort == "stock");
        let all =
            if house.is_own() { own } else { furnish::fittings(house, &stock) };
        let (floors, mut fittings): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|fitting| fitting.sort == "floor");
        fittings.sort_by_key(|fitting| {
            if fitting.sort == "piece" { fitting.area.bottom() } else { 0 }
        });
        let mut walls =
            house.terrain().map(|&terrain| terrain == Terrain::Wall);
        let pieces = fittings.iter().filter(|fitting| fitting.sort == "piece");
        pieces
            .flat_map(|piece| cells(piece.area))
            .for_each(|cell| walls[cell] = false);
        Self { floors, fittings, walls }
    }

    /// The middle of each piece that gives light.
    pub(super) fn lamps(&self, camera: Camera) -> impl Iterator<Item = Point> {
        let lamps =
            self.fittings.iter().filter(|piece| LAMPS.contains(&piece.name));
        lamps.map(move |&Fitting { area, .. }| {
            let first = camera.square(Cell::new(area.x, area.y));
            (first.x + area.width * first.width / 2, first.centre().1)
        })
    }

    /// Draws it all, layer by layer.
    pub(super) fn draw(&self, stage: &mut Stage, house: &House) {
        let cells: Vec<Cell> = stage.camera.cells().collect();
        for &cell in &cells {
            let floor = self
                .floors
                .iter()
                .rfind(|floor| floor.area.contains(cell.x, cell.y));
            let name = floor.map_or("wood", |floor| floor.name);
            stage.tile(
                ART.looped(&format!("floor.{name}"), (cell.x + cell.y) as u32),
                cell,
            );
        }
        self.draw_layer(stage, "rug");
        stage.shade(stage.camera.extent(), palette::INK, HUSH);
        let walls = cells.iter().filter(|&&cell| self.walls[cell]);
        for &cell in walls.clone() {
            stage.shade(
                stage.camera.square(cell).moved(2, 3),
                palette::INK,
                80,
            );
        }
        for &cell in walls {
            stage.autotile(&ART, "wall", cell, |next| {
                self.walls.get(next) != Some(&false)
            });
        }
        self.draw_layer(stage, "piece");
        self.draw_layer(stage, "trim");
        for &cell in
            cells.iter().filter(|&&cell| house.terrain()[cell] == Terrain::Flap)
        {
            stage.tile(ART.still("flap"), cell);
        }
        for &cell in house.baskets() {
            stage.tile(ART.still("basket"), cell);
        }
    }

    /// Draws the rugs, the furniture or the trimmings. Furniture stands on the
    /// foot of its cells, and may rise above them.
    fn draw_layer(&self, stage: &mut Stage, sort: &str) {
        let reach =
            stage.camera.viewport().inset(-LARGEST * stage.camera.zoom());
        for Fitting { name, area, .. } in
            self.fittings.iter().filter(|fitting| fitting.sort == sort)
        {
            let first = stage.camera.square(Cell::new(area.x, area.y));
            let (x, y) = stage.camera.pixel((first.x, first.y));
            if reach.contains(x, y) {
                let sprite = ART.still(&format!("{sort}.{name}"));
                let rise = if sort == "piece" {
                    sprite.height() - area.height * first.height
                } else {
                    0
                };
                stage.put(sprite, (first.x, first.y - rise), Style::PLAIN);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use laberinto_rules::tomjerry::Chase;
    use laberinto_rules::{Game, Setup};

    use super::*;

    #[test]
    fn furniture_stands_only_where_nobody_can_walk() {
        let game = Chase::new(&Setup::default()).unwrap();
        let pieces: Vec<Fitting> =
            plan().filter(|fitting| fitting.sort == "piece").collect();
        assert!(pieces.len() > 20);
        for piece in pieces {
            assert!(
                cells(piece.area).all(|cell| !game.house().admits_tom(cell)),
                "{piece:?}"
            );
        }
    }

    #[test]
    fn every_piece_is_drawn_the_size_of_its_cells() {
        for Fitting { name, area, .. } in
            plan().filter(|fitting| matches!(fitting.sort, "piece" | "stock"))
        {
            let sprite = ART.still(&format!("piece.{name}"));
            assert_eq!(sprite.width(), area.width * 16, "{name}");
            assert!(
                (0..=4).contains(&(sprite.height() - area.height * 16)),
                "{name}"
            );
        }
    }
}
