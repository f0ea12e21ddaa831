//! Saves, restores and resamples an adventure.

use std::sync::Arc;

use super::{Adventure, Round};
use crate::bomberman::legend::DOOR;
use crate::{Random, Restorable, SavedState, StateError};

impl Restorable for Adventure {
    fn save(&self) -> Vec<u8> {
        SavedState::encode(self)
    }

    fn restore(saved: &SavedState) -> Result<Self, StateError> {
        saved.decode()
    }

    fn resample(&mut self, seed: u64) {
        self.random = Random::new(seed);
        let Self { round, random, is_level_file, ended_round, .. } = self;
        let do_doors_glint = round.glints().next().is_some();
        let Round { stage, field, .. } = round;
        Arc::make_mut(stage).resample(
            field,
            *is_level_file,
            do_doors_glint,
            random,
        );
        round.resample_enemies(random);
        if let Some(ended) = ended_round.as_mut().map(Arc::make_mut) {
            ended.field.hidden = ended.glints().map(|it| (it, DOOR)).collect();
            ended.resample_enemies(random);
            if ended.stage() == round.stage() {
                ended.stage = Arc::clone(&round.stage);
            }
        }
    }
}

impl Round {
    /// Draws again the plans of the enemies and of the boss, and the enemy
    /// behind each mark. That is one that the boss calls, or that of a den on
    /// the mark's cell.
    fn resample_enemies(&mut self, random: &mut Random) {
        self.enemies.iter_mut().for_each(|enemy| enemy.resample(random));
        if let Some(boss) = &mut self.boss {
            boss.resample(self.bombers.len(), random);
        }
        for mark in self.marks.iter_mut().filter(|it| it.enemy.is_some()) {
            let minions = self.boss.iter().flat_map(|it| it.kind.minions());
            let dens = self.stage.dens.iter().filter(|den| den.0 == mark.cell);
            mark.enemy = random.pick(minions.chain(dens.map(|den| den.1)));
        }
    }
}
