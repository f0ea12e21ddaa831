//! Which action the bot takes before its next move.
//!
//! It tries them in order: setting off a remote bomb, a trick, and laying a
//! bomb. It takes the first whose plan is useful, safe enough, and harmless to
//! its team. Usually there is none, and it only moves.

use laberinto_rules::Button;
use laberinto_rules::bomberman::Bomber;

use super::fear::Safety;
use super::plan::{Action, Plan};
use super::scene::Scene;
use super::threat::{self, Threat};
use super::{BattleBot, goals, tricks};
use crate::bomberman::cooldowns::UNSAFE_SITE_COOLDOWN;

/// A rival within this many cells is worth a bomb, even out of the bomb's line.
const NEAR: i32 = 2;
/// A line uses up all its bombs, so it is this many times rarer than a push.
const LINE_RARITY: u32 = 4;

impl BattleBot {
    /// The first action that is worth doing, or else the plan to do nothing.
    pub(super) fn best_plan(&mut self, scene: &Scene) -> Plan {
        let known = threat::known(scene);
        let idle = Plan::idle(scene, &known);
        let is_clear = |plan: &Plan| {
            !scene.window.has(&plan.forecast.threatened, scene.here())
                && plan.harm(scene, &idle).spares_team()
        };
        Plan::detonating(scene, &known)
            .filter(is_clear)
            .or_else(|| self.trick(scene, &known, &idle))
            .or_else(|| self.bombing(scene, &known, &idle))
            .unwrap_or(idle)
    }

    /// The plan of a kick, a punch or a line that saves the bot or attacks.
    fn trick(
        &mut self,
        scene: &Scene,
        known: &[Threat],
        idle: &Plan,
    ) -> Option<Plan> {
        let mut plans = tricks::pushing(scene, known);
        plans.extend(tricks::lines(scene, known));
        plans.retain(|plan| {
            plan.safety > Safety::Doomed && plan.harm(scene, idle).spares_team()
        });
        if idle.safety == Safety::Doomed {
            let plans = plans.into_iter().map(|plan| plan.wary(scene));
            let best = plans.max_by_key(|plan| plan.safety)?;
            return self.roll(scene.style.push_to_escape).then_some(best);
        }
        let as_attack = |plan: Plan| {
            let harm = plan.harm(scene, idle);
            let traps = scene.style.sets_traps && harm.traps_rival();
            let aims = harm.aims_at_rival();
            let plan = (traps || aims).then(|| plan.wary(scene))?;
            let is_trap = traps && plan.may_trap(scene);
            let is_shot = aims && plan.safety == Safety::Safe;
            (is_trap || is_shot).then_some((is_trap, plan))
        };
        let (is_trap, best) = plans
            .into_iter()
            .filter_map(as_attack)
            .max_by_key(|(is_trap, plan)| (*is_trap, plan.safety))?;
        let is_line = best.action.input.presses(Button::Bomb);
        let rarity = if is_line { LINE_RARITY } else { 1 };
        (is_trap || self.roll(scene.style.aggression / rarity)).then_some(best)
    }

    /// The plan of laying a bomb here, if that is useful and safe enough.
    fn bombing(
        &mut self,
        scene: &Scene,
        known: &[Threat],
        idle: &Plan,
    ) -> Option<Plan> {
        let bomb = scene.round.next_bomb(scene.seat)?;
        let sites = goals::bomb_sites(scene, idle, self.avoided(scene));
        let digs = scene.window.has(&sites, bomb.cell);
        let reach = idle.forecast.reach(scene, &bomb);
        let is_target = |(_, rival): (usize, &Bomber)| {
            scene.distance(rival.body.cell) <= NEAR
                || scene.window.has(&reach, rival.body.cell)
        };
        let has_target = scene.rivals_within(i32::MAX).any(is_target);
        if !digs && !has_target {
            return None;
        }
        let wants_bomb = digs || self.roll(scene.style.aggression);

        let action = Action::press(Button::Bomb);
        let plan = Plan::laying(scene, known, action, &[bomb])
            .map(|plan| plan.wary(scene))
            .filter(|plan| {
                wants_bomb && plan.safety == Safety::Safe
                    || plan.may_trap(scene) && plan.is_trap(scene, idle)
            })
            .filter(|plan| plan.harm(scene, idle).spares_team());
        if digs && plan.is_none() {
            self.cooldowns.add(bomb.cell, UNSAFE_SITE_COOLDOWN);
        }
        plan
    }
}
