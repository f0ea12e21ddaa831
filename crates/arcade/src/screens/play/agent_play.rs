//! A game in which agents play, perhaps against people.
//!
//! It is the first screen, so leaving it ends the program. It keeps only its
//! replay: it is not saved, and it earns no rank, medal or progress.
//!
//! The game waits for an agent that is thinking, and the window does not. So an
//! agent plays here as it does with no window.

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::replay::Replay;
use laberinto_rules::{TICKS_PER_SECOND, Timer};
use laberinto_views::keys::{Action, Device};
use laberinto_views::paint::{Painter, Pen, SCREEN};
use laberinto_views::scene::Loops;

use super::Play;
use crate::cabinet::Cabinet;
use crate::catalogue::{Choice, Lineup, Source, Title};
use crate::game::{Agents, Occupant};
use crate::input::{Control, Layout, Press};
use crate::screens::{Answer, Flow, Screen, confirm, manual, top_ten};

/// For this long, the loss of the focus pauses nothing. A new window may report
/// that it has no focus, just before it gets it.
const OPENING_TIME: Timer = Timer::ticks(30);
/// After this many ticks with no answer, the screen says why nothing moves.
const NOTICE_TICKS: u32 = TICKS_PER_SECOND / 2;
/// Where it says so.
const NOTICE: Rect = Rect { y: SCREEN.height - 16, height: 16, ..SCREEN };

/// A game with agents.
pub(crate) struct AgentPlay {
    play: Play,
    agents: Box<dyn Agents>,
    /// The name of the agent in each seat. Other seats have an empty one.
    names: Vec<String>,
    /// For how many ticks in a row the game has waited for an answer.
    waiting_ticks: u32,
    /// While it runs, the window is still opening.
    opening: Timer,
}

impl AgentPlay {
    /// Begins a game of `choice`, whose first seats have these `occupants`.
    pub(crate) fn new(
        choice: Choice,
        occupants: Vec<Occupant>,
        mut agents: Box<dyn Agents>,
        cabinet: &mut Cabinet,
    ) -> Self {
        let choice = Choice {
            has_agents: true,
            lineup: lineup(&occupants),
            // A level with no source has no results, and is never reloaded.
            source: Source::Setup,
            ..choice.unranked().returning_to("leave")
        };
        let name = |occupant| match occupant {
            Occupant::Agent(name) => name,
            _ => String::new(),
        };
        let names = Vec::from_iter(occupants.into_iter().map(name));
        let play = begin(choice, &names, &mut *agents, cabinet);
        Self { play, agents, names, waiting_ticks: 0, opening: OPENING_TIME }
    }

    /// Plays a tick of the rules or of a pause, unless an agent has yet to
    /// answer. Returns whether it did.
    fn advance(&mut self, cabinet: &mut Cabinet) -> bool {
        let (mut inputs, session) =
            (self.play.inputs(cabinet), &self.play.game.session);
        let is_step = session.pause().is_none() && !session.has_ended();
        if is_step && !self.agents.poll(session, &mut inputs) {
            self.waiting_ticks = self.waiting_ticks.saturating_add(1);
            return false;
        }
        self.waiting_ticks = 0;
        self.play.advance_with(&inputs, cabinet);
        if is_step {
            self.agents.follow(&self.play.game.session);
        }
        true
    }

    /// Acts on `answer`, after a confirmation if much would be lost.
    fn ask(&mut self, answer: Answer, cabinet: &mut Cabinet) -> Flow {
        let status = self.play.game.session.status();
        confirm::before_answer(answer, &self.play.choice, status, cabinet)
            .unwrap_or_else(|| self.answer(answer, cabinet))
    }

    /// Whether a person has a seat.
    fn has_people(&self) -> bool {
        !self.play.choice.lineup.people.is_empty()
    }
}

/// The people and the bots among `occupants`. Two people share the keyboard.
fn lineup(occupants: &[Occupant]) -> Lineup {
    let mut lineup = Lineup::default();
    for (seat, occupant) in occupants.iter().enumerate() {
        lineup.strengths.push(match occupant {
            Occupant::Bot(strength) => *strength,
            _ => lineup.strength,
        });
        lineup.places.extend((*occupant == Occupant::Person).then_some(seat));
    }
    lineup.people = match lineup.places.len() {
        0 => vec![],
        1 => vec![Device::Any],
        _ => vec![Device::FirstHalf, Device::SecondHalf],
    };
    lineup
}

/// Begins a game of `choice`, with `agents` in the seats that have `names`.
fn begin(
    choice: Choice,
    names: &[String],
    agents: &mut dyn Agents,
    cabinet: &mut Cabinet,
) -> Play {
    let mut play = Play::new(choice, cabinet);
    play.game.seat_agents(names.to_vec());
    agents.begin(&play.game.session);
    play
}

impl Screen for AgentPlay {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        let (choice, layout) = (&self.play.choice, self.play.layout(cabinet));
        match choice.lineup.action_of(press.control, &layout).or(press.action) {
            Some(Action::Pause) => self.play.interrupt(cabinet),
            Some(action) if !choice.has_key_for(action) => Flow::Stay,
            Some(Action::Manual) => manual::open(choice, None, cabinet),
            Some(Action::Scores) => top_ten::open(choice, cabinet),
            Some(Action::Restart) => self.ask(Answer::Restart, cabinet),
            Some(Action::Quit) => self.ask(Answer::Leave, cabinet),
            _ => {
                self.play.tap(press.control, cabinet);
                Flow::Stay
            }
        }
    }

    fn tick(&mut self, cabinet: &mut Cabinet) -> Flow {
        self.opening.count_down();
        if self.play.is_due(cabinet.options().game_speed()) {
            for _ in 0..self.play.game.session.speed() {
                if !self.advance(cabinet) {
                    break;
                }
            }
        }
        if let Some(failure) = self.agents.take_failure(&cabinet.texts) {
            cabinet.notices.post(failure);
            return self.play.interrupt(cabinet);
        }
        if self.play.game.is_finished() {
            self.play.announce_end(cabinet)
        } else {
            Flow::Stay
        }
    }

    fn is_animating(&self) -> bool {
        true
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        let best_score = cabinet.scores().best(&self.play.choice.table_name());
        if self.has_people() {
            self.play.game.draw(painter, best_score);
        } else {
            painter.spectate(|own| self.play.game.draw(own, best_score));
        }
        if self.waiting_ticks > NOTICE_TICKS {
            let pen = Pen::SMALL.centred().coloured(palette::YELLOW);
            painter.blank(NOTICE);
            painter.say(pen, "agent.waiting", NOTICE.centre().0, NOTICE.y + 2);
        }
    }

    fn answer(&mut self, answer: Answer, cabinet: &mut Cabinet) -> Flow {
        cabinet.speaker.stop_effects();
        if answer != Answer::Restart {
            return Flow::CloseGame;
        }
        self.close(cabinet);
        let choice = self.play.choice.clone();
        self.play = begin(choice, &self.names, &mut *self.agents, cabinet);
        self.waiting_ticks = 0;
        Flow::Stay
    }

    fn close(&mut self, cabinet: &mut Cabinet) {
        let session = &mut self.play.game.session;
        // The replay of a game that has ended was kept at its last step.
        if session.has_ended() {
            return;
        }
        self.agents.leave(session);
        if session.status().tick > 0
            && let Some(replay) = session.replay()
        {
            cabinet.keep_replay(&self.play.choice, &replay);
        }
    }

    /// Whoever only watches may be reading the agent's messages in a terminal,
    /// so only a game with people stops when the window loses the focus.
    fn interrupt(&mut self, cabinet: &mut Cabinet) -> Flow {
        if self.has_people() && !self.opening.is_running() {
            self.play.interrupt(cabinet)
        } else {
            Flow::Stay
        }
    }

    fn single_step(&mut self, cabinet: &mut Cabinet) {
        self.play.game.skip_all_pauses();
        self.advance(cabinet);
    }

    fn replay(&mut self) -> Option<Replay> {
        self.play.replay()
    }

    fn loops(&self) -> Loops {
        self.play.loops()
    }

    fn title(&self) -> Option<&'static Title> {
        Some(self.play.choice.title)
    }

    fn choice(&self) -> Option<&Choice> {
        Some(&self.play.choice)
    }

    fn claims(&self, control: Control, layout: &Layout) -> bool {
        self.play.choice.lineup.action_of(control, layout).is_some()
    }

    fn blocks(
        &self,
        action: Action,
        control: Control,
        layout: &Layout,
    ) -> bool {
        self.play.blocks(action, control, layout)
    }

    fn is_game(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some("playing")
    }
}
