//! When to lay a bomb, set one off, or use a capsule.
//!
//! Each press has a price, for what it uses up. The bot makes a press only if
//! that improves the outlook by more than the price.

use laberinto_rules::bomberman::{Capsule, Sight};
use laberinto_rules::{Button, Input, Timer};

use super::goals::Goals;
use super::outlook::{Outlook, Situation};
use super::{can_lay_bomb, has_remote_bomb, route, spare_bombs};
use crate::bomberman::area::HERE;
use crate::bomberman::costs::KILL;

/// What it costs to hit the door or a tile, and so let more enemies out.
const MISTAKE: f32 = 2000.0;
/// The price of the last spare bomb, anywhere but at the planned site.
const BOMB: f32 = 12.0;
/// The price of a bomb at the planned site.
const PLANNED_BOMB: f32 = 0.5;
/// What a mega bomb adds to the price of a bomb.
const MEGA: f32 = 12.0;
/// The price of setting off a remote bomb early. It is negative, because
/// that saves time.
const DETONATION: f32 = -2.0;
/// The price of the last freeze or shield.
const CAPSULE: f32 = 200.0;
/// With less time than this left, capsules are used to hunt with.
const HUNT_TIME: Timer = Timer::seconds(45);

/// The outlook after the best press, if any is better than the `idle` one.
pub(super) fn best(
    now: &Situation,
    idle: &Outlook,
    goals: &Goals,
) -> Option<Outlook> {
    let risk = route::least_risk(now, idle);
    let mut best = (gain(now, idle, goals) - risk, None);
    let presses = bomb_presses(now.sight, goals).into_iter();
    for (input, price) in presses.chain(capsule_presses(now.sight, risk)) {
        let outlook = Outlook::after(input, now);
        let score = gain(now, &outlook, goals)
            - price
            - route::least_risk(now, &outlook);
        if score > best.0 {
            best = (score, Some(outlook));
        }
    }
    best.1
}

/// What the bombs of `outlook` achieve.
fn gain(now: &Situation, outlook: &Outlook, goals: &Goals) -> f32 {
    let walls = now.area.nodes().filter(|&node| outlook.fire.hits(node));
    walls.map(|wall| goals.wall_worth(wall, HERE, now)).sum::<f32>()
        + KILL * outlook.enemies.kills
        - MISTAKE * outlook.fire.mistakes as f32
}

/// The ways to lay a bomb or set one off, each with its price.
fn bomb_presses(sight: &Sight, goals: &Goals) -> Vec<(Input, f32)> {
    let mut presses = Vec::new();
    let mut bomb = Input::NONE.pressing(Button::Bomb);
    if has_remote_bomb(sight) {
        presses.push((Input::NONE.pressing(Button::Detonate), DETONATION));
    } else if sight.kit.held(Capsule::Detonator) > 0 && !sight.round.is_bonus()
    {
        bomb = bomb.pressing(Button::Detonator);
    }
    if can_lay_bomb(sight) {
        let price = if goals.is_at_bomb_site() {
            PLANNED_BOMB
        } else {
            BOMB / spare_bombs(sight).min(4) as f32
        };
        presses.push((bomb, price));
        if sight.kit.held(Capsule::Mega) > 0 {
            presses.push((bomb.pressing(Button::Mega), price + MEGA));
        }
    }
    presses
}

/// The capsules that may be worth using against `risk`, each with its price.
fn capsule_presses(
    sight: &Sight,
    risk: f32,
) -> impl Iterator<Item = (Input, f32)> {
    let round = &sight.round;
    let is_calm = !round.freeze().is_running() && !round.shield().is_running();
    let must_hunt = is_calm
        && round.clock().left() < HUNT_TIME.left()
        && !round.is_bonus()
        && !sight.enemies.is_empty();
    [Capsule::Freeze, Capsule::Shield].into_iter().filter_map(move |capsule| {
        let held = sight.kit.held(capsule);
        let price =
            if must_hunt { -1.0 } else { CAPSULE / held.clamp(1, 3) as f32 };
        (held > 0 && price < risk)
            .then_some((Input::NONE.pressing(capsule.button()), price))
    })
}
