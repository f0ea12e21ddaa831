//! The stack of screens, and the keys that work on all of them.

use laberinto_media::picture::Canvas;

use crate::assets::ART;
use crate::cabinet::Cabinet;
use crate::controls::{Action, Control};
use crate::paint::{Painter, SCREEN, Wipe};
use crate::screens::{Flow, Menu, Screen, StartPage, Viewer};
use crate::{Key, Launch, PadEvent, Recording, Request, Speaker, Writing};

/// The whole arcade. Its host passes on the keys, calls [`Arcade::tick`] 60
/// times a second, and shows what [`Arcade::draw`] returns.
pub struct Arcade {
    /// What the screens share.
    cabinet: Cabinet,
    /// Only the last gets keys and ticks, so no time passes under it.
    screens: Vec<Box<dyn Screen>>,
    /// The last frame.
    canvas: Canvas,
    /// The text on the last frame.
    writings: Vec<Writing>,
    /// What is left of the screen before this one.
    wipe: Option<Wipe>,
}

impl Arcade {
    /// Opens on the menu, or on a game's start page.
    pub fn new(launch: Launch) -> Self {
        let cabinet = Cabinet::new(&launch);
        let first: Box<dyn Screen> = match launch.choice {
            Some(choice) => Box::new(StartPage::new(choice, &cabinet)),
            None => Box::new(Menu::default()),
        };
        Self {
            cabinet,
            screens: vec![first],
            canvas: Canvas::new(SCREEN.width, SCREEN.height),
            writings: Vec::new(),
            wipe: None,
        }
    }

    /// Opens on a replay, whatever else `launch` would open on.
    pub fn watching(recording: Recording, launch: Launch) -> Self {
        Self {
            screens: vec![Box::new(Viewer::new(recording))],
            ..Self::new(launch)
        }
    }

    /// Shows the player a warning from the host, over whatever is on screen.
    pub fn warn(&mut self, text: String) {
        self.cabinet.notices.post("warning", text);
    }

    /// A key went down. Until its release, more of the same are passed over.
    pub fn press(&mut self, key: Key) {
        self.push(Control::Key(key.lowered()));
    }

    /// A key came up.
    pub fn release(&mut self, key: Key) {
        self.cabinet.controls.release(Control::Key(key.lowered()));
    }

    /// Keys typed `text`, accents and all. Only name entry heeds it.
    pub fn type_text(&mut self, text: &str) {
        if let Some(top) = self.screens.last_mut() {
            text.chars()
                .for_each(|letter| top.type_letter(letter, &mut self.cabinet));
        }
    }

    /// The pad that the host numbers `pad` did something.
    pub fn pad(&mut self, pad: usize, event: PadEvent) {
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
                return notices.post("pad", texts.get("pad.plugged"));
            }
            PadEvent::Unplugged => {
                controls.unplug(pad);
                notices.post("pad", texts.get("pad.unplugged"));
                return self.tell(|screen, cabinet| screen.interrupt(cabinet));
            }
        };
        pushed.into_iter().for_each(|control| self.push(control));
    }

    /// The program is about to end. A game in play gets its place in the Top
    /// 10.
    pub fn shut_down(&mut self) {
        self.close_down_to(0);
    }

    /// Whether it wants the whole display.
    pub fn is_fullscreen(&self) -> bool {
        self.cabinet.fullscreen
    }

    /// The keys now go to another window, so a game pauses.
    pub fn lose_focus(&mut self) {
        self.cabinet.controls.release_all();
        self.tell(|screen, cabinet| screen.interrupt(cabinet));
    }

    /// A sixtieth of a second passes.
    pub fn tick(&mut self) {
        self.cabinet.clock = self.cabinet.clock.wrapping_add(1);
        self.cabinet.notices.tick();
        self.wipe = self.wipe.take().and_then(Wipe::advanced);
        self.tell(|screen, cabinet| screen.tick(cabinet));
        // An overlay has no music: it holds a game's, and leaves a menu's on.
        let (base, overlays) = self.screens.split_at(self.first_overlay());
        if let Some(screen) = base.last() {
            let held = screen.is_game()
                && overlays.last().is_some_and(|top| !top.lets_music_play());
            self.cabinet.speaker.keep(screen.loops(), held);
        }
    }

    /// Draws the present frame, the size of [`SCREEN`].
    pub fn draw(&mut self) -> &Canvas {
        let lowest = self.first_overlay().saturating_sub(1);
        self.writings.clear();
        let mut painter =
            Painter::new(&mut self.canvas, &self.cabinet, &mut self.writings);
        // Of several overlays only the top one shows, or they would darken the
        // picture twice over.
        let top = self.screens.len().saturating_sub(1);
        for (place, screen) in self.screens.iter_mut().enumerate() {
            if place == lowest || place == top {
                screen.draw(&mut painter);
            }
        }
        if let Some(wipe) = &self.wipe {
            wipe.draw(painter.canvas);
        }
        self.cabinet.notices.draw(&mut painter);
        if self.cabinet.muted {
            let sign = ART.still("muted");
            self.canvas.draw(sign, SCREEN.width - sign.width() - 2, 4);
        }
        &self.canvas
    }

    /// The lines of text that stood out on the last frame drawn.
    pub fn writings(&self) -> &[Writing] {
        &self.writings
    }

    /// Where the player is, for a window's title: `Paused · Pac-Man ·
    /// Laberinto`.
    pub fn caption(&self) -> String {
        let texts = &self.cabinet.texts;
        let top = self.screens.last().and_then(|screen| screen.caption());
        let title = self.screens.iter().rev().find_map(|screen| screen.title());
        let names = top.into_iter().chain(title.map(|title| title.name));
        let parts: Vec<String> =
            names.chain(["arcade"]).map(|name| texts.get(name)).collect();
        parts.join(" · ")
    }

    /// Its sound, to hand to a device.
    pub fn speaker(&self) -> Speaker {
        self.cabinet.speaker.clone()
    }

    /// Takes what it has asked of its host since the last call.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.cabinet.requests)
    }

    /// The place in the stack just above the last screen that is no overlay.
    fn first_overlay(&self) -> usize {
        let base = self.screens.iter().rposition(|screen| !screen.is_overlay());
        base.map_or(0, |place| place + 1)
    }

    /// A control went down. Unless it works on every screen, the top one gets
    /// it.
    fn push(&mut self, control: Control) {
        let layout = self.cabinet.layout().clone();
        let Some((press, top)) = self
            .cabinet
            .controls
            .press(control, &layout)
            .zip(self.screens.last())
        else {
            return;
        };
        let press = if top.is_game() { press } else { press.in_menu() };
        match press.action.filter(|_| !top.takes_every_key()) {
            Some(Action::Mute) => self.cabinet.toggle_mute(),
            Some(Action::Fullscreen) => self.cabinet.toggle_fullscreen(),
            Some(Action::Debug) => self.cabinet.debug = !self.cabinet.debug,
            _ => self.tell(|screen, cabinet| screen.press(press, cabinet)),
        }
    }

    /// Closes screens from the top until `depth` are left.
    fn close_down_to(&mut self, depth: usize) {
        for mut screen in self.screens.split_off(depth).into_iter().rev() {
            screen.close(&mut self.cabinet);
        }
    }

    /// Tells the top screen something, and goes where it says.
    fn tell(
        &mut self,
        news: impl FnOnce(&mut dyn Screen, &mut Cabinet) -> Flow,
    ) {
        let Some(top) = self.screens.last_mut() else { return };
        let flow = news(top.as_mut(), &mut self.cabinet);
        let scenery = self.first_overlay();
        self.follow(flow);
        if self.first_overlay() != scenery {
            self.begin_wipe();
        }
    }

    /// Starts to wipe the last frame away.
    fn begin_wipe(&mut self) {
        self.wipe = (!self.cabinet.options().calm)
            .then(|| Wipe::from(self.canvas.clone()));
    }

    /// Changes the stack as `flow` says. With no screen left, it is all over.
    fn follow(&mut self, flow: Flow) {
        let under = self.screens.len() - 1;
        match flow {
            Flow::Stay => return,
            Flow::Open(screen) => self.screens.push(screen),
            Flow::Replace(screen) => {
                self.close_down_to(under);
                self.screens.push(screen);
                self.begin_wipe();
            }
            Flow::Close => {
                self.close_down_to(under);
                if let Some(top) = self.screens.last_mut() {
                    top.come_back(&mut self.cabinet);
                }
            }
            Flow::CloseGame => {
                let start_page = self
                    .screens
                    .iter()
                    .position(|screen| screen.title().is_some());
                self.close_down_to(start_page.unwrap_or_default());
            }
            Flow::Answer(answer) => {
                self.close_down_to(under);
                if let Some(under) = self.screens.last_mut() {
                    let flow = under.answer(answer, &mut self.cabinet);
                    return self.follow(flow);
                }
            }
            Flow::StepGame => {
                for screen in &mut self.screens {
                    screen.single_step(&mut self.cabinet);
                }
            }
        }
        if self.screens.is_empty() {
            self.cabinet.requests.push(Request::Quit);
        }
    }
}
