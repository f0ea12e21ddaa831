//! A rectangle of pixels.

/// A rectangle, by its top left pixel and its size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The first column.
    pub x: i32,
    /// The first row.
    pub y: i32,
    /// How many columns.
    pub width: i32,
    /// How many rows.
    pub height: i32,
}

impl Rect {
    /// Creates a rectangle with its top left pixel at (`x`, `y`).
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The column just past the last.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The row just past the last.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// The middle pixel. Of two, it is the one to the right or below.
    pub const fn centre(self) -> (i32, i32) {
        (self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Smaller by `margin` on every side; larger if that is negative.
    #[must_use]
    pub const fn inset(self, margin: i32) -> Self {
        let (width, height) =
            (self.width - 2 * margin, self.height - 2 * margin);
        Self::new(self.x + margin, self.y + margin, width, height)
    }

    /// The same size, somewhere else.
    #[must_use]
    pub const fn moved(self, right: i32, down: i32) -> Self {
        Self::new(self.x + right, self.y + down, self.width, self.height)
    }

    /// A rectangle of the given size in the middle of this one.
    #[must_use]
    pub const fn centred(self, width: i32, height: i32) -> Self {
        let x = self.x + (self.width - width) / 2;
        Self::new(x, self.y + (self.height - height) / 2, width, height)
    }

    /// The pixels that lie in both, which may be none.
    #[must_use]
    pub fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let width = self.right().min(other.right()) - x;
        let height = self.bottom().min(other.bottom()) - y;
        if width > 0 && height > 0 {
            Self::new(x, y, width, height)
        } else {
            Self::default()
        }
    }

    /// Whether it holds no pixel.
    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// Whether the pixel lies inside.
    pub const fn contains(self, x: i32, y: i32) -> bool {
        self.x <= x && x < self.right() && self.y <= y && y < self.bottom()
    }
}
