//! The sounds, the sparks and the shakes of a boss.

use laberinto_media::picture::palette;
use laberinto_rules::bomberman::adventure::{Boss, BossAction, Event};

use super::boss::{self, FALL_TICKS, FEET};
use crate::bomberman::ART;
use crate::bomberman::cues::{EMBERS, MEGA_EMBERS, SPARKLE, SPLINTERS};
use crate::bomberman::field::SIDE;
use crate::scene::{Burst, Camera, Lag, Point, Show};

/// The ticks from one explosion of a beaten boss to the next.
const EXPLOSION_TICKS: u32 = 10;

/// The dust that a boss throws up.
const CLOUD: Burst = Burst {
    count: 8,
    colours: &[palette::CREAM, palette::WHITE, palette::TAN],
    speed: 1.6,
    gravity: -0.01,
    ticks: 24,
};
/// The sparks of a blast that does no harm.
const CLINK: Burst =
    Burst { count: 18, speed: 3.6, gravity: 0.0, ticks: 14, ..SPLINTERS };
/// The sparks of a hit.
const WOUND: Burst = Burst { count: 36, speed: 4.4, ..EMBERS };

/// Starts the sounds and effects for an `event`, if it concerns the `boss`.
pub(super) fn react_to(
    event: Event,
    boss: &Boss,
    camera: &Camera,
    show: &mut Show,
) {
    let (x, y) = boss::place(boss, camera, &Lag::default());
    match event {
        Event::BossBegan(BossAction::Resting) => {}
        Event::BossBegan(BossAction::Charging) => show.sound("boss.charge"),
        Event::BossBegan(BossAction::Dazed) => show.sound("boss.dazed"),
        Event::BossBegan(action) => {
            show.sound("boss.warning");
            if matches!(action, BossAction::Leaping | BossAction::Burrowing) {
                raise_dust((x, y), show);
            }
        }
        Event::BossArrived(_) => {
            show.sound("boss.land");
            show.effects.shake(14);
            raise_dust((x, y), show);
        }
        Event::Struck(_) => {
            show.sound_once("boss.strike");
            show.effects.shake(5);
        }
        Event::BossBlocked(cell) => {
            let (x, y) = camera.middle(cell);
            show.sound("boss.blocked");
            // The sparks are beside the flame, where they show.
            for point in [(x - 16, y - 16), (x + 16, y + 16)] {
                show.effects.burst(point, CLINK);
                show.effects.clip(ART.frames("clink"), point, 24);
            }
        }
        Event::BossHurt(cell) => {
            show.sound("boss.hurt");
            show.effects.shake(16);
            show.effects.burst(camera.middle(cell), WOUND);
        }
        Event::BossPhase(_) => {
            let colours = &[palette::RED, palette::ROSE, palette::ORANGE];
            show.sound("boss.phase");
            show.effects.shake(30);
            show.effects.burst((x, y), Burst { colours, count: 60, ..WOUND });
        }
        _ => {}
    }
}

/// Throws up dust behind `boss` while it charges.
pub(super) fn follow(boss: &Boss, camera: &Camera, show: &mut Show) {
    if let (BossAction::Charging, Some(way)) = (boss.action, boss.body.heading)
        && boss.time.left().is_multiple_of(4)
    {
        let ((x, y), (right, down)) = (camera.point(&boss.body), way.vector());
        let side = (boss.time.left() / 4 % 3) as i32 * 14 - 14;
        let point = if way.is_vertical() {
            (x + side, y - down * FEET)
        } else {
            (x - right * FEET, y + SIDE + side / 2)
        };
        show.effects.burst(point, Burst { count: 20, ..CLOUD });
    }
}

/// Throws up dust along the feet of a boss whose middle is at (`x`, `y`).
fn raise_dust((x, y): Point, show: &mut Show) {
    for right in [-SIDE, 0, SIDE] {
        let point = (x + right * 5 / 4, y + FEET - 6 - right.abs() / 4);
        show.effects.burst(point, CLOUD);
        show.effects.clip(ART.frames("closing.dust"), point, 18);
    }
}

/// Starts what is due `age` ticks after `boss` was beaten: a chain of small
/// explosions all over it, and then a large one.
pub(super) fn play_fall(
    boss: &Boss,
    age: u32,
    camera: &Camera,
    show: &mut Show,
) {
    let (x, y) = boss::place(boss, camera, &Lag::default());
    if age < FALL_TICKS && age.is_multiple_of(EXPLOSION_TICKS) {
        let turn = (age / EXPLOSION_TICKS) as i32;
        let point = (x + turn * 37 % 61 - 30, y + turn * 23 % 59 - 34);
        show.effects.clip(ART.frames("explosion"), point, 26);
        show.effects.burst(point, EMBERS);
        show.effects.shake(6);
        show.sound_in_turn(&["blast", "blast.2", "blast.3"]);
    } else if age == FALL_TICKS {
        // Each turn is the golden angle, which spreads them like a sunflower.
        for turn in 0..16_u8 {
            let (sine, cosine) = (2.4 * f32::from(turn)).sin_cos();
            let radius = 12.0 * f32::from(turn).sqrt();
            let point =
                (x + (radius * cosine) as i32, y + (radius * sine) as i32);
            let ticks = 20 + 2 * u32::from(turn);
            show.effects.clip(ART.frames("explosion"), point, ticks);
        }
        show.effects
            .burst((x, y), Burst { count: 120, ticks: 60, ..MEGA_EMBERS });
        show.effects.burst((x, y), Burst { count: 60, ticks: 80, ..SPARKLE });
        show.effects.shake(30);
        show.sound("blast.mega");
        show.jingle("boss.beaten");
    }
}
