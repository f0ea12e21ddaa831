//! Where the story's enemies may be, beat by beat.

use laberinto_rules::bomberman::Sight;

use super::fire::Fire;
use super::outlook::{MARGIN, Situation};
use crate::bomberman::roaming::{
    BLAST_TICK, EnemyModel, Ground, MAX_ENEMIES, Visit, unseen_ticks,
};

/// The forecast for all the enemies.
pub(super) struct EnemyForecast {
    /// For each beat and node, the chance of meeting an enemy there.
    pub(super) threat: Vec<Vec<f32>>,
    /// For each node, how many enemies are expected there when a bomb that is
    /// laid now goes off.
    pub(super) at_blast: Vec<f32>,
    /// How many enemies are expected to burn.
    pub(super) kills: f32,
}

impl EnemyForecast {
    /// Follows the enemies of `pressed` through `fire`.
    pub(super) fn new(pressed: &Sight, fire: &Fire, now: &Situation) -> Self {
        let zeros = vec![0.0; now.area.len()];
        let mut forecast = Self {
            threat: vec![zeros.clone(); now.beats.count + 1],
            at_blast: zeros,
            kills: 0.0,
        };
        let mut near: Vec<_> = now
            .sight
            .enemies
            .iter()
            .filter_map(|enemy| Some((now.area.node(enemy.body.cell)?, enemy)))
            .collect();
        near.sort_by_key(|&(node, _)| node);
        let freeze = pressed.round.freeze().left() as i32;
        let age = now.sight.age as i32;
        let ticks = -age..now.beats.tick(now.beats.count) + 1;
        for (node, enemy) in near.into_iter().take(MAX_ENEMIES) {
            let mut model = EnemyModel {
                kind: enemy.kind,
                stride: enemy.kind.stride(),
                area: now.area,
                ground: fire,
                unseen: unseen_ticks(age, freeze),
                wait: freeze,
                is_worst_case: false,
            };
            model.follow((&enemy.body, node), ticks.clone(), |visit| {
                forecast.add_threat(&visit, fire, now);
                forecast.add_prey(&visit);
            });
            if enemy.kind.pursues() {
                model.is_worst_case = true;
                model.follow((&enemy.body, node), ticks.clone(), |visit| {
                    forecast.add_threat(&visit, fire, now);
                });
            }
        }
        forecast
    }

    /// Records `visit` as a danger to the player.
    fn add_threat(&mut self, visit: &Visit, fire: &Fire, now: &Situation) {
        let (entry, exit) = (visit.ticks.start, visit.ticks.end);
        if !fire.burns(visit.node, entry, entry) {
            for beat in now.beats.during(entry - MARGIN, exit + MARGIN) {
                self.threat[beat][visit.node] += visit.chance;
            }
        }
    }

    /// Records `visit` as a kill, or as a chance of one.
    fn add_prey(&mut self, visit: &Visit) {
        if visit.burns {
            self.kills += visit.chance;
        } else if visit.ticks.contains(&BLAST_TICK) {
            self.at_blast[visit.node] += visit.chance;
        }
    }
}
