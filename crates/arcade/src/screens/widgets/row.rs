//! One choice of a list: its label, and any key or value beside it.

use laberinto_media::picture::{Rect, palette};
use laberinto_views::assets::ART;
use laberinto_views::keys::{Action, Command, Prompt, Tap};
use laberinto_views::paint::{Painter, Pen};

/// How tall each row is.
pub(crate) const ROW: i32 = 19;

/// The contents of one row of a list.
pub(crate) struct Row {
    /// The label.
    pub(super) words: String,
    /// The action whose key is a shortcut for this row.
    key: Option<Action>,
    /// The current value of the row's setting.
    value: Option<String>,
    /// A few words about the choice, in small letters.
    note: Option<String>,
    /// The width in pixels, at the right end, where a tap means left or right.
    dial: i32,
    /// How full the bar before the value is, in percent, if there is one.
    bar: Option<u8>,
}

impl Row {
    /// A row with only a label.
    pub(crate) fn new(words: String) -> Self {
        Self { words, key: None, value: None, note: None, dial: 0, bar: None }
    }

    /// Shows the key of `action` beside the label.
    pub(crate) fn with_key(self, action: Action) -> Self {
        Self { key: Some(action), ..self }
    }

    /// Shows the label on the left, and `value` on the right.
    pub(crate) fn with_value(self, value: String) -> Self {
        Self { value: Some(value), ..self }
    }

    /// Shows the label on the left, with nothing beside it.
    pub(crate) fn left_aligned(self) -> Self {
        self.with_value(String::new())
    }

    /// Shows the label on the left, and a `note` in small letters on the right.
    pub(crate) fn with_note(self, note: String) -> Self {
        Self { note: Some(note), ..self }
    }

    /// Shows `value` on the right, between two arrows that can be tapped.
    pub(crate) fn with_arrows(self, value: &str) -> Self {
        let value = format!("← {value} →");
        let dial = Pen::LARGE.font().width(&value) + 12;
        self.with_value(value).with_dial(dial)
    }

    /// Makes a tap on the last `dial` pixels of the row mean left or right.
    pub(crate) fn with_dial(self, dial: i32) -> Self {
        Self { dial, ..self }
    }

    /// Shows a slider before the value, filled to this `percent`.
    pub(crate) fn with_bar(self, percent: u8) -> Self {
        Self { bar: Some(percent), ..self }
    }

    /// Draws the row in `area` as the item at `index`, highlighted if `chosen`.
    pub(crate) fn draw(
        &self,
        painter: &mut Painter,
        area: Rect,
        index: usize,
        chosen: bool,
    ) {
        let confirms = self.dial == 0 && self.bar.is_none();
        let command = confirms.then_some(Command::Confirm);
        painter.spot(area, Tap::Choice(index, command));
        if self.dial > 0 {
            let dial =
                Rect { x: area.right() - self.dial, width: self.dial, ..area };
            painter
                .spot_sides(dial, |command| Tap::Choice(index, Some(command)));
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
            if !value.is_empty() {
                let pen = pen.right().coloured(colour);
                painter.write(pen, value, area.right() - 6, area.y);
            }
        } else if let Some(note) = &self.note {
            let label = painter.write(pen, &self.words, area.x + 20, area.y);
            let pen = Pen::SMALL.right().coloured(palette::YELLOW);
            let note = pen.fit(note, area.right() - label.right() - 12);
            painter.write(pen, &note, area.right() - 6, area.y + 4);
        } else {
            painter.write(pen.centred(), &self.words, area.centre().0, area.y);
        }
        if let Some(percent) = self.bar {
            let bar = Rect::new(area.right() - 160, area.y + 6, 102, 8);
            painter.gauge(bar, (percent.into(), 100), palette::YELLOW);
            painter.spot_slider(
                Rect { x: bar.x, width: bar.width, ..area },
                index,
            );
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
