//! Notes into samples.
//!
//! Work is done in blocks of about a millisecond. Within a block, pitch and
//! tone stand still and every gain moves in a straight line.

mod filter;
mod limiter;
mod player;
mod voice;
mod waves;

pub(super) use limiter::Limiter;
pub(super) use player::Player;
pub(super) use waves::Waves;

/// `count` even steps that leave `from` and end on `to`.
fn ramp(from: f32, to: f32, count: usize) -> impl Iterator<Item = f32> {
    let step = (to - from) / count as f32;
    (0..count).rev().map(move |left| to - step * left as f32)
}
