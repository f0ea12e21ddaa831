//! The picture of a shared level, and the words that say what it is.

use laberinto_media::picture::{Canvas, Rect, palette};
use laberinto_views::paint::{Painter, Pen, SCREEN};

use crate::cabinet::Cabinet;
use crate::catalogue::Choice;

/// A level's picture, in a frame.
pub(super) struct LevelPicture {
    /// Where it is on the screen.
    area: Rect,
    /// The level's arena, or else its first frame.
    canvas: Canvas,
    /// The same at its full size, for a document.
    large: Canvas,
}

impl LevelPicture {
    /// The picture of the level of `choice`, to be drawn in `area`. The screen
    /// must be a whole multiple of that.
    pub(super) fn new(choice: &Choice, area: Rect, cabinet: &Cabinet) -> Self {
        let mut choice = choice.clone();
        if let Some(party) = choice.mode.party {
            // The lobby decides who plays, so this shows every start.
            choice.setup.players = Some(party.room(&choice.setup));
        }
        let large = cabinet.first_frame(&choice);
        Self { area, canvas: large.shrunk(SCREEN.width / area.width), large }
    }

    /// Draws it.
    pub(super) fn draw(&self, painter: &mut Painter) {
        let Self { area, canvas, large } = self;
        painter.canvas.fill(area.inset(-2), palette::SLATE);
        painter.canvas.fill(area.inset(-1), palette::INK);
        painter.canvas.paste(canvas, area.x, area.y, 1);
        painter.record_picture(large, "levels.picture");
    }
}

/// Writes the name of the level of `choice` at the top of `area`, and its game
/// and mode under that. Returns the row below them.
pub(super) fn draw_names(
    painter: &mut Painter,
    choice: &Choice,
    area: Rect,
) -> i32 {
    let (texts, title) = (painter.texts(), choice.title);
    let name = choice.level_name(texts).unwrap_or_default();
    let mut game = texts.get(title.name);
    if title.modes.len() > 1 {
        game =
            format!("{game} · {}", texts.get(&title.part(choice.mode.name())));
    }
    let middle = area.centre().0;
    let pen = Pen::LARGE.centred().coloured(palette::YELLOW);
    painter.write_within(pen, &name, (middle, area.y), area.width);
    painter.write(Pen::SMALL.centred(), &game, middle, area.y + 19).bottom()
}
