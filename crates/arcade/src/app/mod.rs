//! The arcade as its host sees it, and the keys that work on every screen.

mod files;
mod page;
mod stack;

use laberinto_media::picture::Canvas;
use laberinto_rules::replay::ReplayError;
use laberinto_views::assets::ART;
use laberinto_views::keys::{Action, Key, Tap};
use laberinto_views::paint::{SCREEN, Surface, Writing};

use stack::Stack;

use crate::cabinet::{Cabinet, Launch, Request, Speaker};
use crate::catalogue::Choice;
use crate::game::{Recording, ReplayLoader};
use crate::input::{Control, PadEvent, Press, lowercase};
use crate::screens::widgets::Wipe;
use crate::screens::{
    Flow, Menu, Requester, Screen, StartPage, Viewer, replay_screen,
};

/// How often a level's file is looked at, in ticks.
const WATCH_TICKS: u32 = 10;

/// The whole arcade. Its host passes on the keys, calls [`App::tick`] 60
/// times a second, and shows what [`App::draw`] returns.
pub struct App {
    /// What the screens share.
    cabinet: Cabinet,
    /// The screens that are open.
    stack: Stack,
    /// Whether its window is the one that the player is using.
    has_focus: bool,
    /// The last frame.
    surface: Surface,
    /// What is left of the screen before this one.
    wipe: Option<Wipe>,
}

impl App {
    /// Opens on the menu, or on a game's start page.
    pub fn new(launch: Launch) -> Self {
        let cabinet = Cabinet::new(&launch);
        let stack = first_screen(launch.choice, &cabinet);
        Self {
            cabinet,
            stack,
            has_focus: true,
            surface: Surface::default(),
            wipe: None,
        }
    }

    /// Opens on a replay, whatever else `launch` would open on.
    pub fn watching(recording: Recording, launch: Launch) -> Self {
        Self {
            stack: Stack::new(Box::new(Viewer::new(recording))),
            ..Self::new(launch)
        }
    }

    /// The same for a replay that is not loaded yet. If that takes long, the
    /// progress is shown, and any error comes as a [`Request::RefuseReplay`].
    ///
    /// # Errors
    /// If it is found at once that the replay cannot be watched.
    #[doc(hidden)]
    pub fn loading(
        loader: ReplayLoader,
        launch: Launch,
    ) -> Result<Self, ReplayError> {
        let app = Self::new(launch);
        let screen = replay_screen(loader, Requester::Host, &app.cabinet)?;
        Ok(Self { stack: Stack::new(screen), ..app })
    }

    /// A key went down. Until its release, more of the same are passed over.
    pub fn press(&mut self, key: Key) {
        self.push(Control::Key(lowercase(key)));
    }

    /// A key came up.
    pub fn release(&mut self, key: Key) {
        self.outdate();
        self.cabinet.controls.release(Control::Key(lowercase(key)));
    }

    /// Keys typed `text`, accents and all. Only name entry heeds it.
    pub fn type_text(&mut self, text: &str) {
        self.tell(|screen, cabinet| {
            text.chars().for_each(|letter| screen.type_letter(letter, cabinet));
            Flow::Stay
        });
    }

    /// The pad that the host numbers `pad` did something.
    pub fn pad(&mut self, pad: usize, event: PadEvent) {
        self.outdate();
        let Cabinet { controls, notices, texts, .. } = &mut self.cabinet;
        let pushed = match event {
            PadEvent::Pressed(button) => vec![Control::Button(pad, button)],
            PadEvent::StickAcross(lean) => {
                controls.move_stick(pad, |stick| stick.0 = lean)
            }
            PadEvent::StickDown(lean) => {
                controls.move_stick(pad, |stick| stick.1 = lean)
            }
            PadEvent::Released(button) => {
                return controls.release(Control::Button(pad, button));
            }
            PadEvent::Plugged => {
                return notices.post_about_pad(texts.get("pad.plugged"));
            }
            PadEvent::Unplugged => {
                controls.unplug(pad);
                notices.post_about_pad(texts.get("pad.unplugged"));
                return self.tell(|screen, cabinet| screen.interrupt(cabinet));
            }
        };
        pushed.into_iter().for_each(|control| self.push(control));
    }

    /// The mouse was clicked on the pixel (`x`, `y`) of the last frame drawn.
    pub fn click(&mut self, x: i32, y: i32) {
        let presses = match self.surface.notes.tap_at(x, y) {
            Some(Tap::Key(key)) => return self.tap(Control::Key(key)),
            Some(Tap::Button(pad, button)) => {
                return self.tap(Control::Button(pad, button));
            }
            Some(Tap::Choice(place, command)) => [
                Some(Press::pointing(Some(place), None)),
                command.map(|command| Press::pointing(None, Some(command))),
            ],
            Some(Tap::Command(command)) => {
                [Some(Press::pointing(None, Some(command))), None]
            }
            None => [Some(Press::pointing(None, None)), None],
        };
        for press in presses.into_iter().flatten() {
            self.tell(|screen, cabinet| screen.press(press, cabinet));
        }
    }

    /// A finger tapped that pixel. The host draws a pad on its screen, and
    /// numbers that `pad`.
    pub fn touch(&mut self, pad: usize, x: i32, y: i32) {
        self.cabinet.controls.prefer(pad);
        self.click(x, y);
    }

    /// The keys now go to another window, so a game pauses.
    pub fn lose_focus(&mut self) {
        self.has_focus = false;
        self.cabinet.controls.release_all();
        self.tell(|screen, cabinet| screen.interrupt(cabinet));
    }

    /// The keys come here again.
    pub fn gain_focus(&mut self) {
        self.has_focus = true;
    }

    /// Shows the player a warning from the host, over whatever is on screen.
    pub fn warn(&mut self, text: String) {
        self.cabinet.notices.post(text);
    }

    /// A sixtieth of a second passes.
    pub fn tick(&mut self) {
        self.surface.notes.fresh_for =
            self.surface.notes.fresh_for.saturating_sub(1);
        if self.wipe.is_some()
            || !self.cabinet.notices.is_empty()
            || self.stack.iter().next().is_some_and(Screen::moves)
        {
            self.outdate();
        }
        self.cabinet.clock = self.cabinet.clock.wrapping_add(1);
        self.cabinet.notices.tick();
        self.wipe = self.wipe.take().and_then(Wipe::advanced);
        if self.cabinet.clock.is_multiple_of(WATCH_TICKS) {
            self.watch_level();
        }
        let mut stays = true;
        self.stack.tell(&mut self.cabinet, |screen, cabinet| {
            let flow = screen.tick(cabinet);
            stays = matches!(flow, Flow::Stay);
            flow
        });
        if !stays {
            self.show_change();
        }
        // An overlay has no music: it holds a game's, and leaves a menu's on.
        if let (Some(base), overlay) = self.stack.base_and_overlay() {
            let held = base.is_game()
                && overlay.is_some_and(|top| !top.lets_music_play());
            self.cabinet.speaker.keep(base.loops(), held);
        }
    }

    /// The program is about to end, so a game in play is kept and ranked.
    /// Returns a warning for each file that still cannot be saved, since no
    /// screen is left to show one.
    pub fn shut_down(&mut self) -> Vec<String> {
        self.stack.close_down_to(0, &mut self.cabinet);
        self.cabinet.save_the_rest()
    }

    /// Whether the picture or the caption may have changed since the last
    /// [`App::draw`]. Asked after each tick, it lets a host rest while the
    /// screen is still.
    pub fn has_changed(&self) -> bool {
        self.surface.notes.fresh_for == 0
    }

    /// Draws the present frame, the size of [`SCREEN`].
    pub fn draw(&mut self) -> &Canvas {
        let mut painter = self.surface.painter(self.cabinet.context());
        self.stack.draw(&mut painter, &self.cabinet);
        if let Some(wipe) = &self.wipe {
            wipe.draw(painter.canvas);
        }
        self.cabinet.notices.draw(&mut painter);
        if self.cabinet.muted {
            let sign = ART.still("muted");
            self.surface.canvas.draw(sign, SCREEN.width - sign.width() - 2, 4);
        }
        &self.surface.canvas
    }

    /// A name for a file, and the replay to put in it: the one being watched,
    /// or that of the game in play, or else that of the last game.
    pub fn replay(&mut self) -> Option<(String, Vec<u8>)> {
        let choice = self.stack.iter().find_map(Screen::choice).cloned();
        let replay = self
            .stack
            .replay()
            .or_else(|| self.cabinet.last_replay(choice.as_ref()))?;
        Some((
            format!("{}-{}.replay", replay.game(), replay.mode()),
            replay.to_bytes(),
        ))
    }

    /// The lines of text that stood out on the last frame drawn.
    pub fn writings(&self) -> &[Writing] {
        &self.surface.notes.writings
    }

    /// Where the player is, for a window's title: `Paused · Pac-Man ·
    /// Laberinto`.
    pub fn caption(&self) -> String {
        let top = self.stack.iter().next().and_then(Screen::caption);
        let title = self.stack.iter().find_map(Screen::title);
        let names = top
            .into_iter()
            .chain(title.map(|title| title.name))
            .chain(["arcade"]);
        names
            .map(|name| self.cabinet.texts.get(name))
            .collect::<Vec<_>>()
            .join(" · ")
    }

    /// Fills the display, or stops doing so, as its own key would.
    pub fn toggle_fullscreen(&mut self) {
        self.outdate();
        self.cabinet.toggle_fullscreen();
    }

    /// Whether it wants the whole display.
    pub fn is_fullscreen(&self) -> bool {
        self.cabinet.fullscreen
    }

    /// Its sound, to hand to a device.
    pub fn speaker(&self) -> Speaker {
        self.cabinet.speaker.clone()
    }

    /// Takes what it has asked of its host since the last call.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.cabinet.requests)
    }

    /// A control went down. The top screen gets it, unless it works on all.
    fn push(&mut self, control: Control) {
        self.outdate();
        let layout = self.cabinet.layout().clone();
        let press = self.cabinet.controls.press(control, &layout);
        let Some((press, top)) = press.zip(self.stack.iter().next()) else {
            return;
        };
        let press = if top.is_game() { press } else { press.in_menu() };
        match press.action.filter(|_| !top.claims(control, &layout)) {
            Some(Action::Mute) => self.cabinet.toggle_mute(),
            Some(Action::Fullscreen) => self.cabinet.toggle_fullscreen(),
            Some(Action::Debug) => self.cabinet.debug = !self.cabinet.debug,
            _ => self.tell(|screen, cabinet| screen.press(press, cabinet)),
        }
    }

    /// A control went down and came up again.
    fn tap(&mut self, control: Control) {
        self.push(control);
        self.cabinet.controls.release(control);
    }

    /// Tells the top screen something.
    fn tell(
        &mut self,
        news: impl FnOnce(&mut dyn Screen, &mut Cabinet) -> Flow,
    ) {
        self.stack.tell(&mut self.cabinet, news);
        self.show_change();
    }

    /// Notes that the last frame no longer holds good.
    fn outdate(&mut self) {
        self.surface.notes.fresh_for = 0;
    }

    /// Has the screens drawn again. If the whole picture has changed, the last
    /// frame is wiped away.
    fn show_change(&mut self) {
        self.outdate();
        if self.stack.take_cut() && !self.cabinet.options().calm {
            self.wipe = Some(Wipe::from(self.surface.canvas.clone()));
        }
    }
}

/// The start page of `choice`, or else the menu.
fn first_screen(choice: Option<Choice>, cabinet: &Cabinet) -> Stack {
    match choice {
        Some(choice) => Stack::new(Box::new(StartPage::new(choice, cabinet))),
        None => Stack::new(Box::new(Menu::new(cabinet))),
    }
}

#[cfg(test)]
mod tests;
