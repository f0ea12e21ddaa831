//! Pixel art: a [`Canvas`] to draw on, [`Sprite`]s from a text [`Sheet`], and
//! [`Font`]s, all over one [`palette`].
//!
//! Coordinates are pixels from the top left. Whatever falls outside the canvas
//! is left out, so no caller has to clip.

mod blocks;
mod canvas;
mod colour;
mod contrast;
mod font;
mod gif_file;
pub mod palette;
mod recording;
mod rect;
mod resize;
mod shapes;
mod sheet;
mod sprite;

pub use canvas::Canvas;
pub use colour::Colour;
#[doc(hidden)]
pub use contrast::{Emphasis, Ring};
pub use font::Font;
#[doc(hidden)]
pub use gif_file::GifFile;
#[doc(hidden)]
pub use recording::{Repainter, Shrinker, Thumbnail};
pub use rect::Rect;
pub use sheet::Sheet;
pub use sprite::{Sprite, Style};
