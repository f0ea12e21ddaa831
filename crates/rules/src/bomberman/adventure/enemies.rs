//! The enemies as a whole: how they come, move and die.

use super::{Event, Goal, Mark, MarkKind, Round};
use crate::bomberman::{self, ENEMY_OWNER, Enemy, Flame, Kind, Skill};
use crate::{Random, Timer};

/// For how many ticks a mark announces an enemy that comes back.
const SPAWN_TICKS: u32 = 120;
/// What each kill takes off the time that the players must survive.
const TIME_PER_KILL: Timer = Timer::seconds(2);

impl Round {
    /// The living enemies, apart from the boss.
    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies
    }

    /// How far an enemy of this `kind` walks in a tick at this difficulty,
    /// where a cell is [`CELL`](crate::board::CELL).
    pub fn enemy_stride(&self, kind: Kind) -> i32 {
        let percent = self.difficulty.tuning().enemy_speed;
        kind.traits().speed.scaled(percent).stride()
    }

    /// Moves every enemy, unless they are frozen. Each reacts only to the
    /// bomber who is nearest to it.
    pub(super) fn move_enemies(
        &mut self,
        random: &mut Random,
        events: &mut Vec<Event>,
    ) {
        if self.freeze.is_running() {
            return;
        }
        let percent = self.difficulty.tuning().enemy_speed;
        for index in 0..self.enemies.len() {
            let player = self.nearest_bomber(self.enemies[index].body.cell);
            let enemy = &mut self.enemies[index];
            let event = enemy.walk(&mut self.field, player, percent, random);
            events.extend(event.map(Event::Field));
        }
    }

    /// Kills the enemies that stand in a player's flames.
    pub(super) fn burn_enemies(&mut self, events: &mut Vec<Event>) {
        let mut index = 0;
        while let Some(enemy) = self.enemies.get(index) {
            let kills = |flame: &&Flame| {
                flame.cell == enemy.body.cell
                    && is_from_a_player(flame)
                    && Some(flame.explosion) > enemy.parent
            };
            match self.field.flames().iter().rfind(kills) {
                Some(flame) => self.kill(index, flame.explosion, events),
                None => index += 1,
            }
        }
    }

    /// Lets `explosion` kill the enemy at `index`.
    fn kill(&mut self, index: usize, explosion: u32, events: &mut Vec<Event>) {
        let Enemy { kind, body, is_minion, .. } = self.enemies.remove(index);
        events.push(Event::Field(bomberman::Event::Killed(body, kind)));
        if !is_minion {
            self.score_kill(body.cell, kind.points(), explosion, events);
        }
        if self.goals.contains(&Goal::Survive) {
            let left = self.clock.left().saturating_sub(TIME_PER_KILL.left());
            self.clock = Timer::ticks(left);
        }
        if let Some(Skill::Leaves(kind, count)) = kind.skill() {
            for _ in 0..count {
                let mut enemy = Enemy::released(kind, body.cell, explosion);
                enemy.is_minion = is_minion;
                self.add_enemy(enemy, events);
            }
        }
    }

    /// Turns each spawn mark that is due into an enemy.
    pub(super) fn spawn_enemies(&mut self, events: &mut Vec<Event>) {
        let is_due =
            |mark: &Mark| mark.enemy.is_some() && !mark.delay.is_running();
        while let Some(index) = self.marks.iter().position(is_due) {
            let Mark { cell, enemy, .. } = self.marks.remove(index);
            let Some(kind) = enemy else { continue };
            let mut enemy = Enemy::new(kind, cell);
            enemy.is_minion = self.boss.is_some();
            self.add_enemy(enemy, events);
        }
    }

    /// While the players must survive, announces a new enemy on one of the
    /// dens whenever there are fewer than at the start.
    pub(super) fn refill_enemies(&mut self, random: &mut Random) {
        let dens = &self.stage.dens;
        if self.goals.contains(&Goal::Survive)
            && self.enemies_and_spawns() < dens.len()
            && let Some(&(cell, kind)) = random.pick(dens.iter())
        {
            self.marks.push(Mark::spawn(cell, kind, SPAWN_TICKS));
        }
    }

    /// How many enemies are alive or announced.
    pub(super) fn enemies_and_spawns(&self) -> usize {
        let is_spawn = |mark: &&Mark| mark.kind == MarkKind::Spawn;
        self.enemies.len() + self.marks.iter().filter(is_spawn).count()
    }

    /// Puts `enemy` on the board.
    fn add_enemy(&mut self, enemy: Enemy, events: &mut Vec<Event>) {
        let came = bomberman::Event::EnemyCame(enemy.body.cell, enemy.kind);
        events.push(Event::Field(came));
        self.enemies.push(enemy);
    }
}

/// Whether a player's bomb made `flame`. No other flame hurts an enemy.
pub(super) const fn is_from_a_player(flame: &Flame) -> bool {
    flame.owners & !(1 << ENEMY_OWNER) != 0
}
