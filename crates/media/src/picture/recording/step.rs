//! One thing that was drawn on a canvas that records.

use super::Recording;
use crate::picture::{Canvas, Colour, Rect, Style};

/// A call on a canvas, with its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Step {
    /// The pixels that it may change.
    pub(super) area: Rect,
    pub(super) paint: Paint,
}

/// What a step does to its area.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::picture) enum Paint {
    /// [`Canvas::fill`].
    Fill(Colour),
    /// [`Canvas::shade`], with its opacity.
    Shade(Colour, u8),
    /// [`Canvas::disc`].
    Disc { centre: (i32, i32), radius: i32, colour: Colour, opacity: u8 },
    /// [`Canvas::draw_styled`], for the recording's sprite with this `key`.
    Sprite { key: u64, corner: (i32, i32), style: Style },
    /// [`Canvas::paste`], for the pasted recording with this index.
    Pasted(usize),
    /// [`Canvas::paste_shared`], for the shared picture with this `index`.
    Shared { index: usize, corner: (i32, i32) },
}

impl Step {
    /// Whether nothing that was in `area` can be seen after this step.
    #[inline]
    pub(super) fn hides(&self, area: Rect) -> bool {
        use Paint::{Fill, Pasted, Shared};

        matches!(self.paint, Fill(_) | Pasted(_) | Shared { .. })
            && self.area.intersection(area) == area
    }

    /// Paints the `part` of its area that is wanted. It lies in one `row` of
    /// the tiles of the step's `recording`.
    pub(super) fn paint(
        &self,
        recording: &Recording,
        canvas: &mut Canvas,
        row: usize,
        part: Rect,
    ) {
        canvas.set_clip(part);
        match self.paint {
            Paint::Fill(colour) => canvas.fill(part, colour),
            Paint::Shade(colour, opacity) => {
                canvas.shade(part, colour, opacity)
            }
            Paint::Disc { centre, radius, colour, opacity } => {
                canvas.disc(centre, radius, colour, opacity)
            }
            Paint::Sprite { key, corner: (x, y), style } => {
                canvas.draw_styled(&recording.sprites[&key], x, y, style)
            }
            Paint::Pasted(index) => {
                recording.pasted[index].paint_in_row(canvas, row, part)
            }
            Paint::Shared { index, corner: (x, y) } => {
                canvas.paste(&recording.shared[index], x, y, 1)
            }
        }
    }
}
