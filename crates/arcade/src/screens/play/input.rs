//! Turns what the people hold and tap into the inputs of a game.

use laberinto_rules::{Input, MAX_PLAYERS, PauseKind, Timer};
use laberinto_views::keys::Action;
use laberinto_views::scene::Player;

use super::Play;
use crate::cabinet::Cabinet;
use crate::input::{Control, Layout};

/// How long a direction that is tapped during a pause still counts.
const TAP_TIMEOUT: Timer = Timer::ticks(20);

impl Play {
    /// What each control does in this game.
    pub(super) fn layout(&self, cabinet: &Cabinet) -> Layout {
        cabinet.layout().in_game(self.choice.mode.buttons)
    }

    /// What each person at this machine holds and has tapped, by seat.
    pub(super) fn inputs(&self, cabinet: &Cabinet) -> [Input; MAX_PLAYERS] {
        let layout = self.layout(cabinet);
        let taps = [self.swipe.as_slice(), &self.taps].concat();
        let mut inputs = [Input::NONE; MAX_PLAYERS];
        for (input, player) in inputs.iter_mut().zip(self.game.players()) {
            if let &Player::Local(device) = player {
                *input = cabinet.controls.input(device, &taps, &layout);
            }
        }
        inputs
    }

    /// Handles a press that is not a shortcut. During a pause, it may skip the
    /// pause. The last direction is then kept for the first step, but a button
    /// is not.
    pub(super) fn tap(&mut self, control: Control, cabinet: &Cabinet) {
        let action =
            self.choice.lineup.action_of(control, &self.layout(cabinet));
        let is_move = matches!(action, Some(Action::Move(_)));
        if is_move && self.choice.mode.keeps_swipes {
            self.swipe =
                matches!(control, Control::Swipe(_)).then_some(control);
        }
        let Some(pause) = self.game.session.pause() else {
            self.is_skipping = self.game.session.speed() > 1;
            self.taps.push(control);
            return;
        };
        // Whoever survived the blast is still dodging when its replay begins.
        let is_dodging = is_move && pause.kind == PauseKind::SlowMotion;
        if !is_dodging && self.game.session.skip_pause() {
            cabinet.speaker.stop_effects();
        }
        self.taps.clear();
        self.tap_timeout = TAP_TIMEOUT;
        if is_move {
            self.taps.push(control);
        }
    }

    /// Forgets the last swipe when a life or a board is over, so that the next
    /// one does not begin with it.
    pub(super) fn expire_swipe(&mut self) {
        use PauseKind::{Cleared, Dying, Hit};
        let pause = self.game.session.pause().map(|pause| pause.kind);
        if matches!(pause, Some(Hit | Dying | Cleared)) {
            self.swipe = None;
        }
    }
}
