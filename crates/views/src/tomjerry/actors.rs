//! How Jerry and the Toms look.

use laberinto_media::picture::{Sprite, Style};
use laberinto_rules::board::{CELL, Direction};
use laberinto_rules::tomjerry::{Mood, Round, TIERS, Tom};

use super::ART;
use super::highlight::{Highlight, Highlighter};
use crate::scene::{BoardCanvas, Camera, Point, Pose, facing, idle_step};

/// Jerry blinks when this many cheeses of invisibility are left.
pub(super) const FADING_CHEESES: u32 = 10;
/// How far Jerry or a Tom moves in one frame of a walk.
const PACE: u32 = CELL as u32 / 2;
/// How long Jerry stands still before he turns to face the player.
const IDLE_DELAY_TICKS: u32 = 90;
/// How far above a Tom's cell his `!` or `?` is drawn.
const MARK_RISE: i32 = 25;
/// How far to the side the mark is drawn if there is no room above.
const MARK_SHIFT: i32 = 17;
/// The prefix of the sprite names of each coat. Toms use the coats in turn.
const COATS: [&str; 3] = ["tom", "smoke", "ash"];

/// What the view needs to know about the Toms and the rules do not store.
#[derive(Clone, Copy, Debug)]
pub(super) struct TomRoles {
    /// How many Toms were in their baskets when the life began. They have no
    /// entrance animation.
    seated: usize,
    /// The index of the Tom who last caught Jerry.
    catcher: Option<usize>,
}

impl TomRoles {
    /// The roles for a `round` that is about to begin. `catcher` is the Tom who
    /// ended the previous round, if any.
    pub(super) fn new(round: &Round, catcher: Option<usize>) -> Self {
        Self { seated: round.toms().len(), catcher }
    }

    /// Draws the Toms, from back to front. They look harmless while Jerry is
    /// invisible, but only until he begins to blink.
    pub(super) fn draw(
        self,
        board: &mut BoardCanvas,
        highlighter: &mut Highlighter,
        round: &Round,
        pose: Pose,
        clock: u32,
    ) {
        let mut toms: Vec<_> = round.toms().iter().enumerate().collect();
        toms.sort_by_key(|(_, tom)| tom.body.position().1);
        let is_harmless =
            invisible_for(round).is_some_and(|left| left > FADING_CHEESES);
        let highlight =
            if is_harmless { Highlight::HARMLESS_TOM } else { Highlight::TOM };
        for tom in round.toms() {
            let point = board.point(&tom.body);
            highlighter.draw_ground(board, highlight, point);
        }
        for (number, tom) in toms {
            let point = board.point(&tom.body);
            let coat = COATS[number % COATS.len()];
            let (sprite, mark) = match self.animation(number, tom, pose, clock)
            {
                Some((name, step)) => {
                    (ART.looped(&format!("{coat}.{name}"), step), None)
                }
                None => looks(tom, coat, clock),
            };
            highlighter.draw(board, highlight, sprite, point);
            if let Some(mark) = mark {
                draw_mark(board, ART.looped(mark, clock / 12), point);
            }
        }
    }

    /// The animation for Tom `number` and its step, if something other than his
    /// mood sets it.
    fn animation(
        self,
        number: usize,
        tom: &Tom,
        pose: Pose,
        clock: u32,
    ) -> Option<(&'static str, u32)> {
        let idle = ("idle", idle_step(clock));
        match pose {
            Pose::Dying(age, ticks)
                if age >= ticks && self.catcher == Some(number) =>
            {
                Some(("gloat", clock / 8))
            }
            Pose::Dying(1.., _) => Some(idle),
            Pose::Cheering => Some(("sulk", clock / 10)),
            _ => (tom.mood == Mood::Entering && number < self.seated)
                .then_some(idle),
        }
    }
}

/// How many more cheeses Jerry stays invisible for, if he is.
pub(super) fn invisible_for(round: &Round) -> Option<u32> {
    let next = TIERS.get(round.level() as usize)?;
    round.tier().hides_jerry().then(|| next.from - round.eaten())
}

/// Jerry's highlight. He is see-through while the Toms cannot see him, and
/// blinks when that is about to end.
pub(super) fn jerry_highlight(
    camera: &Camera,
    round: &Round,
    pose: Pose,
    clock: u32,
) -> Highlight {
    let is_faint = matches!(pose, Pose::Playing(_))
        && invisible_for(round)
            .is_some_and(|left| left > FADING_CHEESES || camera.blink(clock));
    if is_faint { Highlight::INVISIBLE_JERRY } else { Highlight::JERRY }
}

/// The frame that shows Jerry in his `pose`.
pub(super) fn jerry_sprite(
    round: &Round,
    pose: Pose,
    clock: u32,
) -> &'static Sprite {
    pose.sprite(&ART, "jerry", round.jerry(), (PACE, IDLE_DELAY_TICKS), clock)
}

/// The frame that shows Tom `number` as he waits in his basket.
pub(super) fn seated_tom_sprite(number: usize) -> &'static Sprite {
    ART.still(&format!("{}.idle", COATS[number % COATS.len()]))
}

/// Draws `mark` above the Tom at a point, or beside him at the top of the
/// board.
fn draw_mark(board: &mut BoardCanvas, mark: &Sprite, (x, y): Point) {
    let (x, top) = (x - mark.width() / 2, y - MARK_RISE - mark.height() / 2);
    let corner = if top < 0 { (x + MARK_SHIFT, 0) } else { (x, top) };
    board.put(mark, corner, Style::PLAIN);
}

/// The frame that shows what `tom` is doing, and any mark over his head.
fn looks(
    tom: &Tom,
    coat: &str,
    clock: u32,
) -> (&'static Sprite, Option<&'static str>) {
    let walking = |gait: &str| {
        let way = facing(tom.body.heading.unwrap_or(Direction::Down));
        ART.looped(&format!("{coat}.{gait}.{way}"), tom.body.travelled / PACE)
    };
    match tom.mood {
        Mood::Entering => (
            ART.once(
                &format!("{coat}.enter"),
                Tom::ENTRANCE.left() - tom.time.left(),
                Tom::ENTRANCE.left(),
            ),
            Some("mark.alert"),
        ),
        Mood::Spotting => {
            (ART.looped(&format!("{coat}.spot"), clock / 5), Some("mark.alert"))
        }
        Mood::Chasing => (walking("chase"), None),
        Mood::Pouncing => (walking("pounce"), None),
        Mood::Puzzled => (walking("puzzled"), Some("mark.puzzled")),
        _ => (walking("prowl"), None),
    }
}
