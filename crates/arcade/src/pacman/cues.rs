//! The sounds, sparks and pauses that both modes have.

use laberinto_media::picture::palette;
use laberinto_rules::Outcome;
use laberinto_rules::pacman::{Food, Kind};

use super::ART;
use super::actors::Pose;
use crate::scene::{Burst, Interlude, Point, Show};
use crate::speaker::Cue;

/// The notes that dots sound, in turn.
const DOT_SOUNDS: [&str; 4] = ["dot.0", "dot.1", "dot.2", "dot.3"];

/// Before each life.
pub(super) const READY: Interlude<Act> =
    Interlude::new(Act::Ready, 100).with(Cue::Jingle("ready")).skippable();
/// Long enough to see who it was.
const CAUGHT: Interlude<Act> =
    Interlude::new(Act::Caught, 36).with(Cue::Effect("caught"));
/// His death.
const DYING: Interlude<Act> =
    Interlude::new(Act::Dying, 100).with(Cue::Effect("death")).skippable();
/// His joy at the last dot.
pub(super) const CHEER: Interlude<Act> =
    Interlude::new(Act::Cheer, 70).with(Cue::Effect("clear"));

/// What a dot leaves.
const CRUMBS: Burst = Burst {
    count: 3,
    colours: &[palette::GOLD, palette::CREAM],
    speed: 0.9,
    gravity: 0.03,
    ticks: 12,
};
/// What a big dot leaves.
pub(super) const FLARE: Burst = Burst {
    count: 30,
    colours: &[palette::WHITE, palette::YELLOW, palette::SKY],
    speed: 3.2,
    gravity: 0.0,
    ticks: 28,
};
/// What comes out of a tunnel with him, and what a ghost re-forms in.
pub(super) const MIST: Burst = Burst {
    count: 12,
    colours: &[palette::TEAL, palette::ICE],
    speed: 1.6,
    gravity: 0.0,
    ticks: 20,
};

/// What is shown while the rules wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Act {
    /// Everybody at their starts.
    Ready,
    /// A ghost has just been eaten.
    Gulp,
    /// A ghost has just touched him.
    Caught,
    /// He dies.
    Dying,
    /// He has eaten the last dot.
    Cheer,
    /// The walls of a finished level flash.
    Flash,
}

/// Answers the `food` at `point`, which makes so many dots `eaten`.
pub(super) fn eat(show: &mut Show<Act>, food: Food, point: Point, eaten: u32) {
    if food == Food::Dot {
        show.sound(DOT_SOUNDS[eaten as usize % DOT_SOUNDS.len()]);
        show.effects.burst(point, CRUMBS);
    } else {
        show.sound("power");
        show.effects.burst(point, FLARE);
        show.effects.popup(food.points(), point, palette::YELLOW);
        show.effects.shake(6);
    }
}

/// Has somebody appear at `point` out of mist, to the effect called `sound`.
pub(super) fn appear(show: &mut Show<Act>, sound: &'static str, point: Point) {
    show.sound(sound);
    show.effects.burst(point, MIST);
}

/// Bursts a ghost at `point`, each `kind` in its own way.
pub(super) fn pop(show: &mut Show<Act>, kind: Kind, point: Point) {
    show.effects.clip(ART.frames(&format!("{}.pop", kind.name())), point, 25);
}

/// Plays a death, and the start of the next life if the `outcome` leaves one.
pub(super) fn die(show: &mut Show<Act>, outcome: Outcome) {
    show.effects.shake(16);
    show.queue(CAUGHT);
    show.queue(DYING);
    if outcome == Outcome::Playing {
        show.queue(READY);
    }
}

/// How Pac-Man looks in what `show` has on, in a game with this `outcome`.
pub(super) fn pose(show: &Show<Act>, outcome: Outcome) -> Pose {
    match (show.act(), outcome) {
        (Some(Act::Caught), _) => Pose::Caught,
        (Some(Act::Dying), _) => {
            Pose::Dying { age: show.age(), ticks: DYING.ticks * 4 / 5 }
        }
        (None, Outcome::Lost) => Pose::Gone,
        (Some(Act::Cheer | Act::Flash), _) | (_, Outcome::Won) => {
            Pose::Cheering
        }
        _ => Pose::Playing,
    }
}

/// Whether the music of play belongs to what `show` has on.
pub(super) fn has_music(show: &Show<Act>, outcome: Outcome) -> bool {
    matches!(show.act(), None | Some(Act::Gulp)) && outcome == Outcome::Playing
}
