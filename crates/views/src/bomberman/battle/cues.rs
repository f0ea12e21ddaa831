//! Turns the events of a battle into sounds and sparks.

use laberinto_rules::bomberman::battle::{Event, Round};

use super::{arena, panel};
use crate::bomberman::bombers::character;
use crate::bomberman::world::World;
use crate::bomberman::{ART, cues};
use crate::scene::{Camera, Show};

/// How long a bomber takes to die.
pub(super) const DEATH_TICKS: u32 = 70;

/// Starts the sounds and effects for an `event` of `round`.
pub(super) fn react_to(
    event: Event,
    (round, world): (&Round, &World),
    camera: &Camera,
    show: &mut Show,
) {
    match event {
        Event::Field(event) => {
            cues::react_without_swarms(event, world, camera, show)
        }
        Event::Died { bomber, .. } => {
            let bomber = &round.bombers()[bomber];
            let frames =
                ART.frames(&format!("{}.death", character(bomber).sprite));
            let point = camera.standing(camera.point(&bomber.body), &frames[0]);
            show.effects.clip(frames, point, DEATH_TICKS);
            show.effects.shake(12);
            show.sound("knock-out");
        }
        Event::WallLanded(cell) => {
            let dust = ART.frames("closing.dust");
            show.effects.clip(dust, camera.middle(cell), 16);
            show.sound("thud");
        }
        Event::Threw { .. } => show.sound("throw"),
        Event::Returned { bomber } => {
            let (x, y) = camera.point(&round.bombers()[bomber].body);
            show.effects.clip(ART.frames("warp"), (x, y), 30);
            show.effects.burst((x, y), cues::SPARKLE);
            show.effects
                .caption("battle.returned", (x, y - cues::CAPTION_HEIGHT));
            show.sound("return");
        }
        _ => {}
    }
}

/// Warns that the time or a shield is running out, or that walls will fall.
pub(super) fn play_warnings(round: &Round, show: &mut Show) {
    let shields = arena::living(round).map(|(_, bomber)| bomber.shield);
    cues::play_timer_warnings(round.clock(), shields, show);
    if round.until_closing() == panel::WARNING {
        show.sound("siren");
    }
}
