//! One choice of a list: its words, and any key or value beside them.

use laberinto_media::picture::{Rect, palette};
use laberinto_views::assets::ART;
use laberinto_views::keys::{Action, Command, Prompt, Tap};
use laberinto_views::paint::{Painter, Pen};

/// How tall each row is.
pub(super) const ROW: i32 = 19;

/// How one choice looks.
pub(crate) struct Row {
    /// What it is called.
    pub(super) words: String,
    /// The action whose key takes it at once.
    key: Option<Action>,
    /// What it is set to.
    value: Option<String>,
    /// How much of its right end goes left and right when tapped.
    dial: i32,
}

impl Row {
    /// Only words.
    pub(crate) fn new(words: String) -> Self {
        Self { words, key: None, value: None, dial: 0 }
    }

    /// With the key of `action` beside them.
    pub(crate) fn keyed(self, action: Action) -> Self {
        Self { key: Some(action), ..self }
    }

    /// With the words on the left, and `value` on the right.
    pub(crate) fn valued(self, value: String) -> Self {
        Self { value: Some(value), ..self }
    }

    /// With so many pixels at its right end that a tap turns left or right.
    pub(crate) fn dialled(self, dial: i32) -> Self {
        Self { dial, ..self }
    }

    /// Draws it in `area` as the choice numbered `place`, lit if it is
    /// `chosen`.
    pub(super) fn draw(
        &self,
        painter: &mut Painter,
        area: Rect,
        place: usize,
        chosen: bool,
    ) {
        painter.spot(
            area,
            Tap::Choice(place, (self.dial == 0).then_some(Command::Confirm)),
        );
        if self.dial > 0 {
            let dial =
                Rect { x: area.right() - self.dial, width: self.dial, ..area };
            painter
                .spot_sides(dial, |command| Tap::Choice(place, Some(command)));
        }
        let pen = Pen::LARGE.coloured(if chosen {
            palette::WHITE
        } else {
            palette::MIST
        });
        if chosen {
            painter.canvas.fill_rounded(area, 3, palette::VIOLET);
            let step =
                if painter.is_over_another { 0 } else { painter.beat(8) };
            let cursor = ART.looped("cursor", step);
            painter.canvas.draw(
                cursor,
                area.x + 4,
                area.y + (ROW - cursor.height()) / 2,
            );
        }
        if let Some(value) = &self.value {
            painter.write(pen, &self.words, area.x + 20, area.y);
            let colour = if chosen { palette::YELLOW } else { palette::MIST };
            painter.write(
                pen.right().coloured(colour),
                value,
                area.right() - 6,
                area.y,
            );
        } else {
            painter.write(pen.centred(), &self.words, area.centre().0, area.y);
        }
        if let Some(key) = self.key.map(Prompt::Action) {
            painter.keys(
                key,
                area.right() - 3 - painter.keys_width(key),
                area.y + 3,
            );
        }
    }
}
