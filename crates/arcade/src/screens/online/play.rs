//! The screen on which an online match is played or watched.

use laberinto_net::protocol::Command as RoomCommand;
use laberinto_rules::PauseKind;
use laberinto_views::assets::ART;
use laberinto_views::keys::{Action, Command};
use laberinto_views::paint::{Painter, SCREEN};
use laberinto_views::scene::Loops;

use super::Handle;
use super::feed::emote_of;
use super::menu::OnlineMenu;
use super::result::OnlineResult;
use super::state::Online;
use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::input::{Control, Layout, Press};
use crate::screens::{Answer, Flow, Screen, joining, manual};

/// The pauses that show a key with which to go on.
const CARDS: [PauseKind; 2] = [PauseKind::Ready, PauseKind::Scoreboard];
/// The row under the feed's lowest line.
const FEED_BOTTOM: i32 = SCREEN.height - 3;

/// An online match in progress. The room under it keeps it going.
pub(super) struct OnlinePlay {
    room: Handle,
    /// The game, with the people at this device as its lineup.
    choice: Choice,
    /// What was pressed since the last tick, so that a tap shorter than a tick
    /// still counts.
    taps: Vec<Control>,
    /// Whether a screen over this one draws the feed, above its own hints.
    is_covered: bool,
}

impl OnlinePlay {
    /// The screen for the match of `room`, which has this `choice`.
    pub(super) const fn new(room: Handle, choice: Choice) -> Self {
        Self { room, choice, taps: Vec::new(), is_covered: false }
    }

    /// What each control does in this game.
    fn layout(&self, cabinet: &Cabinet) -> Layout {
        cabinet.layout().in_game(self.choice.mode.buttons)
    }

    /// Whether `action` does anything in this game. The keys of the story's
    /// capsules do not, so they are free for the emotes.
    fn uses(&self, action: Action) -> bool {
        match action {
            Action::Press(button) => self.choice.mode.buttons.contains(&button),
            _ => true,
        }
    }

    /// Lets the device of `control` take a seat that has none.
    fn claim_seat(&mut self, control: Control, cabinet: &Cabinet) {
        let people = &mut self.room.borrow_mut().people;
        let seats = self.choice.lineup.places.len();
        people.claim_seat(control, seats, &self.choice, cabinet);
        self.choice.lineup.people = people.devices();
        self.choice.lineup.people.truncate(seats);
    }

    /// Handles a press that is not a shortcut. During a pause, any but a move
    /// asks to skip it.
    fn tap(&mut self, press: Press, action: Option<Action>, cabinet: &Cabinet) {
        let Online { client, feed, .. } = &mut *self.room.borrow_mut();
        let pause = client.timeline().and_then(|it| it.shown().pause());
        let is_move = matches!(action, Some(Action::Move(_)));
        if pause.is_none() || is_move {
            self.taps.push(press.control);
        } else if !self.choice.lineup.places.is_empty()
            && (action.is_some() || press.command == Some(Command::Confirm))
        {
            client.command(RoomCommand::Skip);
            let is_card = pause.is_some_and(|it| CARDS.contains(&it.kind));
            if is_card && client.roster().members.len() > 1 {
                let text = cabinet.texts.get("online.skipping");
                feed.post(ART.still("online.ready"), text, client.member());
            }
        }
    }
}

impl Screen for OnlinePlay {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        self.claim_seat(press.control, cabinet);
        let lineup = &self.choice.lineup;
        let own = lineup.action_of(press.control, &self.layout(cabinet));
        match (own.or(press.action), emote_of(press.control)) {
            (Some(Action::Pause), _) => return self.go_back(cabinet),
            (Some(Action::Manual), _) => {
                return manual::open(&self.choice, None, cabinet);
            }
            (_, Some(emote)) if !own.is_some_and(|it| self.uses(it)) => {
                self.room.borrow_mut().client.command(RoomCommand::Emote(emote))
            }
            _ => self.tap(press, own, cabinet),
        }
        Flow::Stay
    }

    fn tick(&mut self, cabinet: &mut Cabinet) -> Flow {
        let layout = self.layout(cabinet);
        let online = &mut *self.room.borrow_mut();
        let lineup = &self.choice.lineup;
        for (&seat, &device) in lineup.places.iter().zip(&lineup.people) {
            online.inputs[seat] =
                cabinet.controls.input(device, &self.taps, &layout);
        }
        self.taps.clear();
        self.is_covered = false;
        match online.client.timeline().filter(|it| it.is_over()) {
            Some(timeline) => {
                let (room, game) = (self.room.clone(), timeline.confirmed());
                Flow::open(OnlineResult::new(room, &self.choice, game, cabinet))
            }
            None => Flow::Stay,
        }
    }

    fn is_animating(&self) -> bool {
        true
    }

    fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        let online = &mut *self.room.borrow_mut();
        let warning = online.warning();
        let Online { view, client, feed, .. } = online;
        if let Some((view, timeline)) = view.as_mut().zip(client.timeline()) {
            view.draw(painter, timeline.shown(), cabinet);
        }
        if !self.is_covered {
            feed.draw(painter, FEED_BOTTOM, warning);
        }
    }

    fn answer(&mut self, answer: Answer, _cabinet: &mut Cabinet) -> Flow {
        if answer == Answer::End {
            self.room.borrow_mut().client.command(RoomCommand::Stop);
            return Flow::Stay;
        }
        Flow::Answer(answer)
    }

    fn cover(&mut self, _cabinet: &mut Cabinet) {
        self.taps.clear();
        self.is_covered = true;
    }

    fn go_back(&mut self, cabinet: &mut Cabinet) -> Flow {
        cabinet.play_menu_sound("pause");
        Flow::open(OnlineMenu::new(self.room.clone(), self.choice.clone()))
    }

    fn loops(&self) -> Loops {
        let online = self.room.borrow();
        let both = online.view.as_ref().zip(online.client.timeline());
        both.map(|(view, it)| view.loops(it.shown())).unwrap_or_default()
    }

    fn choice(&self) -> Option<&Choice> {
        Some(&self.choice)
    }

    fn claims(&self, control: Control, layout: &Layout) -> bool {
        self.choice.lineup.action_of(control, layout).is_some()
            || emote_of(control).is_some()
            || control == Control::Key(joining::SHARE)
    }

    fn blocks(
        &self,
        action: Action,
        control: Control,
        layout: &Layout,
    ) -> bool {
        let own = self.choice.lineup.action_of(control, layout);
        own.is_some_and(|other| other != action)
            || matches!(action, Action::Scores | Action::Restart | Action::Quit)
    }

    fn is_game(&self) -> bool {
        true
    }

    fn caption(&self) -> Option<&'static str> {
        Some("playing")
    }
}
