//! The rules, as a player meets them: a drawn board, a few keys, the result.
#![cfg(test)]

mod adventure;
mod allocation;
mod battle;
mod bomberman;
mod generate;
mod level;
mod long_games;
mod mazes;
mod pacman;
mod replay;
mod resampling;
mod support;
mod tomjerry;
