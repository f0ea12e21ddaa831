//! The music, the sounds and the sparks of Tom & Jerry.

use laberinto_media::picture::palette;
use laberinto_rules::tomjerry::{Chase, Event, Mood};
use laberinto_rules::{Game, Outcome, PauseKind};

use super::{ART, SOUNDS, actors};
use crate::scene::{Burst, Camera, Cue, Loops, Show};

/// Each level's tune.
const MUSIC: [&str; 4] = ["level.1", "level.2", "level.3", "level.4"];
/// The sounds of eating a cheese, played in turn.
const NIBBLES: [&str; 4] = ["nibble.0", "nibble.1", "nibble.2", "nibble.3"];

/// The sparks of an eaten cheese.
const CRUMBS: Burst = Burst {
    count: 4,
    colours: &[palette::YELLOW, palette::GOLD],
    speed: 1.0,
    gravity: 0.08,
    ticks: 14,
};
/// The sparks that mark a new level, and the win.
const FANFARE: Burst = Burst {
    count: 26,
    colours: &[palette::WHITE, palette::YELLOW, palette::PINK],
    speed: 2.6,
    gravity: 0.02,
    ticks: 30,
};

/// The sound that begins a pause of this `kind`, if it has one.
pub(super) fn for_pause(kind: PauseKind) -> Option<Cue> {
    Some(match kind {
        PauseKind::Ready => Cue::Jingle("ready"),
        PauseKind::Hit => Cue::Effect("caught"),
        PauseKind::Dying => Cue::Effect("death"),
        PauseKind::Cleared => Cue::Effect("level"),
        _ => return None,
    })
}

/// The music of the level. There is none in a `pause`, or after the end.
pub(super) fn loops(game: &Chase, pause: Option<PauseKind>) -> Loops {
    if pause.is_some() || game.status().outcome != Outcome::Playing {
        return Loops::default();
    }
    Loops::music(&SOUNDS, MUSIC[game.round().level() as usize - 1])
}

/// Starts the sounds and the effects of one `event`.
pub(super) fn react_to(
    event: Event,
    game: &Chase,
    camera: &Camera,
    show: &mut Show,
) {
    let round = game.round();
    match event {
        Event::Ate(cell) => {
            show.sound(NIBBLES[round.eaten() as usize % NIBBLES.len()]);
            show.effects.burst(camera.middle(cell), CRUMBS);
            if actors::invisible_for(round) == Some(actors::FADING_CHEESES) {
                show.sound("fading");
            }
        }
        Event::LevelReached(_) if game.status().outcome != Outcome::Won => {
            show.sound(if actors::invisible_for(round).is_some() {
                "vanish"
            } else {
                "level"
            });
            show.effects.burst(camera.point(round.jerry()), FANFARE);
        }
        Event::Felt(_, Mood::Entering) => show.sound("enter"),
        Event::Felt(_, Mood::Spotting) => show.sound("spot"),
        Event::Felt(_, Mood::Puzzled) => show.sound("puzzled"),
        Event::Felt(number, Mood::Pouncing) => {
            show.sound("pounce");
            if let Some(tom) = round.toms().get(number) {
                show.effects.clip(
                    ART.frames("dust"),
                    camera.point(&tom.body),
                    16,
                );
            }
        }
        Event::Caught(_) => show.effects.shake(16),
        Event::Won => {
            show.effects.burst(camera.point(round.jerry()), FANFARE);
        }
        _ => {}
    }
}
