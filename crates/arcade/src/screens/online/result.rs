//! The end of an online match, at which the players agree on a rematch.

use laberinto_media::picture::{Rect, palette};
use laberinto_net::protocol::Command as RoomCommand;
use laberinto_play::Session;
use laberinto_views::keys::{Action, Command, Prompt, Tap};
use laberinto_views::paint::{Hint, Painter, Pen, SCREEN};

use super::Handle;
use super::feed::emote_of;
use crate::cabinet::Cabinet;
use crate::catalogue::Choice;
use crate::input::{Control, Layout, Press};
use crate::screens::ending::Ending;
use crate::screens::{Answer, Flow, Screen};

/// The line that says how many want a rematch, before it is sized.
const COUNT: Rect = Rect::new(0, 6, 0, 16);
/// The row under the feed's lowest line, which is clear of the standings.
const FEED_BOTTOM: i32 = 124;

/// An overlay on a finished online match.
pub(super) struct OnlineResult {
    room: Handle,
    /// The outcome and the score, in a mode whose view does not show them.
    ending: Option<Ending>,
    /// The ticks since it opened.
    age: u32,
}

impl OnlineResult {
    /// The overlay for a match of `choice` in `room`, which ended as `game` is.
    pub(super) fn new(
        room: Handle,
        choice: &Choice,
        game: &Session,
        cabinet: &mut Cabinet,
    ) -> Self {
        let has_score = choice.mode.has_scores();
        let ending =
            has_score.then(|| Ending::new(choice, game, None, cabinet));
        Self { room, ending, age: 0 }
    }

    /// Whether the next match waits for this device to be ready.
    fn has_vote(&self) -> bool {
        let online = self.room.borrow();
        online.client.is_host() || !online.own_seats().is_empty()
    }

    /// Says how many are ready for a rematch, if anybody is.
    fn draw_count(&self, painter: &mut Painter) {
        let online = self.room.borrow();
        let roster = online.client.roster();
        let ready = roster.members.iter().filter(|it| it.is_ready).count();
        if ready == 0 {
            return;
        }
        let all = ready + roster.awaited().count();
        let values: [(_, &dyn ToString); 2] =
            [("ready", &ready), ("all", &all)];
        let text = painter.texts().with("online.rematch-count", &values);
        let pen = Pen::SMALL.centred().coloured(palette::LIME);
        let width = pen.font().width(&text) + 16;
        let plate = Rect { x: (SCREEN.width - width) / 2, width, ..COUNT };
        painter.canvas.fill_rounded(plate, 5, palette::INK);
        painter.write(pen, &text, plate.centre().0, plate.y + 1);
    }
}

impl Screen for OnlineResult {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        let wants_rematch = press.command == Some(Command::Confirm)
            || press.action == Some(Action::Restart);
        let command = match emote_of(press.control) {
            Some(emote) => RoomCommand::Emote(emote),
            None if wants_rematch && self.has_vote() => {
                cabinet.play_menu_sound("choose");
                RoomCommand::SetReady(!self.room.borrow().is_ready())
            }
            None if wants_rematch || press.command == Some(Command::Back) => {
                cabinet.play_menu_sound("back");
                return Flow::Answer(Answer::Finish);
            }
            None => return Flow::Stay,
        };
        self.room.borrow_mut().client.command(command);
        Flow::Stay
    }

    fn tick(&mut self, _cabinet: &mut Cabinet) -> Flow {
        self.age = self.age.wrapping_add(1);
        Flow::Stay
    }

    fn is_animating(&self) -> bool {
        self.ending.is_some()
    }

    fn draw(&mut self, painter: &mut Painter, _cabinet: &Cabinet) {
        if let Some(ending) = &mut self.ending {
            ending.draw_alone(painter, self.age);
        }
        self.draw_count(painter);
        let online = self.room.borrow();
        let mut hints = vec![Hint(Prompt::BACK, "online.to-room")];
        if self.has_vote() {
            let is_ready = online.is_ready();
            let name =
                if is_ready { "online.not-ready" } else { "online.rematch" };
            painter.bar_button(Tap::Command(Command::Confirm), name);
            hints.insert(0, Hint(Prompt::CONFIRM, name));
        }
        painter.hint_bar(&hints);
        online.feed.draw(painter, FEED_BOTTOM, online.warning());
    }

    fn claims(&self, control: Control, _layout: &Layout) -> bool {
        emote_of(control).is_some()
    }

    fn is_after_game(&self) -> bool {
        true
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn lets_music_play(&self) -> bool {
        self.ending.is_none()
    }

    fn caption(&self) -> Option<&'static str> {
        Some(self.ending.as_ref().map_or("lobby.over", Ending::outcome_name))
    }
}
