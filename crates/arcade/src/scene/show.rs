//! A view's own time: the interludes that keep the rules waiting, and the
//! sounds and effects on their way.

use std::collections::{HashMap, VecDeque};

use super::effects::Effects;
use crate::speaker::Cue;

/// A press skips nothing in an interlude's first ticks: it was meant for the
/// game that has just stopped.
const TOO_SOON_TO_SKIP: u32 = 12;

/// A while in which a view shows something of its own, an `A`, and the rules
/// wait.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Interlude<A> {
    /// What is shown.
    act: A,
    /// For how long.
    pub(crate) ticks: u32,
    /// What sounds as it begins.
    cue: Option<Cue>,
    /// Whether a press ends it.
    skippable: bool,
}

impl<A: Copy> Interlude<A> {
    /// Silent, and not to be skipped.
    pub(crate) const fn new(act: A, ticks: u32) -> Self {
        Self { act, ticks, cue: None, skippable: false }
    }

    /// With a sound at its start.
    pub(crate) const fn with(self, cue: Cue) -> Self {
        Self { cue: Some(cue), ..self }
    }

    /// Ended by a press.
    pub(crate) const fn skippable(self) -> Self {
        Self { skippable: true, ..self }
    }
}

/// What a view has set going.
pub(crate) struct Show<A> {
    /// The first is on now.
    interludes: VecDeque<Interlude<A>>,
    /// The ticks that it has been on.
    age: u32,
    /// Not yet played.
    cues: Vec<Cue>,
    /// How often each set of variants has sounded.
    turns: HashMap<&'static [&'static str], usize>,
    /// Sparks and popups.
    pub(crate) effects: Effects,
    /// Ticks of play and of interludes, which pace looping animations.
    pub(crate) clock: u32,
}

impl<A> Default for Show<A> {
    fn default() -> Self {
        Self {
            interludes: VecDeque::new(),
            age: 0,
            cues: Vec::new(),
            turns: HashMap::new(),
            effects: Effects::default(),
            clock: 0,
        }
    }
}

impl<A: Copy> Show<A> {
    /// Adds an interlude after those already waiting.
    pub(crate) fn queue(&mut self, interlude: Interlude<A>) {
        self.interludes.push_back(interlude);
    }

    /// Plays the game's sound effect called `name`.
    pub(crate) fn sound(&mut self, name: &'static str) {
        self.cues.push(Cue::Effect(name));
    }

    /// Plays the next of an effect's `variants`, unless one is already due: all
    /// that happens in a tick shares a sound.
    pub(crate) fn sound_in_turn(&mut self, variants: &'static [&'static str]) {
        if !variants.iter().any(|name| self.cues.contains(&Cue::Effect(name))) {
            let turn = self.turns.entry(variants).or_default();
            self.cues.push(Cue::Effect(variants[*turn % variants.len()]));
            *turn += 1;
        }
    }

    /// The interlude that is on, if any.
    pub(crate) fn act(&self) -> Option<A> {
        self.interludes.front().map(|interlude| interlude.act)
    }

    /// The ticks that the present interlude has been on.
    pub(crate) fn age(&self) -> u32 {
        self.age
    }

    /// Lets a tick pass, and adds the sounds now due to `cues`.
    pub(crate) fn advance(&mut self, cues: &mut Vec<Cue>) {
        self.clock = self.clock.wrapping_add(1);
        self.effects.advance();
        cues.append(&mut self.cues);
        cues.extend(self.effects.new_shake.take().map(Cue::Rumble));
        if let Some(interlude) = self.interludes.front_mut() {
            cues.extend(interlude.cue.take());
            self.age += 1;
            if self.age >= interlude.ticks {
                self.end_interlude();
            }
        }
    }

    /// Ends the interlude, if a press may. Says whether it did.
    pub(crate) fn skip(&mut self) -> bool {
        let skippable = self
            .interludes
            .front()
            .is_some_and(|interlude| interlude.skippable);
        let skipped = skippable && self.age >= TOO_SOON_TO_SKIP;
        if skipped {
            self.end_interlude();
        }
        skipped
    }

    /// Ends every interlude. What was in the air would have landed by then.
    pub(crate) fn skip_all(&mut self) {
        if self.interludes.iter().any(|interlude| interlude.skippable) {
            self.effects = Effects::default();
        }
        self.interludes.clear();
        self.age = 0;
    }

    /// Drops all that was set going. Its clock runs on.
    pub(crate) fn clear(&mut self) {
        *self = Self { clock: self.clock.wrapping_add(1), ..Self::default() };
    }

    /// Goes on to the next interlude, or back to play.
    fn end_interlude(&mut self) {
        self.interludes.pop_front();
        self.age = 0;
    }
}
