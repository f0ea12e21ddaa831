//! A text style: font, colour, alignment and outline.

use laberinto_media::picture::{Canvas, Colour, Font, Rect, Style, palette};

use super::{Content, Node, TextStyle};
use crate::assets::{LARGE, SMALL};

/// Which part of a line is at the `x` that it is written at.
#[derive(Clone, Copy, Debug)]
enum Alignment {
    Left,
    Centre,
    Right,
}

/// How to write a line.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    /// Whether to use the large font.
    is_large: bool,
    /// The factor by which the font is enlarged.
    scale: i32,
    colour: Colour,
    alignment: Alignment,
    /// Whether the letters have a dark outline, to stand out from a picture.
    is_outlined: bool,
    /// Whether it writes the title of a screen, or of a part of one.
    is_heading: bool,
}

impl Pen {
    /// The pen for body text.
    pub const SMALL: Self = Self {
        is_large: false,
        scale: 1,
        colour: palette::MIST,
        alignment: Alignment::Left,
        is_outlined: false,
        is_heading: false,
    };
    /// The pen for headings, menus and scores.
    pub const LARGE: Self =
        Self { is_large: true, colour: palette::WHITE, ..Self::SMALL };
    /// The pen for the heading of a panel.
    pub const HEADING: Self = Self { is_heading: true, ..Self::LARGE }
        .coloured(palette::YELLOW)
        .centred();

    /// The pen for a number that must be read quickly, on a dark plate.
    pub const HUGE: Self = Self { scale: 2, ..Self::HEADING };
    /// The pen for a word or two that fill the screen.
    pub const BANNER: Self = Self::HUGE.outlined();

    /// This pen in another colour.
    pub const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    /// This pen with the middle of each line at `x`.
    pub const fn centred(self) -> Self {
        Self { alignment: Alignment::Centre, ..self }
    }

    /// This pen with the end of each line at `x`.
    pub const fn right(self) -> Self {
        Self { alignment: Alignment::Right, ..self }
    }

    /// This pen with a dark outline, for writing over a picture.
    pub const fn outlined(self) -> Self {
        Self { is_outlined: true, ..self }
    }

    /// This pen with the small font.
    pub(super) const fn small(self) -> Self {
        Self { is_large: false, ..self }
    }

    /// The pen's font.
    pub fn font(self) -> &'static Font {
        if self.is_large { &LARGE } else { &SMALL }
    }

    /// `text`, cut short with an ellipsis if it is wider than `width`.
    pub fn fit(self, text: &str, width: i32) -> String {
        let font = self.font();
        if font.width(text) <= width {
            return text.to_owned();
        }
        let mut kept = String::new();
        for letter in text.chars() {
            kept.push(letter);
            if font.width(&kept) > width {
                while !kept.is_empty()
                    && font.width(&format!("{kept}…")) > width
                {
                    kept.pop();
                }
                return kept + "…";
            }
        }
        kept
    }

    /// Splits `text` into lines that fit `width`, and keeps the first `count`.
    pub fn wrap(self, text: &str, width: i32, count: usize) -> Vec<String> {
        let lines = self.font().wrap(text, width);
        lines.iter().take(count).map(|line| self.fit(line, width)).collect()
    }

    /// The node of a document that shows `text` as this pen would.
    pub fn node(self, text: &str) -> Node {
        let style = match (self.is_heading, self.is_large) {
            (true, _) => TextStyle::Heading,
            (_, true) => TextStyle::Large,
            _ => TextStyle::Small,
        };
        Node::new(Content::Text(text.to_owned(), style, self.colour))
    }

    /// The `x` to write at so that a line is aligned within `area`.
    pub(super) const fn anchor(self, area: Rect) -> i32 {
        match self.alignment {
            Alignment::Left => area.x,
            Alignment::Centre => area.centre().0,
            Alignment::Right => area.right(),
        }
    }

    /// The rows of a line's `area` that capitals fill.
    pub(super) const fn letters(self, area: Rect) -> Rect {
        let (above, height) = if self.is_large { (4, 11) } else { (3, 7) };
        Rect {
            y: area.y + above * self.scale,
            height: height * self.scale,
            ..area
        }
    }

    /// Writes a line with its top at `y`, and returns the area that it covers.
    pub fn write(
        self,
        canvas: &mut Canvas,
        text: &str,
        x: i32,
        y: i32,
    ) -> Rect {
        let font = self.font();
        let size = Rect::new(
            0,
            y,
            font.width(text) * self.scale,
            font.height() * self.scale,
        );
        let area = size.moved(x - self.anchor(size), 0);
        let mut stamp = |(right, down), colour| {
            let style = Style::PLAIN.scaled(self.scale).tinted(colour, 255);
            canvas.write_styled(
                font,
                text,
                area.x + right * self.scale,
                y + down * self.scale,
                style,
            )
        };
        if self.is_outlined {
            for offset in [(-1, 0), (1, 0), (0, -1), (0, 1), (1, 1), (-1, 1)] {
                stamp(offset, palette::INK);
            }
        }
        if self.is_large {
            stamp((0, 1 + i32::from(self.is_outlined)), palette::INK);
        }
        stamp((0, 0), self.colour);
        area
    }
}
