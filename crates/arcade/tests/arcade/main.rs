//! The screens, as a player meets them: keys in, words, pixels and sound out.
#![cfg(test)]

mod bomberman;
mod cabinet;
mod contrast;
mod dropping;
mod keys;
mod layout;
mod levels;
mod loading;
mod pacman;
mod party_view;
mod pause;
mod screens;
mod simulation;
mod smoothness;
mod sound;
mod stillness;
mod studio;
mod support;
mod tomjerry;
