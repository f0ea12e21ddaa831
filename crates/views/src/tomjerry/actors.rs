//! How Jerry and the Toms look.

use laberinto_media::picture::{Colour, Sprite, Style, palette};
use laberinto_rules::board::{CELL, Direction};
use laberinto_rules::tomjerry::{Mood, Round, TIERS, Tom};

use super::ART;
use crate::scene::{BoardCanvas, Point, Pose, Role, facing, idle_step};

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
/// How far under the middle of a cell a shadow lies.
const SHADOW_DROP: i32 = 7;
/// The prefix of the sprite names of each coat. Toms use the coats in turn.
const COATS: [&str; 3] = ["tom", "smoke", "ash"];
/// The style of a Tom who cannot hurt Jerry.
const DIMMED: Style = Style::PLAIN.tinted(palette::DUSK, 90);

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

    /// Draws the Toms: dimmed while they cannot hurt Jerry, and otherwise with
    /// a red rim. They light up as soon as Jerry begins to blink.
    pub(super) fn draw(
        self,
        board: &mut BoardCanvas,
        round: &Round,
        pose: Pose,
        clock: u32,
    ) {
        let mut toms: Vec<_> = round.toms().iter().enumerate().collect();
        toms.sort_by_key(|(_, tom)| tom.body.position().1);
        let is_harmless =
            invisible_for(round).is_some_and(|left| left > FADING_CHEESES);
        let (role, style) = if is_harmless {
            (Role::Harmless, DIMMED)
        } else {
            (Role::Danger, Style::PLAIN)
        };
        for (number, tom) in toms {
            let point = board.point(&tom.body);
            let coat = COATS[number % COATS.len()];
            let (sprite, mark) = match self.part(number, tom, pose, clock) {
                Some((part, step)) => {
                    (ART.looped(&format!("{coat}.{part}"), step), None)
                }
                None => looks(tom, coat, clock),
            };
            draw_shadow(board, point);
            if !is_harmless {
                draw_rim(board, sprite, point, palette::RED, 1);
            }
            board.standing_actor_as(role, sprite, point, style);
            if let Some(mark) = mark {
                draw_mark(board, ART.looped(mark, clock / 12), point, style);
            }
        }
    }

    /// The animation for Tom `number` and its step, if something other than his
    /// mood sets it.
    fn part(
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

/// Draws Jerry at `point`, with a white rim that nothing else has. While the
/// Toms cannot see him, he is translucent and mostly an outline.
pub(super) fn draw_jerry(
    board: &mut BoardCanvas,
    round: &Round,
    point: Point,
    pose: Pose,
    clock: u32,
) {
    let is_faint = matches!(pose, Pose::Playing(_))
        && invisible_for(round).is_some_and(|left| {
            left > FADING_CHEESES || board.camera.blink(clock)
        });
    let frame = |name| {
        pose.sprite(&ART, name, round.jerry(), (PACE, IDLE_DELAY_TICKS), clock)
    };
    let sprite = frame("jerry");
    if is_faint && board.camera.is_high_contrast() {
        let faded = Style::PLAIN.faded(110);
        board.standing_actor_as(Role::Player, sprite, point, faded);
    } else if is_faint {
        board.glow(point, 20, palette::ICE);
        draw_rim(board, frame("outline"), point, palette::SKY, 1);
        board.standing_actor(sprite, point, Style::PLAIN.faded(170));
        board.standing_actor(frame("outline"), point, Style::PLAIN);
    } else {
        draw_visible_jerry(board, sprite, point);
    }
}

/// Draws Jerry as `sprite`, with his shadow and his rim.
pub(super) fn draw_visible_jerry(
    board: &mut BoardCanvas,
    sprite: &Sprite,
    point: Point,
) {
    draw_shadow(board, point);
    draw_rim(board, sprite, point, palette::INK, 2);
    draw_rim(board, sprite, point, palette::WHITE, 1);
    board.standing_actor_as(Role::Player, sprite, point, Style::PLAIN);
}

/// Draws Tom `number` as he waits in his basket.
pub(super) fn draw_seated_tom(
    board: &mut BoardCanvas,
    number: usize,
    point: Point,
) {
    let sprite = ART.still(&format!("{}.idle", COATS[number % COATS.len()]));
    draw_rim(board, sprite, point, palette::RED, 1);
    board.standing_actor_as(Role::Danger, sprite, point, Style::PLAIN);
}

/// Draws the shadow of an actor who stands at a point.
fn draw_shadow(board: &mut BoardCanvas, (x, y): Point) {
    board.actor(ART.still("shadow"), (x, y + SHADOW_DROP), Style::PLAIN);
}

/// Draws a `rim` that is `wide` points thick, so that `sprite` stands out.
fn draw_rim(
    board: &mut BoardCanvas,
    sprite: &Sprite,
    (x, y): Point,
    rim: Colour,
    wide: i32,
) {
    let silhouette = Style::PLAIN.tinted(rim, u8::MAX);
    for (right, down) in Direction::ALL.map(Direction::vector) {
        // One side of a diamond.
        for aside in 0..wide {
            let out = wide - aside;
            let point = (
                x + right * out - down * aside,
                y + down * out + right * aside,
            );
            board.standing_actor(sprite, point, silhouette);
        }
    }
}

/// Draws `mark` above the Tom at a point, or beside him at the top of the
/// board.
fn draw_mark(
    board: &mut BoardCanvas,
    mark: &Sprite,
    (x, y): Point,
    style: Style,
) {
    let (x, top) = (x - mark.width() / 2, y - MARK_RISE - mark.height() / 2);
    let corner = if top < 0 { (x + MARK_SHIFT, 0) } else { (x, top) };
    board.put(mark, corner, style);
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
