//! Kicks, punches and lines of bombs.
//!
//! A kick or a punch is a *push*. The bot tries each push that it could give
//! from its cell, and forecasts the result as it does for a bomb. It pushes to
//! get out of a trap, or to attack. A strong bot also goes to stand behind a
//! bomb that it could push at a rival, and waits there while that is safe.

use laberinto_rules::board::{Cell, Direction};
use laberinto_rules::bomberman::{Bomb, Bomber, Floor, Motion, Terrain};
use laberinto_rules::{Button, Input};

use super::patch::Patch;
use super::plan::{Action, Plan};
use super::scene::Scene;
use super::threat::{self, Threat};

/// How far the bot walks to push a bomb at a rival, in steps.
pub(super) const MAX_APPROACH: i32 = 2;
/// A push is worth that walk if the bomb ends this near to a rival, in cells.
const TARGET_DISTANCE: i32 = 3;

/// Whether `bomber` kicks a bomb on that `floor` when he walks into it.
pub(super) fn can_kick(floor: Floor, bomber: &Bomber) -> bool {
    bomber.kit.kick || floor == Floor::Ice
}

/// Whether the detonate button would punch a bomb now.
pub(super) fn would_punch(scene: &Scene) -> bool {
    let field = scene.field();
    let ahead = field.size().step(scene.here(), scene.me.facing());
    scene.me.kit.punch && field.terrain()[ahead] == Terrain::Bomb
}

/// The cells beside a bomb that the bot could push from there.
pub(super) fn spots_to_push_from(scene: &Scene) -> Patch {
    let bombs = scene.field().bombs().iter();
    let spots = bombs.flat_map(|&bomb| approaches(scene, bomb));
    scene.window.patch(spots.map(|(spot, _)| spot))
}

/// The cells close by from which a push would take a bomb near to a rival.
pub(super) fn spots_to_shoot_from(scene: &Scene) -> Patch {
    let is_close = |bomb: &&Bomb| {
        bomb.slide.is_none() && scene.distance(bomb.cell) <= MAX_APPROACH + 1
    };
    let is_on_target = |&(_, motion): &(Cell, Motion)| {
        let threat = Threat::moving(scene, motion, scene.round.bombers());
        threat.is_some_and(|Threat { bomb, .. }| {
            let mut rivals = scene.rivals_within(i32::MAX);
            rivals.any(|(_, it)| {
                it.body.cell.distance(bomb.cell) <= TARGET_DISTANCE
            })
        })
    };
    let bombs = scene.field().bombs().iter().filter(is_close);
    let spots = bombs
        .filter_map(|bomb| threat::notice(scene, bomb))
        .flat_map(|bomb| approaches(scene, bomb));
    scene.window.patch(spots.filter(is_on_target).map(|(spot, _)| spot))
}

/// Each cell of floor from which the bot could push `bomb`, with that push.
fn approaches(
    scene: &Scene,
    bomb: Bomb,
) -> impl Iterator<Item = (Cell, Motion)> {
    let (field, size) = (scene.field(), scene.field().size());
    Direction::ALL.into_iter().filter_map(move |way| {
        let spot = size.step(bomb.cell, way.opposite());
        let has_room = field.is_bare(size.step(bomb.cell, way));
        if !scene.window.has(&scene.floor, spot) {
            None
        } else if has_room && can_kick(field.floor(bomb.cell), scene.me) {
            Some((spot, Motion::Kicked(bomb, way)))
        } else {
            scene.me.kit.punch.then_some((spot, Motion::Punched(bomb, way)))
        }
    })
}

/// The plan of each push that the bot can give now.
pub(super) fn pushing(scene: &Scene, known: &[Threat]) -> Vec<Plan> {
    let plan = |(action, motion): (Action, Motion)| {
        let threats = after_push(scene, known, motion);
        Plan::new(scene, action, threats, Some(motion.bomb().cell))
    };
    pushes(scene, scene.me).into_iter().map(plan).collect()
}

/// The plan of each line of bombs that the bot can lay towards a rival.
pub(super) fn lines(scene: &Scene, known: &[Threat]) -> Vec<Plan> {
    let first = scene.round.next_bomb(scene.seat);
    let Some(first) = first.filter(|_| scene.me.kit.line) else {
        return Vec::new();
    };
    let plan = |way| {
        let bombers = scene.round.bombers();
        let ahead = scene.field().free_cells_from(first.cell, way, bombers);
        let cells = [first.cell].into_iter().chain(ahead);
        let bomb_on = |cell| {
            let mut bomb = first;
            bomb.cell = cell;
            bomb
        };
        let spare = scene.round.spare_bombs(scene.seat);
        let bombs: Vec<Bomb> = cells.take(spare).map(bomb_on).collect();
        let is_near = |(_, rival): (usize, &Bomber)| {
            let gap = |bomb: &Bomb| bomb.cell.distance(rival.body.cell);
            bombs[1..].iter().any(|bomb| gap(bomb) <= bomb.range as i32)
        };
        let action = Action {
            turn: Some(way),
            follow_up: Some(Button::Bomb),
            ..Action::press(Button::Bomb)
        };
        let has_target = scene.rivals_within(i32::MAX).any(is_near);
        let is_on_fire = |bomb: &Bomb| scene.field().is_burning(bomb.cell);
        let is_useful = has_target && !bombs.iter().any(is_on_fire);
        is_useful.then(|| Plan::laying(scene, known, action, &bombs))?
    };
    Direction::ALL.into_iter().filter_map(plan).collect()
}

/// The pushes that `bomber` can give from his cell, each with its keys.
pub(super) fn pushes(scene: &Scene, bomber: &Bomber) -> Vec<(Action, Motion)> {
    let (field, mut pushes) = (scene.field(), Vec::new());
    for way in Direction::ALL {
        let cell = field.size().step(bomber.body.cell, way);
        if field.terrain()[cell] != Terrain::Bomb || bomber.stun.is_running() {
            continue;
        }
        let bomb = field.bombs().iter().find(|bomb| bomb.cell == cell);
        let Some(bomb) = bomb.and_then(|bomb| threat::notice(scene, bomb))
        else {
            continue;
        };
        let turn =
            Action { input: Input::NONE, turn: Some(way), follow_up: None };
        let kick = Motion::Kicked(bomb, way);
        let mut room = field.free_cells_from(cell, way, scene.round.bombers());
        let kicks =
            can_kick(field.floor(cell), bomber) && room.next().is_some();
        if kicks {
            pushes.push((turn, kick));
        }
        let punch = Motion::Punched(bomb, way);
        if bomber.kit.punch && bomber.facing() == way {
            pushes.push((Action::press(Button::Detonate), punch));
        } else if bomber.kit.punch && !kicks {
            // Turning to a bomb that he can kick would kick it away.
            let follow_up = Some(Button::Detonate);
            pushes.push((Action { follow_up, ..turn }, punch));
        }
    }
    pushes
}

/// `threats` after the push of `motion`.
pub(super) fn after_push(
    scene: &Scene,
    threats: &[Threat],
    motion: Motion,
) -> Vec<Threat> {
    let mut threats = threats.to_vec();
    threats.retain(|threat| threat.origin != motion.bomb().cell);
    threat::add(scene, &mut threats, motion);
    threats
}
