//! One thing in the scenery, such as a tree or a penguin, and how it moves.

use laberinto_media::picture::{Rect, Sprite, Style};

use crate::bomberman::ART;
use crate::scene::BoardCanvas;

/// How many ticks a prop that walks takes over each point.
const WALK_TICKS: u32 = 9;
/// How many ticks a prop that flies takes over each point, across and down.
/// They differ, so that it does not keep to one line.
const FLIGHT_TICKS: (u32, u32) = (5, 8);

/// How a prop moves within its place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Motion {
    /// It never changes, so it can be cached with the ground.
    Still,
    /// It stays where it is, and shows each frame for this many ticks.
    Loops(u32),
    /// It goes from side to side. The first half of its frames face right, and
    /// the second half face left.
    Walks,
    /// It flutters all over its place.
    Flies,
}

/// A thing in the scenery.
pub(super) struct Prop {
    /// The name of its sprite.
    animation: &'static str,
    pub(super) motion: Motion,
}

impl Prop {
    /// A prop that is drawn with the sprite called `animation`.
    pub(super) const fn new(animation: &'static str, motion: Motion) -> Self {
        Self { animation, motion }
    }

    /// Draws the prop inside `place`, as it is at `clock`. Unless it moves
    /// about, it is in the middle.
    pub(super) fn draw(
        &self,
        board: &mut BoardCanvas,
        place: Rect,
        clock: u32,
    ) {
        let frames = self.frames();
        let (width, height) = (frames[0].width(), frames[0].height());
        let Rect { mut x, mut y, .. } = place.centred(width, height);
        let step = match self.motion {
            Motion::Still => 0,
            Motion::Loops(ticks) => clock / ticks,
            Motion::Walks => {
                let (steps, half) = (clock / WALK_TICKS, frames.len() / 2);
                let (across, is_returning) = bounce(steps, place.width - width);
                x = place.x + across;
                steps % half as u32 + if is_returning { half as u32 } else { 0 }
            }
            Motion::Flies => {
                let (across, down) = FLIGHT_TICKS;
                x = place.x + bounce(clock / across, place.width - width).0;
                y = place.y + bounce(clock / down, place.height - height).0;
                clock / down
            }
        };
        board.put(&frames[step as usize % frames.len()], (x, y), Style::PLAIN);
    }

    /// Every frame of its sprite.
    pub(super) fn frames(&self) -> &'static [Sprite] {
        ART.frames(self.animation)
    }
}

/// Where a thing is after some `steps` back and forth between 0 and `length`,
/// and whether it is on its way back.
fn bounce(steps: u32, length: i32) -> (i32, bool) {
    let along = (steps % (2 * length).max(1) as u32) as i32;
    (length - (length - along).abs(), along >= length)
}
