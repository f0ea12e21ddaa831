//! The screens, as a player meets them: keys in, words, pixels and sound out.
#![cfg(test)]

mod bomberman;
mod cabinet;
mod contrast;
mod keys;
mod layout;
mod levels;
mod loading;
mod pacman;
mod pause;
mod screens;
mod simulation;
mod sound;
mod stillness;
mod support;
mod tomjerry;
