//! Kicks, punches and lines of bombs.
//!
//! A kick or a punch is a *push*. The bot tries each push that it could give
//! from its cell, and forecasts the result as it does for a bomb. It pushes to
//! get out of a trap, or to attack. A wary bot also tries its rivals' pushes,
//! and keeps to the moves that would survive them.

use laberinto_rules::board::Direction;
use laberinto_rules::bomberman::{Bomb, Bomber, Floor, Motion, Terrain};
use laberinto_rules::{Button, Input};

use super::forecast::Forecast;
use super::patch::Patch;
use super::plan::{Action, Plan, dooms};
use super::scene::Scene;
use super::threat::{self, Threat};

/// The ticks that a rival is thought to need to react to a push.
const RIVALS_REACTION: u32 = 10;
/// The pushes of rivals who are farther off than this are not feared.
const PUSH_RANGE: i32 = 10;

/// An attack with a trick.
pub(super) struct Attack {
    /// What the bot does, and how safe it is afterwards.
    pub(super) plan: Plan,
    /// Whether it leaves a rival no way out. If not, it only aims at one.
    pub(super) is_trap: bool,
}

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
    let (field, me) = (scene.field(), scene.me);
    let mut spots = Patch::default();
    for bomb in field.bombs() {
        for way in Direction::ALL {
            let has_room = field.is_bare(field.size().step(bomb.cell, way));
            if me.kit.punch || has_room && can_kick(field.floor(bomb.cell), me)
            {
                let spot = field.size().step(bomb.cell, way.opposite());
                scene.window.add(&mut spots, spot);
            }
        }
    }
    spots
}

/// The plan of each push that the bot can give now.
pub(super) fn pushing(scene: &Scene, known: &[Threat]) -> Vec<Plan> {
    let plan = |(action, motion): (Action, Motion)| {
        let (threats, origin) = after_push(scene, known, motion);
        Plan::new(scene, action, threats, Some(origin.cell))
    };
    pushes(scene, scene.me).into_iter().map(plan).collect()
}

/// For each push that a rival can give now, the `threats` after it.
pub(super) fn feared_pushes(
    scene: &Scene,
    threats: &[Threat],
) -> Vec<Vec<Threat>> {
    scene
        .rivals_within(PUSH_RANGE)
        .flat_map(|(_, rival)| pushes(scene, rival))
        .map(|(_, motion)| after_push(scene, threats, motion).0)
        .collect()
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
        let is_wise = has_target && !bombs.iter().any(is_on_fire);
        is_wise.then(|| Plan::laying(scene, known, action, &bombs))?
    };
    Direction::ALL.into_iter().filter_map(plan).collect()
}

/// What `plan` is worth as an attack, compared with staying `idle`. It is
/// `None` if it endangers no rival.
pub(super) fn attack(scene: &Scene, plan: Plan, idle: &Plan) -> Option<Attack> {
    let forecasts = [&idle.forecast, &plan.forecast];
    let is_trap = traps(scene, forecasts);
    (is_trap || aims(scene, forecasts)).then_some(Attack { plan, is_trap })
}

/// Whether an action dooms a rival, given the forecasts before and after it.
pub(super) fn traps(scene: &Scene, forecasts: [&Forecast; 2]) -> bool {
    scene.rivals_within(i32::MAX).any(|(_, rival)| {
        scene.window.has(&forecasts[1].threatened, rival.body.cell)
            && dooms(scene, rival, RIVALS_REACTION, forecasts)
    })
}

/// Whether an action brings a blast or a falling bomb to a rival's cell, given
/// the forecasts before and after it.
pub(super) fn aims(scene: &Scene, [before, after]: [&Forecast; 2]) -> bool {
    let new = after.threatened - before.threatened;
    scene.rivals_within(i32::MAX).any(|(_, rival)| {
        scene.window.has(&new, rival.body.cell)
            || after.stuns(rival) && !before.stuns(rival)
    })
}

/// The pushes that `bomber` can give from his cell, each with its keys.
fn pushes(scene: &Scene, bomber: &Bomber) -> Vec<(Action, Motion)> {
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

/// `threats` after the push of `motion`, and the bomb as it lay before.
fn after_push(
    scene: &Scene,
    threats: &[Threat],
    motion: Motion,
) -> (Vec<Threat>, Bomb) {
    let (mut threats, bomb) = (threats.to_vec(), motion.bomb());
    threats.retain(|threat| threat.origin != bomb.cell);
    threat::add(scene, &mut threats, motion);
    (threats, bomb)
}
