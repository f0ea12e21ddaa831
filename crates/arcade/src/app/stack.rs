//! The screens that are open, one over another. Only the top one gets keys and
//! ticks, so no time passes under it, except in an online room.

use laberinto_rules::replay::Replay;
use laberinto_views::keys::{Command, Device};
use laberinto_views::paint::Painter;

use super::stray::StrayPresses;
use crate::cabinet::{Cabinet, Download, Request};
use crate::input::{Control, Layout};
use crate::screens::{self, Change, Flow, Menu, Screen};

/// The open screens, the top one last.
pub(crate) struct Stack {
    /// Empty once the player has left.
    screens: Vec<Box<dyn Screen>>,
    /// Whether the screen under the overlays has changed since the last check.
    has_base_changed: bool,
    /// The presses that the top screen must not get.
    pub(super) stray: StrayPresses,
}

impl Stack {
    /// A stack with only `first` open.
    pub(crate) fn new(first: Box<dyn Screen>) -> Self {
        Self {
            screens: vec![first],
            has_base_changed: false,
            stray: StrayPresses::default(),
        }
    }

    /// The screens, from the top down.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &dyn Screen> {
        self.screens.iter().rev().map(Box::as_ref)
    }

    /// The screen that gets the input, unless the player has left.
    pub(crate) fn top(&self) -> Option<&dyn Screen> {
        self.iter().next()
    }

    /// The highest screen that is not an overlay, and the top screen if it is
    /// an overlay.
    pub(crate) fn base_and_overlay(
        &self,
    ) -> (Option<&dyn Screen>, Option<&dyn Screen>) {
        (
            self.iter().find(|screen| !screen.is_overlay()),
            self.top().filter(|top| top.is_overlay()),
        )
    }

    /// What each control does on the top screen.
    pub(crate) fn layout(&self, cabinet: &Cabinet) -> Layout {
        let game = self.top().filter(|top| top.is_game());
        let mode = game.and_then(Screen::choice).map(|choice| choice.mode);
        cabinet.layout().in_game(mode.map_or(&[], |mode| mode.buttons))
    }

    /// What `control` does in a menu because it is a key of one of two people
    /// who share the keyboard. That holds in their lobby and over their game.
    pub(crate) fn shared_command(
        &self,
        control: Control,
        layout: &Layout,
    ) -> Option<Command> {
        let (top, choice) =
            (self.top()?, self.iter().find_map(Screen::choice)?);
        let is_menu = !top.is_game() && !top.is_after_game();
        let applies = is_menu
            && choice.lineup.has(Device::SecondHalf)
            && !top.claims(control, layout);
        applies.then(|| layout.shared_command(control))?
    }

    /// The replay of the highest game that is played or watched.
    pub(crate) fn replay(&mut self) -> Option<Replay> {
        self.screens.iter_mut().rev().find_map(|screen| screen.replay())
    }

    /// The replay that the highest screen which is about one offers.
    pub(crate) fn download(&mut self, cabinet: &Cabinet) -> Option<Download> {
        let mut screens = self.screens.iter_mut().rev();
        screens.find_map(|screen| screen.download(cabinet))
    }

    /// Whether the screen under the overlays has changed since the last call.
    pub(crate) fn take_base_changed(&mut self) -> bool {
        std::mem::take(&mut self.has_base_changed)
    }

    /// Draws the screen that fills the canvas, and the top overlay. Drawing
    /// more overlays would darken the picture twice.
    pub(crate) fn draw(&mut self, painter: &mut Painter, cabinet: &Cabinet) {
        let (base, top) = (self.base(), self.screens.len().checked_sub(1));
        if let Some(screen) = self.screens.last() {
            let layout = &self.layout(cabinet);
            let bound = cabinet.controls.bound(layout).into_iter();
            painter.blocked_actions = bound
                .filter(|&(action, control)| {
                    screen.blocks(action, control, layout)
                        || self.shared_command(control, layout).is_some()
                })
                .map(|(action, _)| action)
                .collect();
        }
        for (index, screen) in self.screens.iter_mut().enumerate() {
            if Some(index) != base && Some(index) != top {
                continue;
            }
            painter.forget_spots();
            // Under an overlay, the keys of a screen do not work.
            if Some(index) != top {
                painter.spectate(|painter| screen.draw(painter, cabinet));
            } else {
                screen.draw(painter, cabinet);
            }
        }
    }

    /// Calls `handler` on the top screen, and follows the flow that it returns.
    pub(crate) fn dispatch(
        &mut self,
        cabinet: &mut Cabinet,
        handler: impl FnOnce(&mut dyn Screen, &mut Cabinet) -> Flow,
    ) {
        let Some(top) = self.screens.last_mut() else { return };
        let flow = handler(top.as_mut(), cabinet);
        if matches!(flow, Flow::Stay | Flow::StepGame) {
            return self.follow(flow, cabinet);
        }
        cabinet.controls.gestures.cancel();
        let (was_playing, was_over) = (top.is_game(), top.is_after_game());
        let (base, had_game) = (self.base(), self.iter().any(Screen::is_game));
        self.follow(flow, cabinet);
        // Elsewhere, a quick second press is how people go through menus.
        let is_over = self.top().is_some_and(Screen::is_after_game);
        let has_left_game = had_game && !self.iter().any(Screen::is_game);
        // In the editor, a key that was meant for a test would draw.
        let is_editing = self.top().is_some_and(Screen::is_editor);
        if was_playing && is_over || (was_playing || was_over) && is_editing {
            self.stray.ignore_all();
        } else if was_over || has_left_game {
            self.stray.ignore_last();
        }
        self.has_base_changed |= self.base() != base;
        if self.screens.is_empty() {
            self.quit_or_open_menu(cabinet);
        }
    }

    /// The screen that keeps a connection, if one does.
    pub(crate) fn online(&mut self) -> Option<&mut Box<dyn Screen>> {
        self.screens.iter_mut().find(|screen| screen.is_online())
    }

    /// Lets that screen's connection advance, and closes the screens over it if
    /// it asks for that.
    pub(crate) fn communicate(
        &mut self,
        is_seen: bool,
        cabinet: &mut Cabinet,
    ) -> Change {
        let index = self.screens.iter().position(|screen| screen.is_online());
        let Some(index) = index else { return Change::None };
        let change = self.screens[index].communicate(is_seen, cabinet);
        if change == Change::Everything && index + 1 < self.screens.len() {
            // Whoever was playing is still pressing the keys of the game.
            if self.iter().any(Screen::is_game) {
                self.stray.ignore_all();
            }
            cabinet.controls.gestures.cancel();
            self.close_down_to(index + 1, cabinet);
            self.has_base_changed = true;
        }
        change
    }

    /// Lets each screen delay a `flow` that would close them all, and returns
    /// what to do instead.
    pub(crate) fn before_leaving(
        &mut self,
        flow: Flow,
        cabinet: &mut Cabinet,
    ) -> Flow {
        let screens = self.screens.iter_mut().rev();
        screens.fold(flow, |flow, screen| screen.before_leaving(flow, cabinet))
    }

    /// Closes screens from the top until `depth` are left.
    pub(crate) fn close_down_to(
        &mut self,
        depth: usize,
        cabinet: &mut Cabinet,
    ) {
        for mut screen in self.screens.split_off(depth).into_iter().rev() {
            screen.close(cabinet);
        }
    }

    /// Quits after the last screen has closed. If the program cannot quit, the
    /// menu opens at once, so that the next key has a screen to go to.
    fn quit_or_open_menu(&mut self, cabinet: &mut Cabinet) {
        if cabinet.can_quit {
            cabinet.requests.push(Request::Quit);
        } else {
            self.screens.push(Box::new(Menu::new(cabinet)));
        }
    }

    /// The index of the highest screen that is not an overlay.
    fn base(&self) -> Option<usize> {
        self.screens.iter().rposition(|screen| !screen.is_overlay())
    }

    /// Closes the open game and its start page, or else any overlays.
    fn close_game(&mut self, cabinet: &mut Cabinet) {
        let start_page =
            self.screens.iter().position(|screen| screen.title().is_some());
        self.close_down_to(start_page.unwrap_or(1), cabinet);
    }

    /// Puts `screen` on top, and follows the flow that it opens with.
    fn push(&mut self, screen: Box<dyn Screen>, cabinet: &mut Cabinet) {
        let flow = self.screens.push_mut(screen).open(cabinet);
        self.follow(flow, cabinet);
    }

    /// Changes the stack as `flow` says.
    fn follow(&mut self, flow: Flow, cabinet: &mut Cabinet) {
        let under = self.screens.len() - 1;
        match flow {
            Flow::Stay => {}
            Flow::Open(screen) => {
                self.screens[under].cover(cabinet);
                self.push(screen, cabinet);
            }
            Flow::Replace(screen) => {
                self.close_down_to(under, cabinet);
                self.has_base_changed |= !screen.is_overlay();
                self.push(screen, cabinet);
            }
            Flow::Close => {
                self.close_down_to(under, cabinet);
                if let Some(top) = self.screens.last_mut() {
                    top.come_back(cabinet);
                }
            }
            Flow::CloseAndLeave(flow) => {
                self.close_down_to(under, cabinet);
                let flow = self.before_leaving(*flow, cabinet);
                self.follow(flow, cabinet);
            }
            Flow::CloseGame => self.close_game(cabinet),
            Flow::Switch(choice, entrance) => {
                self.close_game(cabinet);
                self.screens.extend(screens::enter(*choice, entrance, cabinet));
                self.has_base_changed = true;
            }
            Flow::Answer(answer) => {
                self.close_down_to(under, cabinet);
                if let Some(under) = self.screens.last_mut() {
                    let flow = under.answer(answer, cabinet);
                    self.follow(flow, cabinet);
                }
            }
            Flow::Both(flows) => {
                flows.into_iter().for_each(|flow| self.follow(flow, cabinet))
            }
            Flow::StepGame => self
                .screens
                .iter_mut()
                .for_each(|screen| screen.single_step(cabinet)),
        }
    }
}
