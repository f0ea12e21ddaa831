//! What a view shows besides the game's state: the pause, the players, and the
//! sounds and effects that it has started.

use std::collections::HashMap;

use laberinto_media::picture::Colour;
use laberinto_rules::{Pause, PauseKind, Timer};

use super::effects::Effects;
use super::lag::LagTracker;
use super::{Camera, Cue, Lag};
use crate::keys::Device;

/// How long the players are pointed out, after an online game has jumped.
const TAG_TIME: Timer = Timer::seconds(2);

/// Who steers a player, as far as that shows on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// A person at this screen, who plays with this device.
    Local(Device),
    /// A person at another screen.
    Remote,
    /// A bot, with the name of the text that says how good it is.
    Bot(&'static str),
}

impl Player {
    /// The number, from 1, of the person in `seat` of `players`. Two who share
    /// the keyboard are the first two wherever they start, as in the lobby.
    pub(crate) fn number(players: &[Self], seat: usize) -> u32 {
        let rank = |seat: usize| match players.get(seat) {
            Some(Self::Local(Device::FirstHalf)) => (0, seat),
            Some(Self::Local(Device::SecondHalf)) => (1, seat),
            Some(Self::Local(_) | Self::Remote) => (2, seat),
            Some(Self::Bot(_)) | None => (3, seat),
        };
        let before = (0..players.len()).filter(|&own| rank(own) < rank(seat));
        before.count() as u32 + 1
    }
}

/// The appearance of one player.
#[derive(Debug)]
pub struct Character {
    /// The prefix of the names of its sprites.
    pub sprite: &'static str,
    /// The name of the message that holds its display name.
    pub name: &'static str,
    /// The colour of its borders and markers.
    pub colour: Colour,
}

/// What earlier games have achieved, in a mode that has a map.
#[derive(Clone, Debug, Default)]
pub struct Progress {
    /// The farthest stage that is open.
    pub reached: u32,
    /// Which medals each stage has, from the first.
    pub medals: Vec<[bool; 3]>,
}

/// What a view shows besides the game's state.
#[derive(Default)]
pub(crate) struct Show {
    /// The pause of the frame that is being drawn.
    pub(crate) pause: Option<Pause>,
    /// Who steers each player. It is empty in a replay.
    pub(crate) players: Vec<Player>,
    /// The name of the person in each seat, in an online game.
    pub(crate) names: Vec<String>,
    /// Whether the game is online, where a rollback may change what is shown.
    pub(crate) is_online: bool,
    /// The time left in which to point out the players, after a jump. A person
    /// who comes back to an online game must find where the bot has left him.
    pub(crate) tag_time: Timer,
    /// Whether an agent is the viewer. The view may have missed events, and a
    /// battle must show which bomber is its own, even in a small grey picture.
    pub(crate) is_for_agent: bool,
    /// Whether the picture is an observation, which may be shrunk until an
    /// actor is a few pixels wide.
    pub(crate) is_observation: bool,
    /// Whether the game runs faster than usual.
    pub(crate) is_hurried: bool,
    /// Whether the player wants high contrast.
    pub(crate) is_high_contrast: bool,
    /// The score to beat.
    pub(crate) best_score: u32,
    /// The player's progress on the map. A replay has none.
    pub(crate) progress: Progress,
    /// The sounds that have not been played yet.
    cues: Vec<Cue>,
    /// The sounds of the current step that a prediction has already played.
    played_early: Vec<Cue>,
    /// How many times each set of variants has been played.
    turns: HashMap<&'static [&'static str], usize>,
    /// Sparks and popups.
    pub(crate) effects: Effects,
    /// Counts the ticks of play and of pauses, to pace looping animations.
    pub(crate) clock: u32,
    /// Measures how far the frames are behind the game.
    pub(crate) lag_tracker: LagTracker,
}

impl Show {
    /// Plays the game's sound effect called `name`.
    pub(crate) fn sound(&mut self, name: &'static str) {
        self.cues.push(Cue::Effect(name));
    }

    /// Plays the sound effect called `name`, unless it is already queued.
    pub(crate) fn sound_once(&mut self, name: &'static str) {
        if !self.has_sound(name) {
            self.sound(name);
        }
    }

    /// Plays the game's jingle called `name`.
    pub(crate) fn jingle(&mut self, name: &'static str) {
        self.cues.push(Cue::Jingle(name));
    }

    /// Plays the next of an effect's `variants`, unless one is already queued:
    /// all such events in one tick share a sound.
    pub(crate) fn sound_in_turn(&mut self, variants: &'static [&'static str]) {
        if !variants.iter().any(|name| self.has_sound(name)) {
            let turn = self.turns.entry(variants).or_default();
            self.cues.push(Cue::Effect(variants[*turn % variants.len()]));
            *turn += 1;
        }
    }

    /// Whether the sound effect called `name` is queued, or was played early.
    fn has_sound(&self, name: &'static str) -> bool {
        let cue = Cue::Effect(name);
        self.cues.contains(&cue) || self.played_early.contains(&cue)
    }

    /// Runs `react` for the rest of a step, of which `early` has shown a part.
    /// A sound that the events of one tick share is not played again.
    pub(super) fn show_rest(
        &mut self,
        early: Self,
        react: impl FnOnce(&mut Self),
    ) {
        self.played_early = early.cues;
        react(self);
        self.played_early.clear();
    }

    /// The `camera` to draw this frame with: shaken, and set to the player's
    /// options.
    pub(crate) fn adjust(&self, camera: Camera) -> Camera {
        camera
            .shaken(self.effects.shake_offset())
            .with_contrast(self.is_high_contrast)
    }

    /// How far this frame is behind the game.
    pub(crate) fn lag(&self) -> Lag<'_> {
        self.lag_tracker.lag(self.is_online)
    }

    /// The name of the person in `seat`, if one was given.
    pub(crate) fn name(&self, seat: usize) -> Option<&str> {
        self.names.get(seat).map(String::as_str).filter(|name| !name.is_empty())
    }

    /// The kind of the current pause, if there is one.
    pub(crate) fn pause_kind(&self) -> Option<PauseKind> {
        self.pause.map(|pause| pause.kind)
    }

    /// How many ticks of the current pause have passed.
    pub(crate) fn age(&self) -> u32 {
        self.pause.map_or(0, |pause| pause.age)
    }

    /// How many ticks of the current pause are left.
    pub(crate) fn ticks_left(&self) -> u32 {
        self.pause.map_or(0, |pause| pause.ticks.saturating_sub(pause.age))
    }

    /// Advances by one tick, and moves the queued sounds to `cues`.
    pub(crate) fn advance(&mut self, cues: &mut Vec<Cue>) {
        self.clock = self.clock.wrapping_add(1);
        self.effects.advance();
        self.tag_time.count_down();
        cues.append(&mut self.cues);
        if let Some(ticks) = self.effects.new_shake.take() {
            cues.push(Cue::Rumble(ticks));
        }
    }

    /// Clears every sound and effect. The clock keeps running.
    pub(crate) fn clear(&mut self) {
        *self = Self {
            clock: self.clock.wrapping_add(1),
            progress: std::mem::take(&mut self.progress),
            names: std::mem::take(&mut self.names),
            is_online: self.is_online,
            tag_time: if self.is_online { TAG_TIME } else { Timer::DONE },
            ..Self::default()
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_at_one_keyboard_are_numbered_first_wherever_they_start() {
        let players = [
            Player::Local(Device::Pad(4)),
            Player::Local(Device::SecondHalf),
            Player::Bot("lobby.weak"),
            Player::Local(Device::FirstHalf),
        ];
        let numbers = [0, 1, 3].map(|seat| Player::number(&players, seat));
        assert_eq!(numbers, [3, 2, 1]);
    }
}
