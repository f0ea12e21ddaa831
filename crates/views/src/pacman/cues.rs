//! The sounds and sparks that both modes have.

use laberinto_media::picture::palette;
use laberinto_rules::pacman::{Food, Kind};
use laberinto_rules::{Outcome, PauseKind};

use super::ART;
use crate::scene::{Burst, Cue, Point, Show};

/// How long the board shakes when a big dot is eaten.
const BIG_DOT_SHAKE_TICKS: u32 = 6;
/// How long an eaten ghost takes to burst.
const POP_TICKS: u32 = 25;
/// The sounds of eating a dot, played in turn.
const DOT_SOUNDS: [&str; 4] = ["dot.0", "dot.1", "dot.2", "dot.3"];
/// How long the board shakes when Pac-Man is caught.
pub(super) const CAUGHT_SHAKE_TICKS: u32 = 16;

/// The sparks of an eaten dot.
const CRUMBS: Burst = Burst {
    count: 3,
    colours: &[palette::GOLD, palette::CREAM],
    speed: 0.9,
    gravity: 0.03,
    ticks: 12,
};
/// The sparks of an eaten big dot.
pub(super) const FLARE: Burst = Burst {
    count: 30,
    colours: &[palette::WHITE, palette::YELLOW, palette::SKY],
    speed: 3.2,
    gravity: 0.0,
    ticks: 28,
};
/// The sparks when Pac-Man leaves a tunnel or a ghost revives.
const MIST: Burst = Burst {
    count: 12,
    colours: &[palette::TEAL, palette::ICE],
    speed: 1.6,
    gravity: 0.0,
    ticks: 20,
};

/// Starts the sound and effects of eating `food` at `point`. `eaten` is the
/// number of dots eaten so far, including this one.
pub(super) fn eat(show: &mut Show, food: Food, point: Point, eaten: u32) {
    if food == Food::Dot {
        show.sound(DOT_SOUNDS[eaten as usize % DOT_SOUNDS.len()]);
        show.effects.burst(point, CRUMBS);
    } else {
        show.sound("power");
        show.effects.burst(point, FLARE);
        show.effects.popup(food.points(), point, palette::YELLOW);
        show.effects.shake(BIG_DOT_SHAKE_TICKS);
    }
}

/// Plays the effect called `sound`, and shows mist where an actor appears.
pub(super) fn appear(show: &mut Show, sound: &'static str, point: Point) {
    show.sound(sound);
    show.effects.burst(point, MIST);
}

/// Plays the animation of a ghost that bursts. Each `kind` has its own.
pub(super) fn pop(show: &mut Show, kind: Kind, point: Point) {
    show.effects.clip(
        ART.frames(&format!("{}.pop", kind.name())),
        point,
        POP_TICKS,
    );
}

/// The sound that both modes play when a pause of this `kind` begins.
pub(super) fn pause_cue(kind: PauseKind) -> Option<Cue> {
    Some(match kind {
        PauseKind::Ready => Cue::Jingle("ready"),
        PauseKind::Hit => Cue::Effect("caught"),
        PauseKind::Dying => Cue::Effect("death"),
        PauseKind::Cleared => Cue::Effect("clear"),
        PauseKind::Flash => Cue::Jingle("level"),
        _ => return None,
    })
}

/// Whether the game's music keeps playing during this `pause`.
pub(super) fn has_music(pause: Option<PauseKind>, outcome: Outcome) -> bool {
    matches!(pause, None | Some(PauseKind::EnemyEaten))
        && outcome == Outcome::Playing
}
