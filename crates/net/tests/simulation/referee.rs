//! Checks what a client reports and shows, after each of its updates.

use laberinto_net::Timeline;
use laberinto_play::{Mode, Session};
use laberinto_rules::bomberman::Bomber;
use laberinto_rules::bomberman::adventure::Adventure;
use laberinto_rules::bomberman::battle::Battle;
use laberinto_rules::{Certainty, Outcome, Status};

/// The bombers of a battle or an adventure.
pub(crate) fn bombers(session: &Session) -> &[Bomber] {
    match session.game().downcast_ref::<Battle>() {
        Some(battle) => battle.round().bombers(),
        None => {
            let adventure = session.game().downcast_ref::<Adventure>();
            adventure.expect("a mode for several").round().bombers()
        }
    }
}

/// The checksum that the replay of `timeline` ends on, after it has been saved,
/// read again and verified.
pub(crate) fn verified_checksum(timeline: &mut Timeline) -> u64 {
    let bytes = timeline.replay().expect("a tape").to_bytes();
    let replay = laberinto_rules::replay::Replay::read(&bytes);
    let loader = Mode::load(&replay.expect("a readable replay"));
    let session = loader.and_then(|loader| loader.finish());
    let mut session = session.expect("a replay that verifies");
    session.seek(session.taped_ticks());
    session.checksum().number()
}

/// What the referee keeps of a game after one step.
#[derive(Clone, Copy, Debug)]
pub(super) struct Glimpse {
    status: Status,
    /// A bit for each bomber who is dead.
    dead: u32,
    /// The number of a battle's round.
    round: Option<u32>,
    is_paused: bool,
}

impl Glimpse {
    /// A glimpse of `session`.
    pub(super) fn of(session: &Session) -> Self {
        let battle = session.game().downcast_ref::<Battle>();
        let dead = bombers(session).iter().map(|it| u32::from(!it.is_alive));
        Self {
            status: session.status(),
            dead: dead.fold(0, |bits, bit| bits << 1 | bit),
            round: battle.map(|battle| battle.round().number()),
            is_paused: session.pause().is_some(),
        }
    }
}

/// How far one client has reported one match.
#[derive(Default)]
pub(crate) struct Referee {
    /// The number of the match.
    number: u32,
    /// The game's tick after the last step that was reported as new.
    newest: u32,
    /// The same for the last that was reported as confirmed.
    confirmed: u32,
    /// Whether the client may have dropped predictions without reporting it.
    has_lost_track: bool,
    /// How many steps have been predicted, in all its matches.
    pub(crate) predictions: u64,
    /// How often it went back over predicted steps after a jump.
    pub(crate) repeats: u32,
}

impl Referee {
    /// Checks the `steps` of one update, which has left `timeline` as it is.
    pub(super) fn check(
        &mut self,
        timeline: &Timeline,
        steps: &[(Certainty, Glimpse)],
    ) {
        if self.number != timeline.start().number {
            (self.newest, self.confirmed) = (0, 0);
            self.number = timeline.start().number;
        }
        let certain = Glimpse::of(timeline.confirmed());
        for &(step, glimpse) in steps {
            match step {
                Certainty::Predicted => self.check_prediction(glimpse, certain),
                _ => self.check_confirmation(step, glimpse),
            }
        }
        if timeline.has_jumped() {
            assert!(steps.is_empty(), "steps were reported during a jump");
            self.confirmed = certain.status.tick;
            self.newest = self.newest.max(self.confirmed);
            // A round may have ended in the jump, or the game been rebuilt.
            self.has_lost_track = self.newest > self.confirmed;
        } else {
            assert_eq!(self.confirmed, certain.status.tick, "a lost step");
        }
    }

    /// Checks a predicted step against the game that is `certain`.
    fn check_prediction(&mut self, guess: Glimpse, certain: Glimpse) {
        assert_eq!(guess.dead & !certain.dead, 0, "a predicted death");
        assert!(
            guess.status.outcome == Outcome::Playing
                && !guess.is_paused
                && guess.round == certain.round
                && guess.status.stage == certain.status.stage
                && guess.status.lives >= certain.status.lives,
            "a predicted end: {guess:?} after {certain:?}"
        );
        self.predictions += 1;
        self.check_new(guess.status.tick);
    }

    /// Checks a confirmed step.
    fn check_confirmation(&mut self, step: Certainty, glimpse: Glimpse) {
        let tick = glimpse.status.tick;
        assert_eq!(tick, self.confirmed + 1, "confirmed out of order");
        if step == Certainty::Confirmed {
            self.check_new(tick);
        }
        assert!(tick <= self.newest, "step {tick} was never reported as new");
        self.confirmed = tick;
        // The steps that were predicted beyond a round's end never happen.
        if glimpse.is_paused {
            self.newest = tick;
        }
    }

    /// Checks that the step which reaches `tick` is the next new one.
    fn check_new(&mut self, tick: u32) {
        if self.has_lost_track && tick == self.confirmed + 1 {
            self.newest = self.confirmed;
            self.repeats += 1;
        }
        assert_eq!(tick, self.newest + 1, "new out of order");
        (self.newest, self.has_lost_track) = (tick, false);
    }
}
