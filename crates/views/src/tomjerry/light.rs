//! The light of each level, which keeps the house in three bands of brightness.
//!
//! The floor is dark, whatever blocks the way is in the middle, and the cheese
//! and the actors are bright. A light mixes one colour into the floor, another
//! into the furniture and a third into the walls. Mixing lifts the dark pixels
//! of the furniture and lowers the light ones, so that it is never mistaken for
//! the floor or for an actor. The cheese and the actors are drawn as they are.

use laberinto_media::picture::{Colour, Style, palette};

/// A colour to mix into a picture, and how much of it, out of 255.
pub(super) type Tint = (Colour, u8);

/// How the house is lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Light {
    /// The tint of the floors, the rugs and the baskets.
    pub(super) floor: Tint,
    /// The tint of the furniture, and of what hangs on the walls.
    pub(super) furniture: Tint,
    /// The tint of the walls.
    pub(super) walls: Tint,
    /// The colour of the glow round each lamp. In high contrast nothing glows,
    /// and the walls and the furniture have a hint of this colour.
    pub(super) accent: Colour,
}

impl Light {
    /// The light of each level: lamps, a fire, the moon, and an alarm. Only
    /// the walls are red in the last, so that the Toms' red rims still show.
    const LEVELS: [Self; 4] = [
        Self {
            floor: (Colour(0x12_0d1c), 155),
            furniture: (Colour(0x48_3440), 100),
            walls: (Colour(0x50_405c), 125),
            accent: palette::BROWN,
        },
        Self {
            floor: (Colour(0x1c_0c10), 160),
            furniture: (Colour(0x64_3824), 106),
            walls: (Colour(0x6c_3c20), 140),
            accent: palette::ORANGE,
        },
        Self {
            floor: (Colour(0x08_0e2c), 165),
            furniture: (Colour(0x24_4088), 124),
            walls: (Colour(0x24_3c84), 145),
            accent: palette::BLUE,
        },
        Self {
            floor: (Colour(0x08_080f), 180),
            furniture: (Colour(0x38_3c54), 120),
            walls: (Colour(0x70_1024), 168),
            accent: palette::RED,
        },
    ];

    /// All the lights are on, after a win.
    pub(super) const FULL: Self = Self {
        floor: (palette::INK, 70),
        furniture: (palette::INK, 0),
        walls: (palette::INK, 0),
        accent: palette::YELLOW,
    };

    /// The light of `level`, counted from 1.
    pub(super) const fn of_level(level: u32) -> Self {
        Self::LEVELS[level as usize - 1]
    }

    /// This light for an agent's observation, which may be shrunk until a Tom
    /// is three pixels wide. Then a pale table would look like him, so the
    /// furniture and the walls are nearly flat.
    pub(super) const fn flattened(self) -> Self {
        let flat = (Colour(0x48_4458), 190);
        Self { furniture: flat, walls: flat, ..self }
    }

    /// The style that draws a piece of furniture in this light.
    pub(super) const fn furniture_style(self) -> Style {
        Style::PLAIN.tinted(self.furniture.0, self.furniture.1)
    }
}

#[cfg(test)]
mod tests {
    use laberinto_media::picture::{Canvas, Rect};

    use super::*;
    use crate::tomjerry::kinds::KINDS;
    use crate::tomjerry::{ART, SIDE, regions};

    /// The mean grey of each cell that the sprite called `name` stands on.
    fn greys(name: &str, (colour, amount): Tint) -> Vec<i32> {
        let sprite = ART.still(name);
        let (width, height) = (sprite.width() / SIDE, sprite.height() / SIDE);
        let mut canvas = Canvas::new(width * SIDE, height * SIDE);
        let style = Style::PLAIN.tinted(colour, amount);
        canvas.draw_styled(sprite, 0, height * SIDE - sprite.height(), style);
        let small = canvas.resized(width, height);
        regions::cells(Rect::new(0, 0, width, height))
            .map(|cell| small.pixel(cell.x, cell.y).unwrap())
            .map(|colour| i32::from(colour.grey().channels()[0]))
            .collect()
    }

    #[test]
    fn every_cell_of_every_piece_is_lighter_than_every_floor() {
        for light in Light::LEVELS {
            let floors = KINDS.iter().flat_map(|kind| {
                greys(&format!("floor.{}", kind.floor), light.floor)
            });
            let floor = floors.max().unwrap();
            for piece in KINDS.iter().flat_map(|kind| &kind.stock) {
                let name = format!("piece.{}", piece.name);
                let darkest = greys(&name, light.furniture).into_iter().min();
                let gap = darkest.unwrap() - floor;
                assert!(gap >= 18, "{name}: {gap} in {light:x?}");
            }
        }
    }
}
