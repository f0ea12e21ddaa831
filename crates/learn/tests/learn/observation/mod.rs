//! The `grid` and the `features`.

mod features;
mod grid;
mod hidden;
mod pinned;

use std::collections::BTreeMap;

use laberinto_learn::episode::Episode;
use laberinto_learn::observation::Observer;
use laberinto_play::Session;

/// Both observations of one seat.
#[derive(Debug, PartialEq)]
struct Seen {
    planes: Vec<&'static str>,
    shape: [usize; 3],
    grid: Vec<u8>,
    features: BTreeMap<&'static str, f32>,
}

impl Seen {
    /// What the player in `seat` sees of `session`.
    fn of(session: &Session, seat: usize) -> Self {
        let mut observer = Observer::of(session);
        let shape = observer.grid_shape();
        // The buffers are dirty, as they are when an environment reuses them.
        let mut grid = vec![7; shape.iter().product()];
        let mut values = vec![7.0; observer.feature_names().len()];
        observer.write_grid(session, seat, &mut grid);
        observer.write_features(session, seat, &mut values);
        let names = observer.feature_names().iter().copied();
        let features = names.zip(values).collect();
        Self { planes: observer.planes().to_vec(), shape, grid, features }
    }

    /// The cells of `plane` that are not 0, each as its column, its row and its
    /// value, in reading order.
    fn cells(&self, plane: &str) -> Vec<(usize, usize, u8)> {
        let [_, height, width] = self.shape;
        let number = self.planes.iter().position(|&it| it == plane).unwrap();
        let bytes = self.grid.chunks(height * width).nth(number).unwrap();
        let cells = bytes.iter().enumerate().filter(|cell| *cell.1 > 0);
        cells.map(|(at, &value)| (at % width, at / width, value)).collect()
    }

    /// The values of a feature for up, left, down and right.
    fn ways(&self, name: &str) -> [f32; 4] {
        ["up", "left", "down", "right"]
            .map(|way| self.features[format!("{way}_{name}").as_str()])
    }
}

/// What the first seat sees of `episode`.
fn see(episode: &Episode) -> Seen {
    Seen::of(episode.session(), 0)
}
