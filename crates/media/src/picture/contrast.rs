//! Makes shapes easier to see: outlines around sprites, and bright edges on
//! everything that stands on a plain floor.
//!
//! Both are computed from the ordinary art, so no sprite is drawn twice.

use super::sprite::Ink;
use super::{Canvas, Colour, Rect, Sprite, palette};

/// The distance to the pixel beside another, in half pixels.
const STRAIGHT: usize = 2;
/// The distance to a diagonal neighbour, in half pixels.
const DIAGONAL: usize = 3;
/// The width of an outline's stripes, in pixels. Two stripes divide 24, so the
/// outlines of neighbouring tiles of that size join up.
const STRIPE_WIDTH: i32 = 4;

/// One ring of an outline, a pixel thick. Its two colours alternate in diagonal
/// stripes, and are equal in a solid ring. Both must be in the palette.
pub type Ring = [Colour; 2];

/// The colours that [`Canvas::emphasise`] gives to a picture.
#[derive(Clone, Copy, Debug)]
pub struct Emphasis {
    /// The one colour of the floor.
    pub floor: Colour,
    /// The colour of the pixels of a shape that touch the floor.
    pub edge: Colour,
    /// How much white is dimmed in the rest of a shape, out of 255. A darker
    /// colour is dimmed less, in proportion.
    pub dimming: u8,
    /// The colour that is mixed in after that.
    pub wash: Colour,
    /// How much of `wash` is mixed in, out of 255.
    pub wash_amount: u8,
}

impl Emphasis {
    /// The colour to clear the floor with before the shapes are drawn. It is
    /// darker than the whole palette, even under a sprite's shadow.
    pub const BARE_FLOOR: Colour = Colour(0);

    /// Whether no shape covers a pixel of this `colour`.
    #[inline]
    pub fn is_bare(colour: Colour) -> bool {
        // No colour of the palette has less red than ink.
        colour.channels()[0] < palette::INK.channels()[0]
    }
}

impl Sprite {
    /// A sprite of only the `rings` around this one, from the innermost
    /// outwards. It has the same centre, and is clear where this one is solid.
    #[doc(hidden)]
    #[must_use]
    pub fn outline(&self, rings: &[Ring]) -> Self {
        let margin = rings.len() as i32;
        let area = Rect::new(0, 0, self.width, self.height).inset(-margin);
        let distances = self.distances(area);
        let inks: Vec<[Ink; 2]> =
            rings.iter().map(|ring| ring.map(Ink::of)).collect();
        Self::from_fn(area.width, area.height, |x, y| {
            let distance = distances[(y * area.width + x) as usize];
            let ring = (distance / STRAIGHT).checked_sub(1);
            let stripe = ((x + y) / STRIPE_WIDTH % 2) as usize;
            ring.and_then(|ring| inks.get(ring))
                .map_or(Ink::CLEAR, |ring| ring[stripe])
        })
    }

    /// The distance from each pixel of `area` to the nearest solid pixel, in
    /// half pixels and row after row.
    ///
    /// This is a chamfer distance transform. One pass carries the distances
    /// down and to the right, and a second pass over the reversed pixels
    /// carries them up and to the left.
    fn distances(&self, area: Rect) -> Vec<usize> {
        let (width, height) = (area.width as usize, area.height as usize);
        let mut distances = vec![usize::MAX / 2; width * height];
        for (at, ink) in (0..).zip(self.inks.iter()) {
            let (x, y) = (at % self.width - area.x, at / self.width - area.y);
            if ink.is_solid() {
                distances[(y * area.width + x) as usize] = 0;
            }
        }
        for _pass in 0..2 {
            for y in 0..height {
                for x in 0..width {
                    let at = y * width + x;
                    let earlier = [
                        (x > 0, 1, STRAIGHT),
                        (y > 0, width, STRAIGHT),
                        (y > 0 && x > 0, width + 1, DIAGONAL),
                        (y > 0 && x + 1 < width, width - 1, DIAGONAL),
                    ];
                    for (exists, back, step) in earlier {
                        if exists {
                            let through = distances[at - back] + step;
                            distances[at] = distances[at].min(through);
                        }
                    }
                }
            }
            distances.reverse();
        }
        distances
    }
}

impl Canvas {
    /// Sets the shapes in `area` apart from the floor that they were drawn on,
    /// which must have been filled with [`Emphasis::BARE_FLOOR`].
    #[doc(hidden)]
    pub fn emphasise(&mut self, area: Rect, emphasis: Emphasis) {
        let Emphasis { floor, edge, dimming, wash, wash_amount } = emphasis;
        let area = area.intersection(self.bounds());
        // The mask has a border, so that every pixel has four neighbours.
        let stride = area.width as usize + 2;
        let index = |x: i32, y: i32| {
            (y - area.y + 1) as usize * stride + (x - area.x + 1) as usize
        };
        let mut is_floor = vec![false; stride * (area.height as usize + 2)];
        self.for_rows(area, |x, y, row| {
            for (flag, pixel) in is_floor[index(x, y)..].iter_mut().zip(row) {
                *flag = Emphasis::is_bare(Colour(*pixel));
            }
        });
        self.for_rows(area, |x, y, row| {
            for (at, pixel) in (index(x, y)..).zip(row) {
                let neighbours = [at - 1, at + 1, at - stride, at + stride];
                let colour = if is_floor[at] {
                    floor
                } else if neighbours.iter().any(|&next| is_floor[next]) {
                    edge
                } else {
                    let colour = Colour(*pixel);
                    let brightness = colour.grey().0 & 0xff;
                    let amount = brightness * u32::from(dimming) / 255;
                    colour.mix(floor, amount as u8).mix(wash, wash_amount)
                };
                *pixel = colour.0;
            }
        });
    }
}
