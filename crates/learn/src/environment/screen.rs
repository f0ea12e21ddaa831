//! The picture of an environment that people watch.

use laberinto_play::Session;

use super::RenderMode;
use crate::pixels::{Camera, Film};

/// What draws one episode for people, with its effects.
#[derive(Clone)]
pub(super) enum Screen {
    /// Draws the state at the end of each step.
    Camera(Camera),
    /// Draws every frame that the arcade would, the pauses included.
    Film(Film),
}

impl Screen {
    /// The screen of a render `mode`, for a game that has just begun.
    pub(super) fn new(mode: RenderMode, session: &Session) -> Self {
        match mode {
            RenderMode::RgbArray => Self::Camera(Camera::for_audience(session)),
            RenderMode::Human => Self::Film(Film::new(session)),
        }
    }

    /// Takes note of the tick that `session` has just played.
    pub(super) fn follow(&mut self, session: &Session) {
        match self {
            Self::Camera(camera) => camera.follow(session),
            Self::Film(film) => film.record(session),
        }
    }

    /// Goes to the next frame of a film. Returns whether there was one.
    pub(super) fn next_frame(&mut self) -> bool {
        match self {
            Self::Camera(_) => false,
            Self::Film(film) => film.advance(),
        }
    }

    /// Writes the present frame in `bytes`, as `Format::Whole`.
    pub(super) fn write(&mut self, session: &Session, bytes: &mut [u8]) {
        match self {
            Self::Camera(camera) => camera.write(session, bytes),
            Self::Film(film) => film.write(bytes),
        }
    }
}
