//! How a boss looks in each of its actions, and while it falls.

use laberinto_media::picture::{Rect, Sprite, Style, palette};
use laberinto_rules::bomberman::adventure::{
    Boss, BossAction, BossKind, RECOVERY_TIME, Round, Weakness,
};

use crate::bomberman::field::SIDE;
use crate::bomberman::{ART, bombers};
use crate::scene::{
    BoardCanvas, Camera, Lag, Point, Role, arc_height, facing, part_way,
};

/// How long a beaten boss explodes before it is gone.
pub(super) const FALL_TICKS: u32 = 140;
/// How far the feet of a boss are below its middle, in points.
pub(super) const FEET: i32 = 3 * SIDE / 2;
/// How high a boss leaps, in points.
const LEAP_HEIGHT: i32 = 64;
/// How long a boss takes to go underground.
const SINKING_TICKS: u32 = 36;
/// How long a boss takes to come out of the ground.
const RISING_TICKS: u32 = 10;
/// The opacity of the red on a furious boss.
const FURY_OPACITY: u32 = 130;
/// How long a boss is white after a hit.
const FLASH_TICKS: u32 = 7;

/// The small picture of the face of this kind of `boss`.
pub(in crate::bomberman) fn face(boss: BossKind) -> &'static Sprite {
    ART.still(&format!("{}.face", boss.name()))
}

/// The name of the message that holds the name of a boss of this `kind`.
pub(super) fn name(kind: BossKind) -> String {
    format!("adventure-bosses.{}", kind.name())
}

/// Draws the boss, or only its shadow while it leaps. A beaten boss is drawn
/// while its `fall` has lasted for less than [`FALL_TICKS`].
pub(super) fn draw_on_the_ground(
    board: &mut BoardCanvas,
    round: &Round,
    fall: Option<u32>,
    clock: u32,
) {
    let Some(boss) = round.boss() else { return };
    let (x, y) = place(boss, &board.camera, &board.lag);
    match boss.action {
        _ if boss.health == 0 => {
            if let Some(age) = fall.filter(|&age| age < FALL_TICKS) {
                draw_falling(board, boss, (x, y), age);
            }
        }
        BossAction::Leaping => {
            draw_shadow(board, (x, y), 30 - height(boss) / 5)
        }
        BossAction::Burrowing => draw_burrowing(board, boss, clock),
        action => {
            let is_tense =
                matches!(action, BossAction::Aiming | BossAction::Casting);
            let shiver = if is_tense { tremble(board, clock) } else { 0 };
            draw_shadow(board, (x, y), 30);
            if boss.phase() > 1 {
                draw_aura(board, (x, y), clock);
            }
            draw_figure(board, boss, (x + shiver, y), clock);
            draw_tail(board, boss, clock);
            if action == BossAction::Dazed {
                draw_daze(board, boss, (x, y), clock);
            }
        }
    }
}

/// Draws this kind of `boss` as it stands before a round begins.
pub(in crate::bomberman) fn draw_at_rest(
    board: &mut BoardCanvas,
    boss: BossKind,
    point: Point,
) {
    let sprite = ART.still(&format!("{}.idle", boss.name()));
    draw_shadow(board, point, 30);
    stand(board, Role::Danger, sprite, point, Style::PLAIN);
}

/// Draws the boss if it leaps. It is a little translucent at the top of its
/// arc, so that what is behind it still shows.
pub(super) fn draw_in_the_air(
    board: &mut BoardCanvas,
    round: &Round,
    clock: u32,
) {
    let leaps =
        |boss: &&Boss| boss.health > 0 && boss.action == BossAction::Leaping;
    let Some(boss) = round.boss().filter(leaps) else { return };
    let (x, y) = place(boss, &board.camera, &board.lag);
    // The arc is flattened under the top edge, where it would be cut off.
    let arc = |age| (0, arc_height(LEAP_HEIGHT, age, boss.ticks));
    let lift = board.lag.after_steps(age(boss), arc).1.min((y - SIDE).max(0));
    let style = style(boss).faded((255 - height(boss)) as u8);
    stand(board, Role::Danger, figure(boss, clock), (x, y - lift), style);
}

/// The point of the floor under the middle of `boss`.
pub(super) fn place(boss: &Boss, camera: &Camera, lag: &Lag) -> Point {
    let from = camera.point(&lag.body(&boss.body));
    if boss.action != BossAction::Leaping {
        return from;
    }
    let to = camera.middle(boss.destination);
    lag.after_steps(age(boss), |age| part_way(from, to, age, boss.ticks))
}

/// For how many ticks `boss` has been doing its action.
fn age(boss: &Boss) -> u32 {
    boss.ticks.saturating_sub(boss.time.left())
}

/// How high a leaping `boss` is, in points.
fn height(boss: &Boss) -> i32 {
    arc_height(LEAP_HEIGHT, age(boss), boss.ticks)
}

/// One point to the left or the right, in turn. It is steady in a calm view.
fn tremble(board: &BoardCanvas, clock: u32) -> i32 {
    [0, 1, 0, -1][(board.camera.decoration_clock(clock) / 2 % 4) as usize]
}

/// The frame for what `boss` does. After its first phase it has angry colours.
fn figure(boss: &Boss, clock: u32) -> &'static Sprite {
    let mood = if boss.phase() > 0 { ".angry" } else { "" };
    // Only these two have frames for each direction.
    let runner = match boss.kind {
        BossKind::Boar => Some("boar"),
        BossKind::Walrus => Some("walrus"),
        _ => None,
    };
    // For the second half of its aim, it runs on the spot.
    let runs = boss.action == BossAction::Charging
        || boss.action == BossAction::Aiming && age(boss) > boss.ticks / 2;
    if let Some(runner) = runner
        && runs
        && boss.health > 0
        && let Some(way) = boss.body.heading
    {
        return ART
            .looped(&format!("{runner}{mood}.{}", facing(way)), clock / 5);
    }
    let (pose, step) = match boss.action {
        _ if boss.health == 0 => ("dazed", clock / 6),
        BossAction::Dazed => ("dazed", clock / 12),
        BossAction::Leaping => ("air", 0),
        BossAction::Burrowing if boss.is_furious() => ("dazed", 0),
        // The third frame is a blink.
        BossAction::Resting => {
            ("idle", [0, 1, 0, 1, 0, 1, 0, 2][clock as usize / 16 % 8])
        }
        _ => ("windup", clock / 12),
    };
    ART.looped(&format!("{}{mood}.{pose}", boss.kind.name()), step)
}

/// How many ticks ago `boss` was hurt, if it is still furious about that.
pub(super) fn ticks_since_hit(boss: &Boss) -> Option<u32> {
    boss.is_furious().then(|| RECOVERY_TIME.left() - boss.recovery.left())
}

/// The tint of `boss`: one white flash after a hit, and then red for as long as
/// it is furious. The red fades when the boss is about to calm down.
fn style(boss: &Boss) -> Style {
    if ticks_since_hit(boss).is_some_and(|ticks| ticks < FLASH_TICKS) {
        return Style::PLAIN.tinted(palette::WHITE, 220);
    }
    let opacity = (4 * boss.recovery.left()).min(FURY_OPACITY);
    Style::PLAIN.tinted(palette::RED, opacity as u8)
}

/// Draws `sprite` as a boss whose middle is on the point (`x`, `y`).
fn stand(
    board: &mut BoardCanvas,
    role: Role,
    sprite: &Sprite,
    (x, y): Point,
    style: Style,
) {
    let corner = (x - sprite.width() / 2, y + FEET - sprite.height());
    board.put_as(role, sprite, corner, style);
}

/// Draws `boss` at `point`, with the outline that says whether it kills.
fn draw_figure(board: &mut BoardCanvas, boss: &Boss, point: Point, clock: u32) {
    let role = if boss.is_deadly() { Role::Danger } else { Role::Harmless };
    stand(board, role, figure(boss, clock), point, style(boss));
}

/// Draws the light that swells round a boss in its third phase.
fn draw_aura(board: &mut BoardCanvas, point: Point, clock: u32) {
    let swell =
        (board.camera.decoration_clock(clock) / 5 % 12).abs_diff(6) as i32;
    for radius in [48, 56, 64] {
        board.glow(point, radius + swell, palette::LILAC);
    }
}

/// Draws an oval shadow of this `radius`, under a boss on the point (`x`, `y`).
fn draw_shadow(board: &mut BoardCanvas, (x, y): Point, radius: i32) {
    for row in -radius / 3..=radius / 3 {
        let half = (radius.pow(2) - (3 * row).pow(2)).isqrt() + 4;
        let line = Rect::new(x - half, y + FEET - 9 + row, 2 * half, 1);
        board.shade(line, palette::INK, 90);
    }
}

/// Draws a boss that sinks where it was, and rises from a mound where it goes.
fn draw_burrowing(board: &mut BoardCanvas, boss: &Boss, clock: u32) {
    let (from, to) =
        (board.camera.point(&boss.body), board.camera.middle(boss.destination));
    let mound =
        ART.looped("worm.mound", board.camera.decoration_clock(clock) / 6);
    let (age, left) = (age(boss), boss.time.left());
    let ((x, y), sunk) = if age < SINKING_TICKS {
        (from, 100 * age.pow(3) / SINKING_TICKS.pow(3))
    } else {
        (to, 100 * left.min(RISING_TICKS) / RISING_TICKS)
    };
    let sprite = figure(boss, clock);
    let above_ground =
        Rect::new(x - 2 * SIDE, y - 2 * SIDE, 4 * SIDE, 2 * SIDE + FEET - 8);
    let area =
        board.camera.pixels(above_ground).intersection(board.camera.window());
    let clip = board.canvas.set_clip(area);
    let depth = sprite.height() * sunk as i32 / 100;
    stand(board, Role::Harmless, sprite, (x, y + depth), style(boss));
    board.canvas.set_clip(clip);
    if sunk > 20 {
        stand(board, Role::Harmless, mound, (x, y), Style::PLAIN);
    }
}

/// Draws the tail of `boss`. It is in gold brackets when a blast can hurt it.
fn draw_tail(board: &mut BoardCanvas, boss: &Boss, clock: u32) {
    let Some(cell) = boss.tail else { return };
    let point = board.camera.middle(cell);
    let tail = ART.looped("worm.tail", [0, 1, 2, 1][clock as usize / 9 % 4]);
    let is_weak = !boss.is_furious();
    if is_weak {
        board.glow(point, 28, palette::YELLOW);
    }
    board.standing_actor_as(Role::Danger, tail, point, style(boss));
    if is_weak {
        draw_brackets(board, board.camera.square(cell).inset(-3), clock);
    }
}

/// Draws stars round the head of a dazed `boss`, and a bar of the time left. If
/// a blast hurts it now, it is in gold brackets.
fn draw_daze(board: &mut BoardCanvas, boss: &Boss, (x, y): Point, clock: u32) {
    let stars = ART.looped("stars", board.camera.decoration_clock(clock) / 4);
    board.put(stars, (x - stars.width() / 2, y - FEET - 6), Style::PLAIN);
    let bar = Rect::new(x - SIDE, y + FEET, 2 * SIDE, 5);
    bombers::draw_time_bar(
        board,
        bar,
        (boss.time.left(), boss.ticks),
        palette::YELLOW,
    );
    if boss.kind.weakness() == Weakness::Hedges && !boss.is_furious() {
        draw_brackets(board, Rect::new(x, y, 0, 0).inset(-FEET), clock);
    }
}

/// Draws a gold corner outside each corner of `area`. They close in and out.
fn draw_brackets(board: &mut BoardCanvas, area: Rect, clock: u32) {
    let swell =
        (board.camera.decoration_clock(clock) / 6 % 6).abs_diff(3) as i32;
    let area = area.inset(-swell);
    for (colour, margin) in [(palette::INK, -1), (palette::YELLOW, 0)] {
        for (width, height) in [(7, 2), (2, 7)] {
            for x in [area.x, area.right() - width] {
                for y in [area.y, area.bottom() - height] {
                    let arm = Rect::new(x, y, width, height).inset(margin);
                    board.shade(arm, colour, 255);
                }
            }
        }
    }
}

/// Draws a boss that was beaten `age` ticks ago. It shakes and grows white.
fn draw_falling(board: &mut BoardCanvas, boss: &Boss, (x, y): Point, age: u32) {
    let heat = 220 * age.pow(2) / FALL_TICKS.pow(2);
    let style = Style::PLAIN.tinted(palette::WHITE, heat as u8);
    let point = (x + 2 * tremble(board, age), y);
    draw_shadow(board, (x, y), 30);
    stand(board, Role::Harmless, figure(boss, age), point, style);
}
