//! A link as a QR code, which a phone's camera reads off the screen.

use laberinto_media::picture::{Rect, palette};
use laberinto_views::paint::{Group, Painter};
use qrcodegen::{QrCodeEcc, QrSegment};

/// How many modules of white must surround a QR code, at least.
const QUIET_ZONE: i32 = 2;
/// How long the capitals and digits at the end of a text must be, for a segment
/// of their own to save space.
const MIN_DENSE_CHARS: usize = 16;

/// A QR code.
pub(crate) struct QrCode(qrcodegen::QrCode);

impl QrCode {
    /// The QR code of `text`, unless that is too long for any. Capitals and
    /// digits at its end are stored in 5.5 bits each, instead of 8.
    pub(crate) fn new(text: &str) -> Option<Self> {
        let is_dense = |letter: char| {
            letter.is_ascii_uppercase() || letter.is_ascii_digit()
        };
        let (start, end) = text.split_at(text.trim_end_matches(is_dense).len());
        let parts = match end.len() {
            MIN_DENSE_CHARS.. => [start, end],
            _ => [text, ""],
        };
        let segments = parts.map(QrSegment::make_segments).concat();
        // A screen is never dirty or torn, and less correction gives larger
        // modules.
        let code =
            qrcodegen::QrCode::encode_segments(&segments, QrCodeEcc::Low);
        code.ok().map(Self)
    }

    /// The side of each module, in pixels, when it is drawn in `area`.
    pub(crate) fn module_side(&self, area: Rect) -> i32 {
        area.width / (self.0.size() + 2 * QUIET_ZONE)
    }

    /// Draws it in the square `area`, with whole pixels for modules. The text
    /// called `label` says what it is.
    pub(crate) fn draw(&self, painter: &mut Painter, area: Rect, label: &str) {
        let (size, canvas) = (self.0.size(), &mut *painter.canvas);
        let scale = self.module_side(area);
        let corner = area.centred(size * scale, size * scale);
        canvas.fill(area, palette::WHITE);
        for (x, y) in (0..size).flat_map(|y| (0..size).map(move |x| (x, y))) {
            if self.0.get_module(x, y) {
                let module = Rect::new(x * scale, y * scale, scale, scale);
                canvas.fill(module.moved(corner.x, corner.y), palette::INK);
            }
        }
        painter.group(Group::Line, |own| own.snapshot(area, label));
    }
}
