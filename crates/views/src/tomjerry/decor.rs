//! The decoration of a house: its floors, rugs, furniture and trimmings.
//!
//! A built-in house follows a plan file, and so does a copy with a few changes.
//! Any other house is furnished automatically.

use laberinto_media::picture::{Colour, Rect, Sprite, Style, palette};
use laberinto_rules::board::{Cell, Grid};
use laberinto_rules::tomjerry::{House, Terrain};

use super::ART;
use super::follow::follow_plan;
use super::furnish::furnish;
use super::plan::{self, Fitting};
use super::regions::cells;
use super::view::SIDE;
use crate::scene::{BoardCanvas, Camera, Point};

/// The maximum size of a fitting, in points.
const MAX_FITTING_SIZE: i32 = 192;

/// How much the floors and rugs are darkened, out of 255, so that they do not
/// distract.
const FLOOR_SHADE: u8 = 50;
/// The style of a basket in high contrast. It can be walked over, so it must
/// not look like furniture.
const QUIET_BASKET: Style = Style::PLAIN.faded(110);
/// The pieces of furniture that give light.
const LAMPS: [&str; 3] = ["lamp", "lamp.tall", "fireplace"];

/// Everything in a house that never moves.
pub(super) struct Decor {
    /// The name of each cell's floor.
    floors: Grid<&'static str>,
    /// The rugs, furniture and other fittings, from back to front.
    fittings: Vec<Fitting>,
    /// The blocked cells that no furniture stands on.
    walls: Grid<bool>,
    /// The cells of the cat flaps.
    flaps: Vec<Cell>,
    /// The cells where the Toms come in.
    baskets: Vec<Cell>,
}

impl Decor {
    /// Decorates `house`.
    pub(super) fn of(house: &House) -> Self {
        let baskets = house.baskets().to_vec();
        Self::new(house.terrain(), Some(house.start()), baskets)
    }

    /// Decorates a board that need not be playable. Jerry's hole is near his
    /// `start`, if he has one.
    pub(super) fn new(
        terrain: &Grid<Terrain>,
        start: Option<Cell>,
        baskets: Vec<Cell>,
    ) -> Self {
        let mut walls = terrain.map(|&it| it == Terrain::Wall);
        let (floors, mut fittings) = match plan::for_walls(terrain) {
            Some((original, plan)) => follow_plan(&walls, original, plan),
            None => furnish(&walls, start),
        };
        fittings.sort_by_key(|fitting| {
            if fitting.kind == "piece" { fitting.area.bottom() } else { 0 }
        });
        let pieces = fittings.iter().filter(|fitting| fitting.kind == "piece");
        pieces
            .flat_map(|piece| cells(piece.area))
            .for_each(|cell| walls[cell] = false);
        let flaps = terrain.cells_where(|&it| it == Terrain::Flap).collect();
        Self { floors, fittings, walls, flaps, baskets }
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

    /// Draws the whole decor, layer by layer. In high contrast its walls have
    /// a hint of `accent`.
    pub(super) fn draw(&self, board: &mut BoardCanvas, accent: Colour) {
        board.ground(
            accent,
            |board| self.draw_floor(board),
            |board| self.draw_obstacles(board),
        );
        let style = if board.camera.is_high_contrast() {
            QUIET_BASKET
        } else {
            Style::PLAIN
        };
        for &cell in &self.baskets {
            board.actor(ART.still("basket"), board.camera.middle(cell), style);
        }
    }

    /// Draws the floors, the rugs and the shadows of the walls.
    fn draw_floor(&self, board: &mut BoardCanvas) {
        for cell in board.camera.cells() {
            let name = self.floors[cell];
            board.tile(
                ART.looped(&format!("floor.{name}"), (cell.x + cell.y) as u32),
                cell,
            );
        }
        self.draw_layer(board, "rug");
        board.shade(board.camera.extent(), palette::INK, FLOOR_SHADE);
        for cell in board.camera.cells().filter(|&cell| self.walls[cell]) {
            board.shade(
                board.camera.square(cell).moved(2, 3),
                palette::INK,
                80,
            );
        }
    }

    /// Draws the walls, the furniture and the cat flaps.
    fn draw_obstacles(&self, board: &mut BoardCanvas) {
        for cell in board.camera.cells().filter(|&cell| self.walls[cell]) {
            board.autotile(&ART, "wall", cell, |next| {
                self.walls.get(next) == Some(&true)
            });
        }
        self.draw_paper(board);
        self.draw_layer(board, "piece");
        self.draw_layer(board, "trim");
        for &cell in &self.flaps {
            board.tile(ART.still("flap"), cell);
        }
    }

    /// Draws the wallpaper, and leaves the doorways open.
    fn draw_paper(&self, board: &mut BoardCanvas) {
        let end = ART.still("paper.end");
        for paper in self.in_view(board.camera, "paper") {
            let sprite = ART.still(&format!("paper.{}", paper.name));
            let is_papered =
                |x, y| paper.area.contains(x, y) && self.walls[Cell::new(x, y)];
            for cell in cells(paper.area).filter(|&cell| self.walls[cell]) {
                let square = board.camera.square(cell);
                board.put(sprite, (square.x, square.y), Style::PLAIN);
                for (side, x) in [(-1, square.x), (1, square.right() - 1)] {
                    if !is_papered(cell.x + side, cell.y) {
                        board.put(end, (x, square.y), Style::PLAIN);
                    }
                }
            }
        }
    }

    /// Draws the rugs, the furniture or the trimmings. Furniture is aligned
    /// with the bottom of its cells, and may rise above them.
    fn draw_layer(&self, board: &mut BoardCanvas, sort: &str) {
        for &Fitting { name, area, .. } in self.in_view(board.camera, sort) {
            let sprite = ART.still(&format!("{sort}.{name}"));
            let place = points(area);
            let y = match sort {
                "rug" if area.width > 1 => {
                    draw_cut_down(board, sprite, place);
                    continue;
                }
                "piece" => place.bottom() - sprite.height(),
                _ => place.y,
            };
            board.put(sprite, (place.x, y), Style::PLAIN);
        }
    }

    /// The fittings of one `sort` that `camera` may show.
    fn in_view(
        &self,
        camera: Camera,
        sort: &str,
    ) -> impl Iterator<Item = &Fitting> {
        let reach = camera.seen().inset(-MAX_FITTING_SIZE);
        self.fittings.iter().filter(move |fitting| {
            fitting.kind == sort
                && !points(fitting.area).intersection(reach).is_empty()
        })
    }
}

/// The points of an `area` of cells.
const fn points(area: Rect) -> Rect {
    let Rect { x, y, width, height } = area;
    Rect::new(x * SIDE, y * SIDE, width * SIDE, height * SIDE)
}

/// Draws a rug on a `place` that may be smaller than its `sprite`. Each quarter
/// of the place shows one corner of the sprite, so the rug keeps its border.
fn draw_cut_down(board: &mut BoardCanvas, sprite: &Sprite, place: Rect) {
    let (width, height) = (place.width / 2, place.height / 2);
    for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        let quarter =
            Rect { width, height, ..place }.moved(right * width, down * height);
        let x = place.x + right * (place.width - sprite.width());
        let y = place.y + down * (place.height - sprite.height());
        let shown = board.camera.pixels(quarter);
        let clip =
            board.canvas.set_clip(shown.intersection(board.camera.window()));
        board.put(sprite, (x, y), Style::PLAIN);
        board.canvas.set_clip(clip);
    }
}
