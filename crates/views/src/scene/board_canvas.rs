//! Drawing on the board, in points.

use std::sync::Arc;

use laberinto_media::picture::{Canvas, Colour, Rect, Sprite, Style, palette};
use laberinto_rules::board::{Body, Cell};

use super::{Camera, Lag, Point, facing};
use crate::assets::{ART, Art};
use crate::paint::Pen;

/// A board gets no backdrop if it leaves at most this many pixels of its
/// viewport free on each axis.
const MAX_BARE_MARGIN: i32 = 24;

/// A canvas seen through a camera. Until it is dropped, drawing is clipped to
/// the board.
pub(crate) struct BoardCanvas<'a> {
    /// The frame being drawn.
    pub(crate) canvas: &'a mut Canvas,
    /// Where the board is on the canvas.
    pub(crate) camera: Camera,
    /// How far the frame is behind the game.
    pub(crate) lag: Lag<'a>,
    /// The canvas's previous clip, which is restored on drop.
    clip: Rect,
}

impl Drop for BoardCanvas<'_> {
    fn drop(&mut self) {
        self.canvas.set_clip(self.clip);
    }
}

impl<'a> BoardCanvas<'a> {
    /// Opens the board that `camera` shows for drawing.
    pub(crate) fn new(canvas: &'a mut Canvas, camera: Camera) -> Self {
        let clip = canvas.set_clip(camera.window());
        Self { canvas, camera, lag: Lag::default(), clip }
    }

    /// This board, for a frame with this `lag`.
    pub(crate) fn lagging(mut self, lag: Lag<'a>) -> Self {
        self.lag = lag;
        self
    }

    /// The point at which this frame shows `body`.
    #[inline]
    pub(crate) fn point(&self, body: &Body) -> Point {
        if self.lag.is_off() || !self.camera.may_show(body.cell) {
            return self.camera.point(body);
        }
        self.camera.point(&self.lag.body(body))
    }

    /// Draws a sprite with its top left corner at `point`.
    pub(crate) fn put(&mut self, sprite: &Sprite, point: Point, style: Style) {
        let (x, y) = self.camera.pixel(point);
        self.canvas.draw_styled(sprite, x, y, style.scaled(self.camera.zoom()));
    }

    /// Draws a sprite in the middle of a cell.
    pub(crate) fn tile(&mut self, sprite: &Sprite, cell: Cell) {
        let area =
            self.camera.square(cell).centred(sprite.width(), sprite.height());
        self.put(sprite, (area.x, area.y), Style::PLAIN);
    }

    /// Draws a sprite centred on `point`. The part of it that has gone into a
    /// tunnel shows at the other end.
    pub(crate) fn actor(
        &mut self,
        sprite: &Sprite,
        (x, y): Point,
        style: Style,
    ) {
        let board = self.camera.extent();
        let margin = self.camera.square(Cell::default()).width / 2;
        let other_end = |at: i32, length: i32| match at {
            _ if at < margin => Some(at + length),
            _ if at > length - margin => Some(at - length),
            _ => None,
        };
        let copies = [
            Some((x, y)),
            other_end(x, board.width).map(|x| (x, y)),
            other_end(y, board.height).map(|y| (x, y)),
        ];
        for (x, y) in copies.into_iter().flatten() {
            self.put(
                sprite,
                (x - sprite.width() / 2, y - sprite.height() / 2),
                style,
            );
        }
    }

    /// Draws a sprite standing on the cell-sized square around `point`, with
    /// its head in the cell above.
    pub(crate) fn standing_actor(
        &mut self,
        sprite: &Sprite,
        point: Point,
        style: Style,
    ) {
        self.actor(sprite, self.camera.standing(point, sprite), style);
    }

    /// Draws the mouth of each tunnel: the sprite `tunnel.left` of `art`, and
    /// so on, where an edge cell that `is_open` faces another. Draw them before
    /// the actors, or they would hide an enemy that is passing through.
    pub(crate) fn tunnels(
        &mut self,
        art: &Art,
        step: u32,
        is_open: impl Fn(Cell) -> bool,
    ) {
        let size = self.camera.size();
        let joins = |one, other| one != other && is_open(one) && is_open(other);
        // This runs in every frame, so it skips the inner cells quickly.
        let (right, bottom) = (size.width - 1, size.height - 1);
        let is_on_edge = |&Cell { x, y }: &Cell| {
            x == 0 || y == 0 || x == right || y == bottom
        };
        for cell in self.camera.cells().filter(is_on_edge) {
            for way in size
                .edges(cell)
                .filter(|&way| joins(cell, size.step(cell, way)))
            {
                self.tile(
                    art.looped(&format!("tunnel.{}", facing(way)), step),
                    cell,
                );
            }
        }
    }

    /// Draws a translucent colour over an `area` of points.
    pub(crate) fn shade(&mut self, area: Rect, colour: Colour, opacity: u8) {
        self.canvas.shade(self.camera.pixels(area), colour, opacity);
    }

    /// Draws a soft round light around `point`, unless high contrast keeps the
    /// floor flat.
    pub(crate) fn glow(&mut self, point: Point, radius: i32, colour: Colour) {
        if self.camera.is_high_contrast() {
            return;
        }
        for ring in [radius, radius * 3 / 4, radius / 2] {
            self.canvas.disc(
                self.camera.pixel(point),
                ring * self.camera.zoom(),
                colour,
                14,
            );
        }
    }

    /// Writes a line centred on `point`, moved if necessary so that all of it
    /// is visible.
    /// Returns the area that it covers, unless it is out of sight.
    pub(crate) fn label(
        &mut self,
        pen: Pen,
        text: &str,
        point: Point,
    ) -> Option<Rect> {
        let (window, (x, y)) = (self.camera.window(), self.camera.pixel(point));
        window.inset(-pen.font().height()).contains(x, y).then(|| {
            let (half_width, height) =
                (pen.font().width(text) / 2 + 2, pen.font().height());
            let x =
                x.max(window.x + half_width).min(window.right() - half_width);
            let y =
                (y - height / 2).max(window.y).min(window.bottom() - height);
            pen.outlined().centred().write(self.canvas, text, x, y)
        })
    }
}

/// The part of a board that rarely changes, cached between frames.
#[derive(Default)]
pub(crate) struct Scenery {
    /// The picture, and the camera that it was drawn for.
    cached: Option<(Camera, Arc<Canvas>)>,
}

impl Scenery {
    /// Discards the cached picture, because the board has changed.
    pub(crate) fn invalidate(&mut self) {
        self.cached = None;
    }

    /// Fills the camera's viewport. It calls `paint` only if nothing is cached,
    /// or if the camera now shows another part of the board.
    pub(crate) fn draw(
        &mut self,
        canvas: &mut Canvas,
        camera: Camera,
        paint: impl FnOnce(&mut BoardCanvas),
    ) {
        let steady = camera.without_shake();
        if self.cached.as_ref().is_none_or(|cached| cached.0 != steady) {
            // The old picture goes first, so that the new one gets its memory.
            self.invalidate();
            let mut picture = canvas.blank();
            draw_backdrop(&mut picture, steady);
            paint(&mut BoardCanvas::new(&mut picture, steady));
            self.cached = Some((steady, Arc::new(picture)));
        }
        if camera == steady {
            return self.restore(canvas, camera, camera.viewport());
        }
        // A shake moves the board, but not the backdrop around it.
        let clip = canvas.set_clip(camera.viewport());
        canvas.fill(camera.viewport(), palette::INK);
        draw_backdrop(canvas, camera);
        canvas.set_clip(clip);
        self.restore(canvas, camera, camera.window());
    }

    /// Like [`Scenery::draw`], for a `paint` that also fills the margin round
    /// a small board. A shake moves that margin with the board.
    pub(crate) fn draw_with_margin(
        &mut self,
        canvas: &mut Canvas,
        camera: Camera,
        paint: impl FnOnce(&mut BoardCanvas),
    ) {
        let (steady, room) = (camera.without_shake(), camera.viewport());
        self.draw(canvas, steady, paint);
        if camera != steady {
            let (now, before) = (camera.pixel((0, 0)), steady.pixel((0, 0)));
            let moved = room.moved(now.0 - before.0, now.1 - before.1);
            self.restore(canvas, camera, moved.intersection(room));
        }
    }

    /// Copies what was last painted to an `area` of the screen.
    pub(crate) fn restore(
        &self,
        canvas: &mut Canvas,
        camera: Camera,
        area: Rect,
    ) {
        let Some((steady, picture)) = &self.cached else { return };
        let clip = canvas.set_clip(area);
        let (now, before) = (camera.pixel((0, 0)), steady.pixel((0, 0)));
        canvas.paste_shared(picture, now.0 - before.0, now.1 - before.1);
        canvas.set_clip(clip);
    }
}

/// Fills the space around a small board with the menu's picture, darkened.
fn draw_backdrop(canvas: &mut Canvas, camera: Camera) {
    let (room, board) = (camera.viewport(), camera.window());
    if board.width < room.width - MAX_BARE_MARGIN
        || board.height < room.height - MAX_BARE_MARGIN
    {
        canvas.draw(ART.still("backdrop"), 0, 0);
        canvas.shade(room, palette::INK, 120);
        canvas.shade(board.inset(-4), palette::INK, 150);
        canvas.fill(board, palette::INK);
    }
}
