//! How Jerry and the Toms look.

use laberinto_media::picture::{Sprite, Style, palette};
use laberinto_rules::TICKS_PER_SECOND;
use laberinto_rules::board::{CELL, Direction};
use laberinto_rules::tomjerry::{LEVELS, Manner, Mood, Round, Tom};

use super::ART;
use crate::scene::{Pose, Stage, blink, facing};

/// Invisible Jerry blinks through this many last cheeses.
pub(super) const FADING_CHEESES: u32 = 10;
/// How far anybody goes in one frame of a walk.
const PACE: u32 = CELL as u32 / 2;
/// How long Jerry stands before he turns to the player.
const PATIENCE: u32 = 90;
/// How far over a Tom's cell his `!` or `?` hangs.
const MARK_RISE: i32 = 25;

/// Draws everybody, Jerry last so that he is never lost from sight.
pub(super) fn draw(stage: &mut Stage, round: &Round, pose: Pose, clock: u32) {
    let mut toms: Vec<&Tom> = round.toms().iter().collect();
    toms.sort_by_key(|tom| tom.body.position().1);
    for tom in toms {
        let point = stage.camera.point(&tom.body);
        let (sprite, mark) = match pose {
            Pose::Dying(age, ticks) if age >= ticks => {
                (ART.looped("tom.gloat", clock / 8), None)
            }
            Pose::Dying(1.., _) => (ART.looped("tom.idle", clock / 10), None),
            Pose::Cheering => (ART.looped("tom.sulk", clock / 10), None),
            _ => looks(tom, clock),
        };
        stage.figure(sprite, point, Style::PLAIN);
        if let Some(mark) = mark {
            stage.actor(
                ART.looped(mark, clock / 12),
                (point.0, point.1 - MARK_RISE),
                Style::PLAIN,
            );
        }
    }
    draw_jerry(stage, round, pose, clock);
}

/// How many more cheeses Jerry stays invisible for, if he is.
pub(super) fn invisible_for(round: &Round) -> Option<u32> {
    let next = LEVELS.get(round.level() as usize)?;
    (round.tier().manner == Manner::Baffled).then(|| next.from - round.eaten())
}

/// Draws Jerry, see-through while the Toms cannot see him.
fn draw_jerry(stage: &mut Stage, round: &Round, pose: Pose, clock: u32) {
    let (body, point) = (round.jerry(), stage.camera.point(round.jerry()));
    let is_faint = invisible_for(round)
        .is_some_and(|left| left > FADING_CHEESES || blink(clock));
    let sprite = pose.sprite(&ART, "jerry", body, (PACE, PATIENCE), clock);
    if is_faint {
        stage.glow(point, 18, palette::ICE);
        stage.figure(
            sprite,
            point,
            Style::PLAIN.tinted(palette::ICE, 90).faded(165),
        );
    } else {
        stage.figure(sprite, point, Style::PLAIN);
    }
}

/// The frame that shows what `tom` is doing, and any mark over his head.
fn looks(tom: &Tom, clock: u32) -> (&'static Sprite, Option<&'static str>) {
    let walking = |gait: &str| {
        let way = facing(tom.body.heading.unwrap_or(Direction::Down));
        ART.looped(&format!("tom.{gait}.{way}"), tom.body.travelled / PACE)
    };
    match tom.mood {
        Mood::Entering => (
            ART.once(
                "tom.enter",
                TICKS_PER_SECOND - tom.time.left(),
                TICKS_PER_SECOND,
            ),
            Some("mark.alert"),
        ),
        Mood::Spotting => {
            (ART.looped("tom.spot", clock / 5), Some("mark.alert"))
        }
        Mood::Chasing => (walking("chase"), None),
        Mood::Pouncing => (walking("pounce"), None),
        Mood::Puzzled => (walking("puzzled"), Some("mark.puzzled")),
        _ => (walking("prowl"), None),
    }
}
