//! Showers of sparks: particles that fly apart, slow down and fall.

use laberinto_media::picture::{Colour, Rect};
use laberinto_rules::{Random, Timer};

use super::{BoardCanvas, Point};

/// The maximum number of sparks at once. A burst that would exceed it gets
/// fewer sparks.
const MAX_SPARKS: usize = 600;
/// The share of its speed that a spark keeps from one tick to the next.
const SPARK_DRAG: f32 = 0.94;

/// The settings of a shower of sparks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Burst {
    /// The number of sparks.
    pub(crate) count: u32,
    /// The sparks' colours, used in turn.
    pub(crate) colours: &'static [Colour],
    /// The speed of the fastest spark, in points per tick.
    pub(crate) speed: f32,
    /// What each tick adds to a spark's downward speed.
    pub(crate) gravity: f32,
    /// The lifetime of the longest-lasting spark.
    pub(crate) ticks: u32,
}

/// One flying particle.
struct Spark {
    /// The position, in points.
    position: (f32, f32),
    /// The velocity, in points per tick.
    velocity: (f32, f32),
    /// What each tick adds to the downward speed.
    gravity: f32,
    colour: Colour,
    /// The time until the spark disappears.
    life: Timer,
}

impl Spark {
    /// Where the spark was `ticks` ago, if that is about one tick or less.
    fn point_before(&self, ticks: f32) -> Point {
        let ((x, y), (across, down)) = (self.position, self.velocity);
        let back = ticks / SPARK_DRAG;
        ((x - across * back) as i32, (y - (down - self.gravity) * back) as i32)
    }
}

/// All the sparks over a board.
pub(super) struct Sparks {
    /// Scatters the sparks. It is separate from the game's generator, which a
    /// view must never use.
    random: Random,
    flying: Vec<Spark>,
}

impl Default for Sparks {
    fn default() -> Self {
        Self { random: Random::new(0), flying: Vec::new() }
    }
}

impl Sparks {
    /// Throws sparks in all directions from the point (`x`, `y`).
    pub(super) fn burst(&mut self, (x, y): Point, burst: Burst) {
        let room = MAX_SPARKS.saturating_sub(self.flying.len());
        for &colour in
            burst.colours.iter().cycle().take(room.min(burst.count as usize))
        {
            let mut fraction = || self.random.below(1000) as f32 / 1000.0;
            let (sine, cosine) = (fraction() * std::f32::consts::TAU).sin_cos();
            let speed = burst.speed * (0.35 + 0.65 * fraction());
            self.flying.push(Spark {
                position: (x as f32, y as f32),
                velocity: (speed * cosine, speed * sine - 8.0 * burst.gravity),
                gravity: burst.gravity,
                colour,
                life: Timer::ticks(
                    burst.ticks - self.random.below(burst.ticks / 2),
                ),
            });
        }
    }

    /// Moves every spark by one tick, and removes those that have gone out.
    pub(super) fn advance(&mut self) {
        for spark in &mut self.flying {
            let (across, down) = spark.velocity;
            spark.position =
                (spark.position.0 + across, spark.position.1 + down);
            spark.velocity =
                (across * SPARK_DRAG, down * SPARK_DRAG + spark.gravity);
            spark.life.count_down();
        }
        self.flying.retain(|spark| spark.life.is_running());
    }

    /// Draws the sparks. They shrink just before they go out.
    pub(super) fn draw(&self, board: &mut BoardCanvas) {
        for spark in &self.flying {
            let side = if spark.life.left() > 8 { 2 } else { 1 };
            let (x, y) = if board.lag.is_off() {
                (spark.position.0 as i32, spark.position.1 as i32)
            } else {
                spark.point_before(board.lag.ticks_of_moving_animation())
            };
            board.shade(Rect::new(x, y, side, side), spark.colour, 255);
        }
    }
}
