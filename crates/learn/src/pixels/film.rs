//! Shows an episode to a person, with all its effects and pauses.

use std::io;
use std::sync::Arc;

use laberinto_media::picture::{Canvas, GifFile};
use laberinto_play::{Seat, Session};
use laberinto_rules::{Input, PauseKind};
use laberinto_views::SCREEN;
use laberinto_views::paint::Painter;

use super::{Camera, studio};

/// How many frames of a film pass in each frame of a GIF, at the real speed.
const FRAMES_PER_GIF_FRAME: u32 = 3;

/// A game as the arcade shows it, sixty frames a second.
///
/// An episode skips the cards and the death animations, so a film plays a copy
/// of the game, with the same inputs. [`Film::record`] each tick of the
/// episode, and [`Film::advance`] whenever the next frame is due.
#[derive(Clone)]
pub struct Film {
    /// The game at its start.
    first: Arc<Session>,
    /// The game at the present frame. No bot plays it.
    shown: Session,
    camera: Camera,
    /// The input of every seat, tick after tick.
    inputs: Vec<Input>,
    /// The number of the present frame, from 0.
    frame: u32,
}

impl Film {
    /// A film of a game that has just begun. It follows the first agent.
    pub fn new(first: &Session) -> Self {
        let camera = Camera::for_audience(first);
        let mut shown = first.clone();
        for number in 0..first.seats().len() {
            shown.set_seat(number, Seat::Local);
        }
        let first = Arc::new(first.clone());
        Self { first, shown, camera, inputs: Vec::new(), frame: 0 }
    }

    /// The same film, at its first frame.
    #[must_use]
    pub fn rewound(&self) -> Self {
        Self { inputs: self.inputs.clone(), ..Self::new(&self.first) }
    }

    /// Adds the tick that `session` has just played.
    pub fn record(&mut self, session: &Session) {
        self.inputs.extend(session.last_inputs());
    }

    /// Goes to the next frame. Returns `false`, and stays, if it has shown all
    /// that has been recorded.
    pub fn advance(&mut self) -> bool {
        let seats = self.shown.seats().len();
        let start = self.shown.status().tick as usize * seats;
        let inputs = self.inputs.get(start..start + seats);
        // The pauses that lead into play belong to the tick after them, but
        // a new game has one frame to show at once.
        let needs_inputs = self.shown.pause().is_none_or(|pause| {
            self.frame > 0
                && matches!(
                    pause.kind,
                    PauseKind::Ready | PauseKind::Countdown(_)
                )
        });
        if needs_inputs && inputs.is_none() {
            return false;
        }
        let renderer = self.camera.renderer(&self.shown);
        let tick = self.shown.tick(inputs.unwrap_or_default());
        renderer.follow(self.shown.game());
        renderer.animate(self.shown.game(), tick.pause_began, &mut Vec::new());
        self.frame += 1;
        true
    }

    /// The number of the present frame, from 0.
    pub const fn frame(&self) -> u32 {
        self.frame
    }

    /// Goes back by some `frames`, by playing again from the start.
    pub fn go_back(&mut self, frames: u32) {
        let wanted = self.frame.saturating_sub(frames);
        *self = self.rewound();
        while self.frame < wanted && self.advance() {}
    }

    /// Writes the present frame in `bytes`, as `Format::Whole`.
    ///
    /// # Panics
    /// Unless `bytes` has the size of that format.
    pub fn write(&mut self, bytes: &mut [u8]) {
        self.read_frame(|frame| frame.write_rgb(bytes));
    }

    /// Adds the present frame to `gif`, and goes on to the next one that a GIF
    /// shows at this `speed`. Returns `false` if the film had already ended.
    ///
    /// # Errors
    /// If the GIF cannot be written.
    pub fn add_to_gif(
        &mut self,
        gif: &mut GifFile<impl io::Write>,
        speed: u32,
    ) -> io::Result<bool> {
        self.read_frame(|frame| gif.add(frame))?;
        let frames = 0..FRAMES_PER_GIF_FRAME.saturating_mul(speed);
        Ok(frames.take_while(|_| self.advance()).count() > 0)
    }

    /// Begins a GIF for the frames of a film.
    ///
    /// # Errors
    /// If `output` cannot be written to.
    pub fn begin_gif<W: io::Write>(output: W) -> io::Result<GifFile<W>> {
        GifFile::new(output, SCREEN)
    }

    /// Lets `read` see the present frame.
    fn read_frame<T>(&mut self, read: impl FnOnce(&Canvas) -> T) -> T {
        let Self { shown, camera, .. } = self;
        let draw =
            |painter: &mut Painter| camera.draw(shown, shown.pause(), painter);
        studio::draw_whole(draw, read)
    }
}
