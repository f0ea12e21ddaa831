//! Cells, the bodies that move over them, and the ways between them.
//!
//! Every board wraps round on both axes. A tunnel is therefore no special
//! case: it is floor on one edge that faces floor on the other.

mod body;
mod cell;
mod grid;
mod paths;

pub(crate) use body::Speed;
pub use body::{Body, CELL};
pub use cell::{Cell, Direction};
pub use grid::{Grid, Size};
pub use paths::Paths;
