//! How Jerry and the Toms look.

use laberinto_media::picture::{Colour, Sprite, Style, palette};
use laberinto_rules::TICKS_PER_SECOND;
use laberinto_rules::board::{CELL, Direction};
use laberinto_rules::tomjerry::{LEVELS, Manner, Mood, Round, Tom};

use super::ART;
use crate::scene::{Point, Pose, Stage, facing, idle_step};

/// Invisible Jerry blinks through this many last cheeses.
pub(super) const FADING_CHEESES: u32 = 10;
/// How far anybody goes in one frame of a walk.
const PACE: u32 = CELL as u32 / 2;
/// How long Jerry stands before he turns to the player.
const PATIENCE: u32 = 90;
/// How far over a Tom's cell his `!` or `?` hangs.
const MARK_RISE: i32 = 25;
/// How far to one side it hangs where the board leaves no room above.
const MARK_SHIFT: i32 = 17;
/// How far under the middle of a cell a shadow lies.
const SHADOW_DROP: i32 = 7;

/// The parts that Toms play, which the rules do not keep.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cast {
    /// How many were in their baskets as the life began, and make no entrance.
    seated: usize,
    /// The one who took the last life.
    catcher: Option<usize>,
}

impl Cast {
    /// For a `round` that is about to begin, after any `catcher`.
    pub(super) fn new(round: &Round, catcher: Option<usize>) -> Self {
        Self { seated: round.toms().len(), catcher }
    }

    /// Draws everybody, Jerry last so that he is never lost from sight.
    pub(super) fn draw(
        self,
        stage: &mut Stage,
        round: &Round,
        pose: Pose,
        clock: u32,
    ) {
        let mut toms: Vec<_> = round.toms().iter().enumerate().collect();
        toms.sort_by_key(|(_, tom)| tom.body.position().1);
        for (number, tom) in toms {
            let point = stage.camera.point(&tom.body);
            let (sprite, mark) = match self.part(number, tom, pose, clock) {
                Some(sprite) => (sprite, None),
                None => looks(tom, clock),
            };
            draw_rimmed(stage, sprite, point, palette::WHITE);
            if let Some(mark) = mark {
                draw_mark(stage, ART.looped(mark, clock / 12), point);
            }
        }
        draw_jerry(stage, round, pose, clock);
    }

    /// The frame for Tom `number`, if something other than his mood sets it.
    fn part(
        self,
        number: usize,
        tom: &Tom,
        pose: Pose,
        clock: u32,
    ) -> Option<&'static Sprite> {
        let idle = ART.looped("tom.idle", idle_step(clock));
        match pose {
            Pose::Dying(age, ticks)
                if age >= ticks && self.catcher == Some(number) =>
            {
                Some(ART.looped("tom.gloat", clock / 8))
            }
            Pose::Dying(1.., _) => Some(idle),
            Pose::Cheering => Some(ART.looped("tom.sulk", clock / 10)),
            _ => (tom.mood == Mood::Entering && number < self.seated)
                .then_some(idle),
        }
    }
}

/// How many more cheeses Jerry stays invisible for, if he is.
pub(super) fn invisible_for(round: &Round) -> Option<u32> {
    let next = LEVELS.get(round.level() as usize)?;
    (round.tier().manner == Manner::Baffled).then(|| next.from - round.eaten())
}

/// Draws Jerry, see-through while the Toms cannot see him.
fn draw_jerry(stage: &mut Stage, round: &Round, pose: Pose, clock: u32) {
    let (body, point) = (round.jerry(), stage.camera.point(round.jerry()));
    let is_faint = matches!(pose, Pose::Playing(_))
        && invisible_for(round).is_some_and(|left| {
            left > FADING_CHEESES || stage.camera.blink(clock)
        });
    let sprite = pose.sprite(&ART, "jerry", body, (PACE, PATIENCE), clock);
    if is_faint {
        stage.glow(point, 18, palette::ICE);
        let ghostly = Style::PLAIN.tinted(palette::SKY, 90).faded(190);
        stage.figure(sprite, point, ghostly);
    } else {
        draw_rimmed(stage, sprite, point, palette::CREAM);
    }
}

/// Stands `sprite` on its shadow, with a `rim` that lifts it off the house.
fn draw_rimmed(stage: &mut Stage, sprite: &Sprite, (x, y): Point, rim: Colour) {
    stage.actor(ART.still("shadow"), (x, y + SHADOW_DROP), Style::PLAIN);
    let silhouette = Style::PLAIN.tinted(rim, u8::MAX);
    for (right, down) in Direction::ALL.map(Direction::vector) {
        stage.figure(sprite, (x + right, y + down), silhouette);
    }
    stage.figure(sprite, (x, y), Style::PLAIN);
}

/// Hangs `mark` over the Tom at a point, or at the board's top, beside him.
fn draw_mark(stage: &mut Stage, mark: &Sprite, (x, y): Point) {
    let (x, top) = (x - mark.width() / 2, y - MARK_RISE - mark.height() / 2);
    let corner = if top < 0 { (x + MARK_SHIFT, 0) } else { (x, top) };
    stage.put(mark, corner, Style::PLAIN);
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
