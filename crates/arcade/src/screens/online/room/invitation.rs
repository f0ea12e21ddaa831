//! The link to a room, as text and as a QR code.

use laberinto_media::picture::{Rect, palette};
use laberinto_net::Link;
use laberinto_views::paint::{Group, Painter, Pen};

use crate::screens::widgets::QrCode;

/// What a friend needs in order to join.
pub(super) struct Invitation {
    /// The link to the room.
    pub(super) link: Link,
    /// The same link as a QR code, unless it is too long for one.
    qr_code: Option<QrCode>,
}

impl Invitation {
    /// The invitation to the room of `link`.
    pub(super) fn new(link: Link) -> Self {
        Self { qr_code: QrCode::new(&link.to_string()), link }
    }

    /// Draws the QR code in the square `area`.
    pub(super) fn draw_qr_code(&self, painter: &mut Painter, area: Rect) {
        if let Some(code) = &self.qr_code {
            code.draw(painter, area, "online.qr-code");
        }
    }

    /// Writes the room's code in `area`, large enough to be read out.
    pub(super) fn draw_code(&self, painter: &mut Painter, area: Rect) {
        let pen = Pen::LARGE.coloured(palette::YELLOW);
        painter.group(Group::Line, |painter| {
            let label = painter.say(Pen::SMALL, "online.code", area.x, area.y);
            painter.write(
                pen,
                &self.link.code.to_string(),
                area.x,
                label.bottom(),
            );
        });
    }

    /// Writes the link in the middle of `line`, after a few words if they fit.
    pub(super) fn draw_link(&self, painter: &mut Painter, line: Rect) {
        let (link, pen) = (self.link.to_string(), Pen::SMALL);
        let words = painter.texts().get("online.invite");
        let link_width = pen.font().width(&link);
        let indent = Some(pen.font().width(&words) + 6)
            .filter(|indent| indent + link_width <= line.width);
        let width = (indent.unwrap_or(0) + link_width).min(line.width);
        let left = line.centre().0 - width / 2;
        painter.group(Group::Stack, |painter| {
            if indent.is_some() {
                painter.write(pen, &words, left, line.y);
            }
            let corner = (left + indent.unwrap_or(0), line.y);
            let pen = pen.coloured(palette::YELLOW);
            painter.write_fitted(pen, &link, corner, line.width);
        });
    }
}
