//! Plays one match twice: at one screen, and on a client that hears of every
//! other seat's inputs late.

use laberinto_bots::Strength;
use laberinto_play::{Mode, Seat, Session};
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::{Certainty, Game, Input, Random, Setup};
use laberinto_views::scene::Cue;

use super::Watcher;

/// The most ticks that the client plays ahead.
const MAX_LEAD: usize = 24;

/// A game of `G` in which bots have all the seats.
pub(super) fn start<G: Game>(setup: &Setup) -> Session {
    let mode = Mode::named(G::NAME, G::MODE).unwrap();
    let mut session = mode.start(setup).unwrap();
    session.set_seat(0, Seat::Bot(Strength::Strong));
    session
}

/// A calm watcher of `session`.
pub(super) fn watcher(session: &Session) -> Watcher {
    Watcher { is_calm: true, ..Watcher::new(session.game()) }
}

/// The pixels of the frame that shows `session`.
pub(super) fn frame(watcher: &mut Watcher, session: &Session) -> Vec<u32> {
    watcher.pause = session.pause();
    watcher.pixels(session.game())
}

/// The true match, and the client of its first seat.
pub(super) struct Match {
    pub(super) truth: Session,
    pub(super) local: Watcher,
    pub(super) confirmed: Session,
    pub(super) shown: Session,
    pub(super) online: Watcher,
    /// The inputs of the ticks that are not confirmed yet.
    pending: Vec<Vec<Input>>,
    /// The last confirmed inputs, without their presses.
    guesses: Vec<Input>,
    random: Random,
}

/// What one frame brought.
#[derive(Default)]
pub(super) struct Frame {
    pub(super) local_cues: Vec<Cue>,
    pub(super) online_cues: Vec<Cue>,
    /// The steps that the client reported.
    pub(super) steps: Vec<(Session, Certainty)>,
}

impl Match {
    pub(super) fn new(truth: Session) -> Self {
        let mut confirmed = truth.clone();
        (0..8).for_each(|seat| confirmed.set_seat(seat, Seat::Remote));
        Self {
            local: watcher(&truth),
            online: watcher(&truth),
            shown: confirmed.clone(),
            guesses: vec![Input::NONE; truth.seats().len()],
            pending: Vec::new(),
            random: Random::new(1),
            truth,
            confirmed,
        }
    }

    /// Plays a frame on both screens. Confirmations come in bursts.
    pub(super) fn frame(&mut self) -> Frame {
        let mut frame = Frame::default();
        if self.truth.tick(&[]).stepped {
            self.local.renderer.follow(self.truth.game());
        }
        let game = self.truth.game();
        self.local.renderer.animate(game, None, &mut frame.local_cues);
        let lead = 8 + self.random.below(MAX_LEAD as u32 - 8) as usize;
        self.confirm(lead, &mut frame);
        self.pending.push(self.truth.last_inputs().to_vec());
        self.predict(&mut frame);
        let renderer = &mut self.online.renderer;
        for (step, certainty) in &frame.steps {
            renderer.follow_online(step.game(), *certainty);
        }
        renderer.settle(self.shown.game());
        renderer.animate(self.shown.game(), None, &mut frame.online_cues);
        frame
    }

    /// Confirms all but the last `lead` ticks.
    fn confirm(&mut self, lead: usize, frame: &mut Frame) {
        let count = self.pending.len().saturating_sub(lead);
        for inputs in self.pending.drain(..count) {
            if self.confirmed.tick(&inputs).stepped {
                let step = self.confirmed.prediction();
                frame.steps.push((step, Certainty::ConfirmedLate));
            }
            for (guess, input) in self.guesses.iter_mut().zip(inputs) {
                *guess = input.directions().fold(Input::NONE, Input::holding);
            }
        }
    }

    /// Plays ahead to the newest tick, knowing only the first seat's inputs.
    fn predict(&mut self, frame: &mut Frame) {
        self.shown = self.confirmed.prediction();
        let mut has_stepped = false;
        for inputs in &self.pending {
            self.guesses[0] = inputs[0];
            has_stepped = self.shown.tick(&self.guesses).stepped;
        }
        if has_stepped {
            frame.steps.push((self.shown.clone(), Certainty::Predicted));
        }
    }
}

#[test]
fn an_online_match_is_drawn_between_ticks_and_arrives_at_each() {
    let mut play = Match::new(start::<Battle>(&Setup::default()));
    let is_between = |watcher: &mut Watcher, session: &Session| {
        let [early, late] = [0.0, 1.0].map(|phase| {
            watcher.phase = Some(phase);
            frame(watcher, session)
        });
        u32::from(early != late)
    };
    while play.shown.status().tick == 0 {
        play.frame();
    }
    let (mut local, mut online) = (0, 0);
    for _ in 0..30 {
        play.frame();
        local += is_between(&mut play.local, &play.truth);
        online += is_between(&mut play.online, &play.shown);
    }
    // A correction is not drawn between ticks, so a few frames are missing.
    assert!(3 * online > 2 * local && local > 15, "{online} of {local}");
    let late = frame(&mut play.online, &play.shown);
    play.online.phase = None;
    assert!(late == frame(&mut play.online, &play.shown));
}
