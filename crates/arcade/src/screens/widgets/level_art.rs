//! Draws a level for a menu, with the real art of its game.

use laberinto_media::picture::{Canvas, Colour, Rect};
use laberinto_rules::board::{Cell, Grid, Size};
use laberinto_rules::level::{Draft, PLAYER};
use laberinto_views::draft::DraftArt;
use laberinto_views::paint::SCREEN;

use crate::cabinet::Cabinet;
use crate::catalogue::Choice;

/// The most columns of a board that a picture shows.
const MAX_COLUMNS: i32 = 56;
/// The most rows. With more, a card's cells would be too small to make out.
const MAX_ROWS: i32 = 32;

/// A level, and the art to draw it with.
pub(crate) struct LevelArt {
    draft_art: DraftArt,
    /// What [`shown_part`] gave for the level.
    part: (Draft, Rect),
    is_high_contrast: bool,
}

impl LevelArt {
    /// The art of `draft` in the mode of `choice`.
    pub(crate) fn new(
        draft: &Draft,
        choice: &Choice,
        cabinet: &Cabinet,
    ) -> Option<Self> {
        let art = DraftArt::of(choice.title.name(), choice.mode.name())?;
        Some(Self {
            draft_art: art.for_players(),
            part: shown_part(draft),
            is_high_contrast: cabinet.options().high_contrast,
        })
    }

    /// A picture that fills each of `frames`.
    pub(crate) fn fitted<const COUNT: usize>(
        &self,
        frames: [Rect; COUNT],
    ) -> [Canvas; COUNT] {
        let whole = self.whole();
        frames.map(|frame| fitted(&whole, frame))
    }

    /// The picture that a phone shows across its whole width. It has every
    /// pixel of the art, unless the board is larger than the screen.
    pub(crate) fn large(&self) -> Canvas {
        let whole = self.whole();
        let is_small = SCREEN.intersection(whole.bounds()) == whole.bounds();
        if is_small { whole } else { fitted(&whole, SCREEN) }
    }

    /// The board at its full size.
    fn whole(&self) -> Canvas {
        self.draft_art.draw(&self.part.0, self.part.1, self.is_high_contrast)
    }
}

/// The part of `draft` to draw, and the cells of that part which the picture
/// shows. Of a very large board, they are those around the player's start. The
/// rest is cut away, since some art takes time for each cell of a board.
fn shown_part(draft: &Draft) -> (Draft, Rect) {
    let size = draft.symbols.size();
    let start = draft.symbols.cells_where(|&symbol| symbol == PLAYER).next();
    let (x, y) = start.map_or((0, 0), |cell| (cell.x, cell.y));
    let (width, height) =
        (size.width.min(MAX_COLUMNS), size.height.min(MAX_ROWS));
    let shown = Rect::new(
        (x - width / 2).clamp(0, size.width - width),
        (y - height / 2).clamp(0, size.height - height),
        width,
        height,
    );
    // The margin keeps the cut, which looks like an edge, out of the picture.
    let board = Rect::new(0, 0, size.width, size.height);
    let kept = shown.inset(-2).intersection(board);
    let symbols = Grid::from_fn(
        Size { width: kept.width, height: kept.height },
        |cell| draft.symbols[Cell::new(kept.x + cell.x, kept.y + cell.y)],
    );
    let part =
        Draft { settings: draft.settings.clone(), ..Draft::new(symbols) };
    (part, shown.moved(-kept.x, -kept.y))
}

/// A canvas of the size of `frame`, with `picture` in its middle, as large as
/// fits. A small picture is not enlarged.
fn fitted(picture: &Canvas, frame: Rect) -> Canvas {
    let Rect { width, height, .. } = picture.bounds();
    let mut canvas = Canvas::new(frame.width, frame.height);
    let area = canvas.bounds().centred(
        (width * frame.height / height).min(frame.width).min(width),
        (height * frame.width / width).min(frame.height).min(height),
    );
    canvas.paste(&picture.resized(area.width, area.height), area.x, area.y, 1);
    // Thin bright lines fade into the dark floor as a picture shrinks.
    if area.width * 2 < width {
        canvas.recolour(area, brightened);
    }
    canvas
}

/// `colour`, with its middle tones made lighter.
fn brightened(colour: Colour) -> Colour {
    let lift = |channel: u8| {
        let level = u32::from(channel);
        level + level * (255 - level) / 512
    };
    let [red, green, blue] = colour.channels().map(lift);
    Colour(red << 16 | green << 8 | blue)
}
