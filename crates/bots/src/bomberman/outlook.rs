//! The next few seconds, as they look after one press of the buttons.

use std::ops::Range;

use laberinto_rules::board::CELL;
use laberinto_rules::bomberman::{FLAME_TIME, FUSE, Sight};
use laberinto_rules::{Input, Timer};

use super::area::{Area, Place};
use super::fire::Fire;
use super::herd::Herd;

/// The ticks of error allowed for in every timing.
pub(super) const MARGIN: i32 = 2;
/// What it costs to be sure of meeting an enemy in the next beat.
const CAUGHT: f32 = 1000.0;
/// What it costs to stand in a flame, which no luck will put out.
const BURNT: f32 = 3000.0;
/// The ticks ahead at which an enemy counts for half. A danger that is far off
/// can mostly be dodged when it comes.
const FORESIGHT: f32 = 70.0;

/// What the bot knows when it thinks.
pub(super) struct Situation<'a> {
    /// What it sees.
    pub(super) sight: &'a Sight,
    /// The board around the player.
    pub(super) area: &'a Area,
    /// The player's pace.
    pub(super) beats: Beats,
    /// Until it sets off a remote bomb, whether down already or laid now.
    pub(super) remote_fuse: Timer,
}

/// Time, in steps of the player's. At each beat he is in the middle of a cell.
#[derive(Clone, Copy)]
pub(super) struct Beats {
    /// How far he walks in a tick.
    stride: i32,
    /// How many are looked ahead: until a bomb laid now has burnt out.
    pub(super) count: usize,
}

impl Beats {
    /// At the speed that the player has in `sight`.
    pub(super) fn of(sight: &Sight) -> Self {
        let stride = sight.kit.stride();
        let ticks = (FUSE.left() + FLAME_TIME.left()) as i32;
        Self { stride, count: (ticks * stride / CELL + 1) as usize }
    }

    /// How many ticks from now `beat` is.
    pub(super) fn tick(self, beat: usize) -> i32 {
        beat as i32 * CELL / self.stride
    }

    /// The beats whose cell he is in at some tick from `first` to `last`.
    pub(super) fn during(self, first: i32, last: i32) -> Range<usize> {
        let beat = |tick: i32| (tick * self.stride + CELL / 2).div_euclid(CELL);
        let bound = |beat: i32| (beat.max(0) as usize).min(self.count + 1);
        bound(beat(first))..bound(beat(last) + 1)
    }
}

/// What follows from one input.
pub(super) struct Outlook {
    /// The buttons pressed.
    pub(super) input: Input,
    /// What the bombs do.
    pub(super) fire: Fire,
    /// What the enemies do.
    pub(super) herd: Herd,
    /// For each beat, the risk of each place that he could have come to.
    risks: Vec<Vec<f32>>,
}

impl Outlook {
    /// Imagines pressing `input` now.
    pub(super) fn after(input: Input, now: &Situation) -> Self {
        let (fire, pressed) = Fire::after(input, now);
        let herd = Herd::new(&pressed, &fire, now);
        let mut outlook = Self { input, fire, herd, risks: Vec::new() };
        let risks = |beat| outlook.risks_at(beat, &pressed, now);
        outlook.risks = (0..=now.beats.count).map(risks).collect();
        outlook
    }

    /// What it costs to be on `place` at `beat`.
    pub(super) fn risk(&self, beat: usize, place: Place) -> f32 {
        self.risks[beat][place]
    }

    /// Works out the risks of one `beat`.
    fn risks_at(
        &self,
        beat: usize,
        pressed: &Sight,
        now: &Situation,
    ) -> Vec<f32> {
        let tick = now.beats.tick(beat);
        let slack = now.beats.tick(1) / 2 + MARGIN;
        let is_immortal = pressed.round.is_bonus()
            || pressed.round.shield().left() as i32 > tick + slack;
        let remoteness = tick as f32 / FORESIGHT;
        let caught = CAUGHT / (1.0 + remoteness * remoteness * remoteness);
        let risk = |place: Place| match () {
            () if is_immortal => 0.0,
            () if self.fire.burns(place, tick - slack, tick + slack) => BURNT,
            () => caught * self.herd.threat[beat][place].min(1.0),
        };
        now.area.within(beat).map(risk).collect()
    }
}
