//! When to lay a bomb, kick one, or set one off.
//!
//! Each action has a price, for what it uses up. The bot takes an action only
//! if that improves the outlook by more than the price.

use laberinto_rules::board::Direction;
use laberinto_rules::bomberman::{Bomber, Terrain};
use laberinto_rules::{Button, Input};

use super::memory::Memory;
use super::outlook::Outlook;
use super::route::least_risk;
use super::scene::Scene;
use super::slope::Slope;
use super::wishes::Purpose;
use super::{chicks, key_for};
use crate::bomberman::area::HERE;
use crate::bomberman::costs::KILL;

/// What a hit on the boss is worth, and so is lighting all the beacons.
const HIT: f32 = 150.0;
/// What a soft wall is worth, for the tile that it may hide.
const ANY_WALL: f32 = 3.0;
/// What a wall is worth if it stands between the bot and its wishes.
const WALL_IN_THE_WAY: f32 = 10.0;
/// What it costs to burn a tile.
const BURNT_TILE: f32 = 12.0;
/// The price of the last spare bomb, anywhere but at the planned site.
const BOMB: f32 = 12.0;
/// The price of a bomb at the planned site.
const PLANNED_BOMB: f32 = 1.0;
/// The price of a bomb that only does good later. It is a reward.
const PREPARED_BOMB: f32 = -40.0;
/// The price of a bomb that is needed for a chain, or that may scare a chick.
const SAVED_BOMB: f32 = 45.0;
/// What a close friend adds to the price of a bomb. He may be laying one too.
const CLOSE_FRIEND: f32 = 6.0;
/// The price of a kick.
const KICK: f32 = 4.0;
/// The price of setting off a remote bomb. It is negative, because the bot
/// does nothing else until then.
const DETONATION: f32 = -100.0;
/// What it costs to make a friend run from a blast.
const DISTURBANCE: f32 = 6.0;
/// From how many cells away a friend may be put in danger.
const FRIEND_DISTANCE: i32 = 10;

/// The input of the best action and its outlook, if it is better than `idle`.
pub(super) fn best<'a>(
    scene: &'a Scene<'a>,
    idle: &Outlook,
    slope: &Slope,
    memory: &Memory,
) -> Option<(Input, Outlook<'a>)> {
    let actions = actions(scene, slope);
    if actions.is_empty() {
        return None;
    }
    // A bomb that has just missed an enemy from here would miss again.
    let kill = if memory.allows_site(scene.me.body.cell) { KILL } else { 0.0 };
    let gain =
        |outlook: &Outlook| gain(scene, outlook, slope) + kill * outlook.kills;
    let idle_gain = gain(idle);
    let own_risk = least_risk(scene.me, scene, idle);
    let (mut best, mut best_score) = (None, idle_gain - own_risk);
    for (input, price) in actions {
        let outlook = Outlook::after(input, scene);
        let mut score = gain(&outlook) - price;
        if score > idle_gain && slope.is_at_bomb_site() {
            score += memory.tolerated_risk();
        }
        // The searches are expensive, so each is made only if it can matter.
        if score > best_score {
            score -= least_risk(scene.me, scene, &outlook);
        }
        for friend in scene.friends() {
            if score > best_score {
                score -= harm(friend, scene, idle, &outlook);
            }
        }
        if score > best_score {
            (best, best_score) = (Some((input, outlook)), score);
        }
    }
    best
}

/// The inputs of the actions that are possible now, each with its price.
fn actions(scene: &Scene, slope: &Slope) -> Vec<(Input, f32)> {
    let Scene { me, round, seat, .. } = *scene;
    let mut actions = Vec::new();
    if scene.has_remote_bomb() {
        actions.push((Input::NONE.pressing(Button::Detonate), DETONATION));
    } else if round.next_bomb(seat).is_some() {
        actions.push((
            Input::NONE.pressing(Button::Bomb),
            bomb_price(scene, slope)
                + CLOSE_FRIEND * f32::from(scene.is_friend_close()),
        ));
    }
    for way in Direction::ALL {
        if let Some(next) = scene.area.next(HERE, way)
            && scene.terrain(next) == Terrain::Bomb
            && scene.can_kick(next)
            && me.body.along(way) + me.stride() >= 0
        {
            actions.push((Input::NONE.holding(key_for(way, me)), KICK));
        }
    }
    actions
}

/// The price of a bomb where the bot stands.
fn bomb_price(scene: &Scene, slope: &Slope) -> f32 {
    let here = scene.me.body.cell;
    match slope.nearest {
        Some(wish) if wish.purpose == Purpose::Prepare && wish.cell == here => {
            PREPARED_BOMB
        }
        _ if slope.is_at_bomb_site() => PLANNED_BOMB,
        Some(wish) if wish.is_manoeuvre_near(here) => SAVED_BOMB,
        _ if chicks::is_leading(scene) => SAVED_BOMB,
        _ => BOMB / scene.round.spare_bombs(scene.seat).min(3) as f32,
    }
}

/// What the bombs of `outlook` achieve, apart from killing enemies.
fn gain(scene: &Scene, outlook: &Outlook, slope: &Slope) -> f32 {
    let future = &outlook.future;
    let wall_worth = |wall| {
        let is_hedge = scene.field.is_hedge(scene.area.cell(wall));
        ANY_WALL * f32::from(!is_hedge && !scene.is_hard(wall))
            + WALL_IN_THE_WAY * f32::from(slope.is_in_the_way(wall))
    };
    let walls = scene.area.nodes().filter(|&node| future.hits(node));
    let tiles = future.end.field().pickups().len();
    walls.map(wall_worth).sum::<f32>()
        + BURNT_TILE * tiles as f32
        + HIT * (future.boss_hits as f32 - f32::from(future.lacks_beacons()))
}

/// How much worse `outlook` is for `friend` than the `idle` one.
fn harm(
    friend: &Bomber,
    scene: &Scene,
    idle: &Outlook,
    outlook: &Outlook,
) -> f32 {
    let cell = friend.body.cell;
    let is_near = cell.distance(scene.me.body.cell) <= FRIEND_DISTANCE;
    let Some(node) = scene.node(cell).filter(|_| is_near && friend.is_alive)
    else {
        return 0.0;
    };
    let is_hit = |outlook: &Outlook| outlook.future.fates[node].deadly != 0;
    let risk = least_risk(friend, scene, outlook);
    let added =
        if risk > 0.0 { risk - least_risk(friend, scene, idle) } else { 0.0 };
    added.max(0.0) + DISTURBANCE * f32::from(is_hit(outlook) && !is_hit(idle))
}
