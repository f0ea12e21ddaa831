//! The decoration of a house: its floors, rugs, furniture and trimmings.
//!
//! A built-in house follows a plan file, and so does a copy with a few changes.
//! Any other house is furnished automatically.

use laberinto_media::picture::{Rect, Sprite, Style, palette};
use laberinto_rules::board::{Cell, Grid};
use laberinto_rules::tomjerry::{House, Terrain};

use super::follow::follow_plan;
use super::furnish::furnish;
use super::light::Light;
use super::plan::{self, Fitting, Layer};
use super::regions::cells;
use super::{ART, SIDE};
use crate::scene::{BoardCanvas, Camera};

/// The maximum size of a fitting, in points.
const MAX_FITTING_SIZE: i32 = 192;

/// How much a rug is shaded, out of 255, to make it as dark as the floor.
const RUG_SHADE: u8 = 70;
/// The style of a basket in high contrast. It can be walked over, so it must
/// not look like furniture.
const QUIET_BASKET: Style = Style::PLAIN.faded(110);
/// The pieces of furniture that give light.
const LAMPS: [&str; 3] = ["lamp", "lamp.tall", "fireplace"];
/// The radius of each disc of a lamp's glow, in points.
const GLOW_RADII: [i32; 3] = [36, 28, 20];
/// The opacity of each of those discs, out of 255.
const GLOW_OPACITY: u8 = 7;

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
            if fitting.layer == Layer::Piece {
                fitting.area.bottom()
            } else {
                0
            }
        });
        let pieces =
            fittings.iter().filter(|fitting| fitting.layer == Layer::Piece);
        pieces
            .flat_map(|piece| cells(piece.area))
            .for_each(|cell| walls[cell] = false);
        let flaps = terrain.cells_where(|&it| it == Terrain::Flap).collect();
        Self { floors, fittings, walls, flaps, baskets }
    }

    /// Draws the whole decor in a `light`, layer by layer.
    pub(super) fn draw(&self, board: &mut BoardCanvas, light: Light) {
        board.ground(
            light.accent,
            |board| self.draw_ground(board, light),
            |board| self.draw_obstacles(board, light),
        );
        if board.camera.is_high_contrast() {
            self.draw_baskets(board, QUIET_BASKET);
        }
    }

    /// Draws all that can be walked on, with the glow of the lamps and the
    /// shadows of the walls.
    fn draw_ground(&self, board: &mut BoardCanvas, light: Light) {
        let camera = board.camera;
        self.draw_floors(board);
        for &Fitting { name, area, .. } in self.in_view(camera, Layer::Rug) {
            draw_rug(board, ART.still(&format!("rug.{name}")), area);
        }
        self.draw_baskets(board, Style::PLAIN);
        board.shade(camera.extent(), light.floor.0, light.floor.1);
        let pieces = self.in_view(camera, Layer::Piece);
        for lamp in pieces.filter(|piece| LAMPS.contains(&piece.name)) {
            let top_row = points(Rect { height: 1, ..lamp.area });
            let centre = camera.pixel(top_row.centre());
            for radius in GLOW_RADII.map(|radius| radius * camera.zoom()) {
                board.canvas.disc(centre, radius, light.accent, GLOW_OPACITY);
            }
        }
        for cell in camera.cells().filter(|&cell| self.walls[cell]) {
            board.shade(camera.square(cell).moved(2, 3), palette::INK, 80);
        }
    }

    /// Draws the floor of each cell that no wall covers.
    fn draw_floors(&self, board: &mut BoardCanvas) {
        // A board that scrolls is painted in every frame, so the sprites are
        // looked up only where the floor changes.
        let (mut last_name, mut frames): (&str, &[Sprite]) = ("", &[]);
        for cell in board.camera.cells().filter(|&cell| !self.walls[cell]) {
            let name = self.floors[cell];
            if name != last_name {
                last_name = name;
                frames = ART.frames(&format!("floor.{name}"));
            }
            board
                .tile(&frames[(cell.x + cell.y) as usize % frames.len()], cell);
        }
    }

    /// Draws the baskets in a `style`.
    fn draw_baskets(&self, board: &mut BoardCanvas, style: Style) {
        let basket = ART.still("basket");
        for &cell in &self.baskets {
            let Rect { x, y, .. } = board.camera.square(cell);
            board.put(basket, (x, y), style);
        }
    }

    /// Draws the walls, the furniture, the trims and the cat flaps. Furniture
    /// is aligned with the bottom of its cells, and may rise above them.
    fn draw_obstacles(&self, board: &mut BoardCanvas, light: Light) {
        let (camera, style) = (board.camera, light.furniture_style());
        let walls = || camera.cells().filter(|&cell| self.walls[cell]);
        for cell in walls() {
            board.autotile(&ART, "wall", cell, |next| {
                self.walls.get(next) == Some(&true)
            });
        }
        self.draw_paper(board);
        for cell in walls() {
            board.shade(camera.square(cell), light.walls.0, light.walls.1);
        }
        for &Fitting { name, area, .. } in self.in_view(camera, Layer::Piece) {
            let sprite = ART.still(&format!("piece.{name}"));
            let top = area.bottom() * SIDE - sprite.height();
            board.put(sprite, (area.x * SIDE, top), style);
        }
        for &Fitting { name, area, .. } in self.in_view(camera, Layer::Trim) {
            let sprite = ART.still(&format!("trim.{name}"));
            board.put(sprite, (area.x * SIDE, area.y * SIDE), style);
        }
        for &Cell { x, y } in &self.flaps {
            board.put(ART.still("flap"), (x * SIDE, y * SIDE), style);
        }
    }

    /// Draws the wallpaper, and leaves the doorways open.
    fn draw_paper(&self, board: &mut BoardCanvas) {
        let end = ART.still("paper.end");
        for paper in self.in_view(board.camera, Layer::Paper) {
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

    /// The fittings of one `layer` that `camera` may show.
    fn in_view(
        &self,
        camera: Camera,
        layer: Layer,
    ) -> impl Iterator<Item = &Fitting> {
        let reach = camera.seen().inset(-MAX_FITTING_SIZE);
        self.fittings.iter().filter(move |fitting| {
            fitting.layer == layer
                && !points(fitting.area).intersection(reach).is_empty()
        })
    }
}

/// The points of an `area` of cells.
const fn points(area: Rect) -> Rect {
    let Rect { x, y, width, height } = area;
    Rect::new(x * SIDE, y * SIDE, width * SIDE, height * SIDE)
}

/// Draws a rug on an `area` of cells, which may be smaller than its `sprite`.
/// Each quarter of the area shows one corner of the sprite, so the rug keeps
/// its border. A plan gives only a rug's first cell, and it is drawn whole.
fn draw_rug(board: &mut BoardCanvas, sprite: &Sprite, area: Rect) {
    let place = points(area);
    if area.width == 1 {
        let (width, height) = (sprite.width(), sprite.height());
        let whole = Rect { width, height, ..place };
        board.put(sprite, (place.x, place.y), Style::PLAIN);
        return board.shade(whole, palette::NIGHT, RUG_SHADE);
    }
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
    board.shade(place, palette::NIGHT, RUG_SHADE);
}
