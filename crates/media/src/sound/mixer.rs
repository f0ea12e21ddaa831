//! Decides what is playing and how loud, and adds it all up.

use std::mem;

use super::Tune;
use super::synth::{Limiter, Player, Waves};

/// The lowest and the highest sample rate, in hertz.
const RATES: (u32, u32) = (8_000, 192_000);
/// Envelopes and faders move in blocks of samples, about this many a second.
const BLOCK_RATE: u32 = 1_000;
/// The samples in a block at the highest rate.
const MAX_BLOCK: usize = (RATES.1 / BLOCK_RATE) as usize;
/// How many effects sound at once. One more stops the oldest.
const MAX_EFFECTS: usize = 8;

/// A place for one looping tune.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layer {
    /// A loop at the volume of music.
    Music,
    /// A loop at the volume of effects.
    Ambience,
}

/// Why a tune is playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    /// It repeats until it is replaced.
    Loop(Layer),
    /// It plays once, at the volume of music.
    Jingle,
    /// It plays once, beside other effects.
    Effect,
}

/// Plays two loops, a jingle and several effects as one mono signal, which
/// never passes half of full scale.
#[derive(Debug)]
pub struct Mixer {
    /// The sample rate, in hertz.
    sample_rate: u32,
    /// The tables that the voices read.
    waves: Waves,
    /// The tunes, oldest first. The finished ones stay until the next starts,
    /// so that `fill` never frees memory.
    players: Vec<(Role, Player)>,
    /// The factor for music.
    music: f32,
    /// The factor for effects.
    effects: f32,
    /// Whether the loops are paused.
    held: bool,
    /// Whether all sound is off. The tunes still advance.
    muted: bool,
    /// The last stage, which keeps the peaks down.
    limiter: Limiter,
    /// Samples made ahead, so that the size of a request changes nothing.
    block: Vec<f32>,
    /// How many of `block` have been handed out.
    given: usize,
}

impl Mixer {
    /// A silent mixer at full volume.
    pub fn new(sample_rate: u32) -> Self {
        Self {
            sample_rate: sample_rate.clamp(RATES.0, RATES.1),
            waves: Waves::new(),
            players: Vec::new(),
            music: 1.0,
            effects: 1.0,
            held: false,
            muted: false,
            limiter: Limiter::new(MAX_BLOCK),
            block: Vec::with_capacity(MAX_BLOCK),
            given: 0,
        }
    }

    /// Changes the rate, within 8 to 192 kHz. Whatever is playing plays on.
    pub fn set_sample_rate(&mut self, sample_rate: u32) {
        self.sample_rate = sample_rate.clamp(RATES.0, RATES.1);
    }

    /// Says what a layer should be looping. The same tune again changes
    /// nothing; another starts from its beginning while the old one fades.
    pub fn set_loop(&mut self, layer: Layer, tune: Option<&Tune>) {
        let role = Role::Loop(layer);
        let is_wanted = |old: &mut Player| tune.is_some_and(|t| old.plays(t));
        if self.playing(role).any(is_wanted) {
            return;
        }
        self.playing(role).for_each(Player::stop);
        if let Some(tune) = tune {
            self.start(role, tune);
        }
    }

    /// Silences the loops and keeps their place, or lets them go on.
    pub fn hold_loops(&mut self, held: bool) {
        self.held = held;
    }

    /// Plays an effect once. If it is already sounding, it starts again.
    pub fn play(&mut self, tune: &Tune) {
        let same = self.playing(Role::Effect).filter(|old| old.plays(tune));
        same.for_each(Player::stop);
        let oldest = self.playing(Role::Effect).rev().skip(MAX_EFFECTS - 1);
        oldest.for_each(Player::stop);
        self.start(Role::Effect, tune);
    }

    /// Plays a tune once at the volume of music, in place of any other jingle.
    pub fn play_jingle(&mut self, tune: &Tune) {
        self.playing(Role::Jingle).for_each(Player::stop);
        self.start(Role::Jingle, tune);
    }

    /// Fades out the effects and the jingle.
    pub fn stop_effects(&mut self) {
        self.playing(Role::Effect).for_each(Player::stop);
        self.playing(Role::Jingle).for_each(Player::stop);
    }

    /// Sets both volumes, in percent. The scale follows the ear: 50 is 12 dB
    /// below 100.
    pub fn set_volumes(&mut self, music: u8, effects: u8) {
        let factor =
            |percent: u8| (f32::from(percent.min(100)) / 100.0).powi(2);
        (self.music, self.effects) = (factor(music), factor(effects));
    }

    /// Fades everything to exact silence, or back. The tunes go on meanwhile.
    pub fn set_muted(&mut self, muted: bool) {
        self.muted = muted;
    }

    /// Overwrites `samples` with the next ones. It does not allocate.
    pub fn fill(&mut self, mut samples: &mut [f32]) {
        while !samples.is_empty() {
            if self.given == self.block.len() && !self.mix_block() {
                samples.fill(0.0);
                return;
            }
            let ready = &self.block[self.given..];
            let count = ready.len().min(samples.len());
            let (now, later) = mem::take(&mut samples).split_at_mut(count);
            now.copy_from_slice(&ready[..count]);
            self.given += count;
            samples = later;
        }
    }

    /// The players of a role that have neither ended nor been stopped.
    fn playing(
        &mut self,
        role: Role,
    ) -> impl DoubleEndedIterator<Item = &mut Player> {
        self.players.iter_mut().filter_map(move |(its_role, player)| {
            (*its_role == role && player.is_playing()).then_some(player)
        })
    }

    /// Adds a player, and forgets those that will not be heard again.
    fn start(&mut self, role: Role, tune: &Tune) {
        self.players.retain(|(_, old)| old.is_playing() || old.is_audible());
        let looping = matches!(role, Role::Loop(_));
        self.players.push((role, Player::new(tune, looping)));
    }

    /// Makes the next block, and says whether there was anything to put in it.
    fn mix_block(&mut self) -> bool {
        self.block.clear();
        self.block.resize((self.sample_rate / BLOCK_RATE) as usize, 0.0);
        let mut is_busy = false;
        for (role, player) in &mut self.players {
            let waits = self.held && matches!(role, Role::Loop(_));
            let runs = player.is_playing() && !waits;
            let volume = match role {
                _ if self.muted || !runs => 0.0,
                Role::Loop(Layer::Music) | Role::Jingle => self.music,
                Role::Loop(Layer::Ambience) | Role::Effect => self.effects,
            };
            if runs || player.is_audible() {
                let rate = self.sample_rate as f32;
                player.add(&mut self.block, volume, rate, &mut self.waves);
                is_busy = true;
            }
        }
        if !is_busy {
            self.block.clear();
        }
        self.limiter.exchange(&mut self.block);
        self.given = 0;
        is_busy || !self.block.is_empty()
    }
}
