//! One interface to the three kinds of observation.

use laberinto_play::Session;

use super::ObservationKind;
use crate::observation::Observer;
use crate::pixels::{Camera, Format};

/// What writes the observations of one agent.
#[derive(Clone)]
pub(super) enum Sensor {
    /// Writes the named planes.
    Grid(Observer),
    /// Writes the short vector.
    Features(Observer),
    /// Takes pictures of this format. Each game has a camera of its own.
    Pixels(Format, Option<Box<Camera>>),
}

impl Sensor {
    /// The sensor for a `kind` of observation.
    pub(super) fn new(kind: ObservationKind, observer: &Observer) -> Self {
        let pixels = |format| Self::Pixels(format, None);
        match kind {
            ObservationKind::Grid => Self::Grid(observer.clone()),
            ObservationKind::Features => Self::Features(observer.clone()),
            ObservationKind::Pixels => pixels(Format::Whole),
            ObservationKind::Pixels84 => pixels(Format::SmallGrey),
            ObservationKind::Pixels84Rgb => pixels(Format::SmallRgb),
        }
    }

    /// The shape of its observations.
    pub(super) fn shape(&self) -> Vec<usize> {
        match self {
            Self::Grid(observer) => observer.grid_shape().to_vec(),
            Self::Features(observer) => vec![observer.feature_names().len()],
            Self::Pixels(format, _) => format.shape().to_vec(),
        }
    }

    /// Gets ready for a new game.
    pub(super) fn reset(&mut self) {
        if let Self::Pixels(_, camera) = self {
            *camera = None;
        }
    }

    /// Writes what the player in `seat` sees, as the bytes of its values.
    pub(super) fn write(
        &mut self,
        session: &Session,
        seat: usize,
        output: &mut [u8],
    ) {
        match self {
            Self::Grid(observer) => observer.write_grid(session, seat, output),
            Self::Features(observer) => {
                let values = bytemuck::cast_slice_mut(output);
                observer.write_features(session, seat, values);
            }
            Self::Pixels(format, camera) => {
                let new = || Box::new(Camera::for_seat(session, seat, *format));
                camera.get_or_insert_with(new).write(session, output);
            }
        }
    }
}
