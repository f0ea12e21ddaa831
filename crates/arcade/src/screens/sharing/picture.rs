//! The picture of a shared level, and the words that say what it is.

use laberinto_media::picture::{Canvas, Rect, palette};
use laberinto_rules::level::Draft;
use laberinto_views::paint::{Painter, Pen};

use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::screens::level_label;
use crate::screens::widgets::LevelArt;

/// A level's picture, in a frame.
pub(super) struct LevelPicture {
    /// Where it is on the screen.
    area: Rect,
    /// The level's board, for that area and for a document.
    canvases: Option<(Canvas, Canvas)>,
}

impl LevelPicture {
    /// The picture of the level of `choice`, to be drawn in `area`.
    pub(super) fn new(choice: &Choice, area: Rect, cabinet: &Cabinet) -> Self {
        let draft = choice.setup.level.as_ref().map(Draft::from);
        let art = draft.and_then(|own| LevelArt::new(&own, choice, cabinet));
        let canvases = art.map(|art| {
            let [canvas] = art.fitted([area]);
            (canvas, art.large())
        });
        Self { area, canvases }
    }

    /// Draws it.
    pub(super) fn draw(&self, painter: &mut Painter) {
        let Self { area, canvases: Some((canvas, large)) } = self else {
            return;
        };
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
    let texts = painter.texts();
    let name = choice.level_name(texts).unwrap_or_default();
    let game = level_label::of(choice, texts);
    let middle = area.centre().0;
    let pen = Pen::LARGE.centred().coloured(palette::YELLOW);
    painter.write_within(pen, &name, (middle, area.y), area.width);
    painter.write(Pen::SMALL.centred(), &game, middle, area.y + 19).bottom()
}
