//! The screen on which a game is played.

mod agent_play;
mod attempt;
mod beginning;
mod input;
mod leaving;
mod level_test;
mod newcomers;
mod rewind;
mod saver;

use laberinto_rules::replay::Replay;
use laberinto_rules::{Input, Timer};
use laberinto_views::keys::{Action, Device, KeyLabels};
use laberinto_views::paint::Painter;
use laberinto_views::scene::Loops;

pub(crate) use agent_play::AgentPlay;
pub(super) use level_test::LevelTest;
use newcomers::Newcomer;
use rewind::Rewind;
use saver::Saver;

use super::opening::Opening;
use super::pause::Pause;
use super::{Answer, Flow, Screen, confirm, manual, top_ten};
use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::game::ViewedSession;
use crate::input::{Control, Layout, Press};

/// The extra speed factor for a fast-forwarded game that the player skips.
const SKIP_SPEED_FACTOR: u32 = 12;
/// How long a game waits for a thumb after a menu. On a touch screen, the menu
/// has hidden both the board and the controls.
const THUMB_DELAY: Timer = Timer::seconds(1);

/// Opens a new game of `choice`, after its opening if it has one. It asks first
/// if that replaces a long game.
pub(super) fn start(choice: Choice, cabinet: &mut Cabinet) -> Flow {
    let play = match Opening::before(&choice) {
        Some(opening) => Flow::open(opening),
        None => Flow::open(Play::new(choice.clone(), cabinet)),
    };
    confirm::before_new_game(&choice, play, cabinet)
}

/// A game in progress.
pub(super) struct Play {
    /// The choice that a restart uses.
    choice: Choice,
    /// The game and its view.
    game: ViewedSession,
    /// What was pressed since the last step, so that a tap shorter than a
    /// tick still counts.
    taps: Vec<Control>,
    /// The last swipe, in a mode that keeps it in force.
    swipe: Option<Control>,
    /// The time left until a tap made during a pause expires.
    tap_timeout: Timer,
    /// The time left until the game goes on after a menu.
    thumb_delay: Timer,
    /// Whether people who can only watch have asked to skip ahead.
    is_skipping: bool,
    /// In a practice game, the state of rewinding.
    rewind: Option<Rewind>,
    /// The hundredths of a tick that have passed and not been played, when the
    /// game is slowed down.
    due_hundredths: u8,
    saver: Saver,
    /// Whether the end of the game has led to an ending or to name entry.
    is_announced: bool,
    /// The device that a lone player last played with. He may use any, so this
    /// is what tells him apart from somebody who wants to join.
    own_device: Device,
    /// Those who have joined since the last step, in order.
    newcomers: Vec<Newcomer>,
}

impl Play {
    /// Plays as much of the game as is due in one tick of the screen.
    fn run_tick(&mut self, cabinet: &mut Cabinet) {
        self.thumb_delay.count_down();
        if self.thumb_delay.is_running()
            || !self.is_due(cabinet.options().game_speed())
        {
            return;
        }
        self.is_skipping &= self.game.session.speed() > 1;
        let ticks = self.game.session.speed()
            * if self.is_skipping { SKIP_SPEED_FACTOR } else { 1 };
        for _ in 0..ticks {
            self.advance(cabinet);
            if self.game.session.speed() == 1 {
                break;
            }
        }
    }

    /// Plays a tick of the rules, or of the pause that delays them.
    fn advance(&mut self, cabinet: &mut Cabinet) {
        self.advance_with(&self.inputs(cabinet), cabinet);
    }

    /// Like [`Self::advance`], with these `inputs` for the seats.
    fn advance_with(&mut self, inputs: &[Input], cabinet: &mut Cabinet) {
        let mut cues = Vec::new();
        if self.game.tick(inputs, &mut cues) {
            self.taps.clear();
            self.newcomers.clear();
            let session = &mut self.game.session;
            self.saver.follow_step(&self.choice, session, cabinet);
        }
        self.expire_swipe();
        if self.tap_timeout.count_down() {
            self.taps.clear();
        }
        for cue in cues {
            cabinet.play_cue(
                self.choice.title.sounds,
                cue,
                &self.choice.lineup,
            );
        }
    }

    /// Whether a tick of the game is due in this tick of the screen, at `speed`
    /// percent of the usual speed.
    fn is_due(&mut self, speed: u8) -> bool {
        self.game.set_speed(speed.into());
        self.due_hundredths += speed;
        let is_due = self.due_hundredths >= 100;
        self.due_hundredths %= 100;
        is_due
    }

    /// Saves the game if it is in progress, and then returns its replay.
    fn save(&mut self, cabinet: &mut Cabinet) -> Option<Replay> {
        self.saver.save(&self.choice, &mut self.game.session, cabinet)
    }

    /// Rewinds a practice game a little. Holding the key continues the rewind.
    fn wind_back(&mut self, cabinet: &Cabinet) {
        if let Some(rewind) = &mut self.rewind {
            rewind.wind(&mut self.game);
            self.swipe = None;
            cabinet.speaker.stop_effects();
        }
    }
}

impl Screen for Play {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        self.thumb_delay = Timer::DONE;
        self.choice.lineup.adopt(press.control, &cabinet.controls);
        self.follow_lineup();
        if self.join_or_leave(press.control, cabinet) {
            return Flow::Stay;
        }
        match self
            .choice
            .lineup
            .action_of(press.control, &self.layout(cabinet))
            .or(press.action)
        {
            Some(Action::Pause) => return self.interrupt(cabinet),
            Some(Action::Manual) => {
                return manual::open(
                    &self.choice,
                    Some(self.game.session.status().score),
                    cabinet,
                );
            }
            Some(Action::Scores) => {
                return top_ten::open(&self.choice, cabinet);
            }
            Some(Action::Rewind) => self.wind_back(cabinet),
            Some(action) if !self.choice.has_key_for(action) => {}
            Some(Action::Restart) => {
                return self.ask(Answer::Restart, cabinet);
            }
            Some(Action::Quit) => {
                return self.ask(Answer::quit(self.choice.title), cabinet);
            }
            _ => self.tap(press.control, cabinet),
        }
        Flow::Stay
    }

    fn open(&mut self, cabinet: &mut Cabinet) -> Flow {
        let is_continued = self.game.session.status().tick > 0;
        if is_continued { self.interrupt(cabinet) } else { Flow::Stay }
    }

    fn tick(&mut self, cabinet: &mut Cabinet) -> Flow {
        self.saver.tick(&self.choice, &mut self.game.session, cabinet);
        if let Some(rewind) = &mut self.rewind {
            let held = cabinet.controls.held(cabinet.layout());
            let must_wait = rewind.tick(&mut self.game, held);
            if must_wait {
                self.taps.clear();
                return Flow::Stay;
            }
        }
        self.run_tick(cabinet);
        if self.game.is_finished() {
            self.announce_end(cabinet)
        } else {
            Flow::Stay
        }
    }

    fn is_animating(&self) -> bool {
        true
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        let best_score = cabinet.scores().best(&self.choice.table_name());
        if self.game.session.pause().is_some() {
            self.game.set_progress(cabinet.progress_on_map(&self.choice));
        }
        self.game.draw(painter, best_score);
        if let Some(rewind) = &self.rewind {
            rewind.draw(painter);
        }
        self.draw_joining(painter);
    }

    fn answer(&mut self, answer: Answer, cabinet: &mut Cabinet) -> Flow {
        self.act_on(answer, cabinet)
    }

    fn before_leaving(&mut self, flow: Flow, cabinet: &mut Cabinet) -> Flow {
        match self.take_unannounced_entry(cabinet) {
            Some(id) => self.ask_name(id, flow, cabinet),
            None => flow,
        }
    }

    fn come_back(&mut self, cabinet: &mut Cabinet) {
        if cabinet.is_touch() {
            self.thumb_delay = THUMB_DELAY;
        }
    }

    fn cover(&mut self, cabinet: &mut Cabinet) {
        self.save(cabinet);
    }

    fn close(&mut self, cabinet: &mut Cabinet) {
        if let Some(replay) = self.save(cabinet) {
            cabinet.keep_replay(&self.choice, &replay);
        }
    }

    fn interrupt(&mut self, cabinet: &mut Cabinet) -> Flow {
        self.taps.clear();
        let status = self.game.session.status();
        Flow::open(Pause::new(&self.choice, status, cabinet))
    }

    fn go_back(&mut self, cabinet: &mut Cabinet) -> Flow {
        self.interrupt(cabinet)
    }

    fn single_step(&mut self, cabinet: &mut Cabinet) {
        self.game.skip_all_pauses();
        self.advance(cabinet);
    }

    fn replay(&mut self) -> Option<Replay> {
        self.game.session.replay()
    }

    fn saved_game_id(&self) -> Option<u32> {
        Some(self.saver.id)
    }

    fn loops(&self) -> Loops {
        self.game.loops()
    }

    fn choice(&self) -> Option<&Choice> {
        Some(&self.choice)
    }

    fn claims(&self, control: Control, layout: &Layout) -> bool {
        self.choice.lineup.action_of(control, layout).is_some()
            || self.is_share_key(control)
    }

    fn blocks(
        &self,
        action: Action,
        control: Control,
        layout: &Layout,
    ) -> bool {
        let player_action = self.choice.lineup.action_of(control, layout);
        player_action.is_some_and(|other| other != action)
            || !self.choice.has_key_for(action)
            || self.is_share_key(control)
    }

    fn is_game(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some("playing")
    }
}
