//! How the bomber and his enemies look.

use laberinto_media::picture::{Sprite, Style, palette};
use laberinto_rules::Timer;
use laberinto_rules::board::{Body, CELL};
use laberinto_rules::bomberman::{
    ActivityKind, Bomb, Enemy, Field, Round, Terrain, Wall,
};

use super::field::SIDE;
use super::{ART, bombs};
use crate::scene::{BoardCanvas, Lag, Pose, Role, arc_height, facing};

/// A freeze or a shield flickers when it has this many ticks left.
pub(super) const FADING_TICKS: u32 = 120;
/// How far the bomber moves in one frame of his walk.
pub(super) const PACE: u32 = CELL as u32 * 2 / 5;
/// How far an enemy moves in one frame of its walk.
const ENEMY_PACE: u32 = CELL as u32 / 4;
/// How high an enemy hops, in points.
const HOP_HEIGHT: i32 = 20;
/// How long the bomber stands still before he turns to face the player.
const IDLE_DELAY_TICKS: u32 = 150;

/// Draws the bomber, the bombs and the enemies, from back to front. A bomb that
/// the bomber stands on is drawn in front of him, or he would hide it.
pub(super) fn draw(
    board: &mut BoardCanvas,
    round: &Round,
    pose: Pose,
    clock: u32,
) {
    let bodies = round.enemies().iter().map(|enemy| &enemy.body);
    dim_crossed_walls(board, round.field(), bodies.chain([round.bomber()]));
    let (in_front, others): (Vec<&Bomb>, Vec<&Bomb>) =
        round.field().bombs().iter().partition(|bomb| {
            matches!(pose, Pose::Playing(_))
                && bombs::is_in_front(board, bomb, round.bomber())
        });
    for bomb in others {
        bombs::draw(board, bomb, clock);
    }
    let mut enemies: Vec<&Enemy> = round.enemies().iter().collect();
    enemies.sort_by_key(|enemy| enemy.body.position().1);
    let behind = match pose {
        Pose::Playing(_) => enemies.partition_point(|enemy| {
            enemy.body.position().1 <= round.bomber().position().1
        }),
        _ => enemies.len(),
    };
    for enemy in &enemies[..behind] {
        draw_enemy(board, enemy, round.freeze(), clock);
    }
    let is_shielded =
        round.is_bonus() || is_effect_visible(board, round.shield());
    let bomber = ("bomber", Role::Player, &board.lag.body(round.bomber()));
    draw_bomber(board, bomber, pose, is_shielded, clock);
    for bomb in in_front {
        bombs::draw(board, bomb, clock);
    }
    for enemy in &enemies[behind..] {
        draw_enemy(board, enemy, round.freeze(), clock);
    }
}

/// Draws a bomber exactly where `body` is, with the sprites called `name`, and
/// in his shield if he has one. Returns the sprite of his pose.
pub(super) fn draw_bomber(
    board: &mut BoardCanvas,
    (name, role, body): (&str, Role, &Body),
    pose: Pose,
    is_shielded: bool,
    clock: u32,
) -> &'static Sprite {
    let sprite = pose.sprite(&ART, name, body, (PACE, IDLE_DELAY_TICKS), clock);
    let point = board.camera.point(body);
    board.standing_actor_as(role, sprite, point, Style::PLAIN);
    if is_shielded {
        board.standing_actor(
            ART.looped("shield", clock / 6),
            (point.0, point.1 + 2),
            Style::PLAIN,
        );
    }
    sprite
}

/// Draws an enemy, in a block of ice while the `freeze` runs.
pub(super) fn draw_enemy(
    board: &mut BoardCanvas,
    enemy: &Enemy,
    freeze: Timer,
    clock: u32,
) {
    let (name, point) = (enemy.kind.name(), board.point(&enemy.body));
    let sprite = match (enemy.activity, enemy.body.heading) {
        // Use the front view: a coin frozen edge-on would be hard to see.
        _ if freeze.is_running() => ART.still(&format!("{name}.idle")),
        (Some(activity), _) => ART.looped(
            activity_sprite(activity.kind),
            board.camera.decoration_clock(clock) / 8,
        ),
        (None, Some(way)) => ART.looped(
            &format!("{name}.{}", facing(way)),
            enemy.body.travelled / ENEMY_PACE,
        ),
        (None, None) => ART.looped(&format!("{name}.idle"), clock / 10),
    };
    let height = hop_height(enemy, freeze, &board.lag);
    if height > 0 {
        let shadow = Style::PLAIN.faded(150);
        board.actor(ART.still("landing"), (point.0, point.1 + 4), shadow);
    }
    // Under the top edge, a part of it would show at the bottom.
    let point = (point.0, point.1 - height.min((point.1 - 16).max(0)));
    if is_effect_visible(board, freeze) {
        let ice = ART.still("ice");
        board.outline_standing(Role::Danger, ice, point);
        let frosted = Style::PLAIN.tinted(palette::ICE, 90);
        board.standing_actor(sprite, point, frosted);
        board.standing_actor(ice, point, Style::PLAIN);
    } else {
        board.standing_actor_as(Role::Danger, sprite, point, Style::PLAIN);
    }
}

/// The name of the sprite of the enemy that is busy with this `activity`.
fn activity_sprite(activity: ActivityKind) -> &'static str {
    match activity {
        ActivityKind::Chewing => "caterpillar.chewing",
        ActivityKind::Crouching => "locust.crouching",
        ActivityKind::Hopping => "locust.hopping",
        _ => "imp.laying",
    }
}

/// How far above the floor `enemy` is, in points. A `freeze` holds it there.
fn hop_height(enemy: &Enemy, freeze: Timer, lag: &Lag) -> i32 {
    let ticks = ActivityKind::Hopping.duration().left();
    let hop = enemy.activity.filter(|it| it.kind == ActivityKind::Hopping);
    let Some(hop) = hop else { return 0 };
    let age = ticks.saturating_sub(hop.time.left());
    let path = |age| (0, arc_height(HOP_HEIGHT, age, ticks));
    if freeze.is_running() { path(age).1 } else { lag.after_steps(age, path).1 }
}

/// Darkens each wall that a body is crossing, so that the body shows against
/// it. The deeper the body is, the darker the wall.
pub(super) fn dim_crossed_walls<'a>(
    board: &mut BoardCanvas,
    field: &Field,
    bodies: impl Iterator<Item = &'a Body>,
) {
    let camera = board.camera;
    let points: Vec<_> = bodies.map(|body| board.point(body)).collect();
    let can_be_crossed = |&cell: &_| {
        matches!(
            field.terrain()[cell],
            Terrain::Wall(Wall::Soft | Wall::Steel(_))
        )
    };
    for cell in camera.cells().filter(can_be_crossed) {
        let (x, y) = camera.middle(cell);
        let gaps = points.iter().map(|at| (at.0 - x).abs() + (at.1 - y).abs());
        let depth = SIDE - gaps.fold(SIDE, i32::min);
        if depth > 0 {
            let opacity = (depth * 10).min(150) as u8;
            board.shade(camera.square(cell), palette::PLUM, opacity);
        }
    }
}

/// Whether to draw an effect that has `time` left, which flickers at its end.
pub(super) fn is_effect_visible(board: &BoardCanvas, time: Timer) -> bool {
    time.left() > FADING_TICKS
        || time.is_running() && board.camera.blink(time.left())
}
