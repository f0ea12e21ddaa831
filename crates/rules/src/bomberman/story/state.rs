//! Saves, restores and resamples a game of the story.

use std::sync::Arc;

use super::Story;
use crate::board::Grid;
use crate::bomberman::Field;
use crate::bomberman::legend::{DOOR, SOFT};
use crate::level::FLOOR;
use crate::{Random, Restorable, SavedState, StateError};

impl Restorable for Story {
    fn save(&self) -> Vec<u8> {
        SavedState::encode(self)
    }

    fn restore(saved: &SavedState) -> Result<Self, StateError> {
        saved.decode()
    }

    fn resample(&mut self, seed: u64) {
        self.random = Random::new(seed);
        let Self { source, round, random, ended_round, .. } = self;
        let do_doors_glint = round.glints().next().is_some();
        let field = &mut round.field;
        match source.level_board.as_mut().map(Arc::make_mut) {
            Some(board) => {
                field.redraw_level(board, do_doors_glint, random);
                field.hide_as_in(board);
            }
            None => shuffle_hidden(field, do_doors_glint, random),
        }
        round.enemies.iter_mut().for_each(|enemy| enemy.resample(random));
        if let Some(ended) = ended_round.as_mut().map(Arc::make_mut) {
            ended.field.hidden = ended.glints().map(|it| (it, DOOR)).collect();
            ended.enemies.iter_mut().for_each(|enemy| enemy.resample(random));
        }
    }
}

/// Moves all that the walls of a built-in stage still hide. A player knows what
/// that is, since the stage always has the same tiles.
fn shuffle_hidden(
    field: &mut Field,
    do_doors_glint: bool,
    random: &mut Random,
) {
    let symbol = |cell| if field.is_unopened(cell) { SOFT } else { FLOOR };
    let mut board = Grid::from_fn(field.size(), symbol);
    let mut tiles = Vec::new();
    for &(cell, symbol) in &field.hidden {
        match symbol {
            DOOR => board[cell] = DOOR,
            _ => tiles.push(symbol),
        }
    }
    if !do_doors_glint {
        field.move_door(&mut board, random);
    }
    tiles.sort_unstable();
    field.deal(&mut board, tiles, random);
    field.hide_as_in(&board);
}
