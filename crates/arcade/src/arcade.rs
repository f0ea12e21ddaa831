//! The stack of screens, and the keys that work on all of them.

use laberinto_media::picture::Canvas;

use crate::assets::ART;
use crate::cabinet::Cabinet;
use crate::controls::Action;
use crate::paint::{Painter, SCREEN, Wipe};
use crate::screens::{Flow, Menu, Screen, StartPage};
use crate::{Choice, Key, Language, Request, Speaker, Writing};

/// How the arcade is switched on.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Launch {
    /// What it speaks.
    pub language: Language,
    /// Whether all sound starts off.
    pub muted: bool,
    /// Whether the host has opened on the whole display.
    pub fullscreen: bool,
    /// Any number that differs from launch to launch. Games that are given no
    /// seed get theirs from it.
    pub entropy: u64,
    /// A game whose start page to open on, in place of the menu.
    pub choice: Option<Choice>,
}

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
            Some(choice) => Box::new(StartPage::new(choice)),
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

    /// A key went down. Until its release, more of the same are passed over.
    pub fn press(&mut self, key: Key) {
        let Some(press) = self.cabinet.controls.press(key) else { return };
        match press.action {
            Some(Action::Mute) => self.cabinet.toggle_mute(),
            Some(Action::Fullscreen) => self.cabinet.toggle_fullscreen(),
            Some(Action::Debug) => self.cabinet.debug = !self.cabinet.debug,
            _ => self.tell(|screen, cabinet| screen.press(press, cabinet)),
        }
    }

    /// A key came up.
    pub fn release(&mut self, key: Key) {
        self.cabinet.controls.release(key);
    }

    /// The keys now go to another window, so a game pauses.
    pub fn lose_focus(&mut self) {
        self.cabinet.controls.release_all();
        self.tell(|screen, cabinet| screen.interrupt(cabinet));
    }

    /// A sixtieth of a second passes.
    pub fn tick(&mut self) {
        self.cabinet.clock = self.cabinet.clock.wrapping_add(1);
        self.wipe = self.wipe.take().and_then(Wipe::advanced);
        self.tell(|screen, cabinet| screen.tick(cabinet));
        // An overlay has no music: it holds a game's, and leaves a menu's on.
        let (base, overlays) = self.screens.split_at(self.first_overlay());
        if let Some(screen) = base.last() {
            let held = !overlays.is_empty() && screen.is_game();
            self.cabinet.speaker.keep(screen.loops(), held);
        }
    }

    /// Draws the present frame, the size of [`SCREEN`].
    pub fn draw(&mut self) -> &Canvas {
        let lowest = self.first_overlay().saturating_sub(1);
        self.writings.clear();
        let mut painter =
            Painter::new(&mut self.canvas, &self.cabinet, &mut self.writings);
        for screen in &mut self.screens[lowest..] {
            screen.draw(&mut painter);
        }
        if let Some(wipe) = &self.wipe {
            wipe.draw(&mut self.canvas);
        }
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
        let title = self.screens.iter().find_map(|screen| screen.title());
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
        self.wipe = Some(Wipe::from(self.canvas.clone()));
    }

    /// Changes the stack as `flow` says. With no screen left, it is all over.
    fn follow(&mut self, flow: Flow) {
        match flow {
            Flow::Stay => return,
            Flow::Open(screen) => self.screens.push(screen),
            Flow::Replace(screen) => {
                self.screens.pop();
                self.screens.push(screen);
                self.begin_wipe();
            }
            Flow::Close => drop(self.screens.pop()),
            Flow::CloseGame => {
                let start_page = self
                    .screens
                    .iter()
                    .position(|screen| screen.title().is_some());
                self.screens.truncate(start_page.unwrap_or_default());
            }
            Flow::Answer(answer) => {
                self.screens.pop();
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
