//! The contract of a bot, and a way to slow any bot down.

use std::collections::VecDeque;

use laberinto_rules::{Game, Imagine, Input};

/// What a bot of type `B` is shown.
pub type SightOf<B> = <<B as Bot>::Game as Game>::Sight;

/// A program that plays a game as a person does: it sees what is on screen, and
/// answers with the same keys.
pub trait Bot {
    /// The game, and mode, that it plays.
    type Game: Game;

    /// The input for the next tick. It is asked once for every tick, in order,
    /// through deaths and stages alike.
    fn choose(&mut self, sight: &SightOf<Self>) -> Input;
}

/// A bot that sees the game late, as a person's eyes and hands do.
///
/// Like a person, it knows what it has pressed meanwhile, and so where that has
/// taken it. What it does not know is what everything else has done since.
pub struct Late<B: Bot> {
    /// The bot that chooses the inputs.
    bot: B,
    /// How many ticks late it sees.
    delay: usize,
    /// The sights still on their way, oldest first, each with the input that
    /// was given at the time.
    past: VecDeque<(SightOf<B>, Input)>,
}

impl<B: Bot> Late<B> {
    /// `bot`, seeing everything `delay` ticks late. 15 ticks are 250 ms.
    pub fn new(bot: B, delay: usize) -> Self {
        Self { bot, delay, past: VecDeque::new() }
    }
}

impl<B: Bot> Bot for Late<B> {
    type Game = B::Game;

    fn choose(&mut self, sight: &SightOf<B>) -> Input {
        let mut belief =
            self.past.front().map_or(sight, |seen| &seen.0).clone();
        for &(_, input) in &self.past {
            belief.imagine(input);
        }
        let input = self.bot.choose(&belief);
        self.past.push_back((sight.clone(), input));
        if self.past.len() > self.delay {
            self.past.pop_front();
        }
        input
    }
}
