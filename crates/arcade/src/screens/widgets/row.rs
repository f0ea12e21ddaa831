//! One choice of a list: its label, and any key or value beside it.

use laberinto_media::picture::{Rect, palette};
use laberinto_views::assets::ART;
use laberinto_views::keys::{Action, Command, Prompt, Tap};
use laberinto_views::paint::{Group, Node, Painter, Pen};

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
    /// Whether the value stands between two arrows that can be tapped.
    has_arrows: bool,
    /// The position of the slider before the value, and its last position.
    slider: Option<(u32, u32)>,
    /// Whether a tap chooses the row, or only moves the cursor to it.
    confirms: bool,
    /// Whether a document's bar has a button for the same thing.
    is_in_bar: bool,
}

impl Row {
    /// A row with only a label.
    pub(crate) fn new(words: String) -> Self {
        Self {
            words,
            key: None,
            value: None,
            note: None,
            has_arrows: false,
            slider: None,
            confirms: true,
            is_in_bar: false,
        }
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
        Self {
            has_arrows: true,
            confirms: false,
            ..self.with_value(value.into())
        }
    }

    /// Shows a slider before the value, at `position` out of `max`.
    pub(crate) fn with_slider(self, position: u32, max: u32) -> Self {
        Self { slider: Some((position, max)), confirms: false, ..self }
    }

    /// Sets whether a tap `confirms` the row, or only moves the cursor to it.
    pub(crate) fn confirming(self, confirms: bool) -> Self {
        Self { confirms, ..self }
    }

    /// Sets whether a document's bar has a button for the same thing. A finger
    /// is then offered only that button. Keys and pads still need the row.
    pub(crate) fn also_in_bar(self, is_in_bar: bool) -> Self {
        Self { is_in_bar, ..self }
    }

    /// Draws the row in `area` as the item at `index`, highlighted if `chosen`.
    pub(crate) fn draw(
        &self,
        painter: &mut Painter,
        area: Rect,
        index: usize,
        chosen: bool,
    ) {
        let tap = Tap::Choice(index, self.confirms.then_some(Command::Confirm));
        painter.spot(area, tap);
        if chosen {
            draw_cursor(painter, area);
        }
        let is_setting = self.has_arrows || self.slider.is_some();
        let node =
            if is_setting { Node::from(Group::Setting) } else { tap.into() };
        let draw = |painter: &mut Painter| {
            self.draw_words(painter, area, index, chosen);
            self.draw_slider(painter, area, index);
            if let Some(key) = self.key.map(Prompt::Action) {
                let x = area.right() - 3 - painter.keys_width(key);
                painter.keys(key, x, area.y + 3);
            }
        };
        if self.is_in_bar && painter.context.keys.is_touch() {
            painter.canvas_only(draw);
        } else {
            painter.group(node.chosen(chosen), draw);
        }
    }

    /// Draws the label, and the value or the note.
    fn draw_words(
        &self,
        painter: &mut Painter,
        area: Rect,
        index: usize,
        chosen: bool,
    ) {
        let (ink, value_ink) = match chosen {
            true => (palette::WHITE, palette::YELLOW),
            false => (palette::MIST, palette::MIST),
        };
        let (pen, right) = (Pen::LARGE.coloured(ink), area.right() - 6);
        if self.value.is_none() && self.note.is_none() {
            painter.write(pen.centred(), &self.words, area.centre().0, area.y);
            return;
        }
        let corner = (area.x + 20, area.y);
        let label =
            painter.write_fitted(pen, &self.words, corner, area.width - 40);
        let pen = pen.right().coloured(value_ink);
        match (&self.value, &self.note) {
            (Some(value), _) if self.has_arrows => {
                let tap = |command| Tap::Choice(index, Some(command));
                painter.stepper(pen, value, (right, area.y), tap);
            }
            (Some(value), _) if !value.is_empty() => {
                painter.write(pen, value, right, area.y);
            }
            (None, Some(note)) => {
                let pen = Pen::SMALL.right().coloured(palette::YELLOW);
                let width = right - label.right() - 6;
                painter.write_fitted(pen, note, (right, area.y + 4), width);
            }
            _ => {}
        }
    }

    /// Draws the slider, if the row has one.
    fn draw_slider(&self, painter: &mut Painter, area: Rect, index: usize) {
        let Some(position) = self.slider else { return };
        let bar = Rect::new(area.right() - 160, area.y + 6, 102, 8);
        painter.canvas_only(|painter| {
            painter.gauge(bar, position, palette::YELLOW)
        });
        let track = Rect { x: bar.x, width: bar.width, ..area };
        painter.spot_slider(track, index, position);
    }
}

/// Highlights the row in `area`, and draws the cursor at its left.
fn draw_cursor(painter: &mut Painter, area: Rect) {
    painter.canvas.fill_rounded(area, 3, palette::VIOLET);
    let step = if painter.is_over_another { 0 } else { painter.beat(8) };
    let cursor = ART.looped("cursor", step);
    painter.canvas.draw(
        cursor,
        area.x + 4,
        area.y + (ROW - cursor.height()) / 2,
    );
}
