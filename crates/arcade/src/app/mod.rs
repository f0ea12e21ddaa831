//! The application as its host sees it: start-up, ticks, frames and requests.

mod contents;
mod document;
mod editing;
mod events;
mod files;
mod frames;
mod import;
mod online;
mod pace;
mod page;
mod pointer;
mod sharing;
mod stack;
mod stray;
mod touch;

use laberinto_media::picture::{Canvas, Rect, Repainter};
use laberinto_rules::replay::ReplayError;
use laberinto_views::assets::ART;
use laberinto_views::keys::Tap;
use laberinto_views::paint::{SCREEN, Surface, Writing};

pub use frames::FrameSchedule;
pub use import::Import;
pub use pace::Pace;
use stack::Stack;

use crate::cabinet::{Cabinet, Launch, Request, Speaker};
use crate::catalogue::Choice;
use crate::game::{Agents, Occupant, Recording, ReplayLoader};
use crate::screens::widgets::Wipe;
use crate::screens::{
    AgentPlay, Flow, Menu, Purpose, Screen, StartPage, Viewer, replay_screen,
};

/// How often a level's file is checked for changes, in ticks.
const WATCH_TICKS: u32 = 10;

/// The whole arcade. Its host passes on the keys, calls [`App::tick`] 60
/// times a second, and shows what [`App::draw`] returns.
pub struct App {
    /// The state that the screens share.
    cabinet: Cabinet,
    /// The screens that are open.
    stack: Stack,
    /// Whether the window has the keyboard focus.
    has_focus: bool,
    /// The last frame.
    surface: Surface,
    /// Paints only what changes from one frame to the next.
    repainter: Repainter,
    /// The transition from the previous screen, while it lasts.
    wipe: Option<Wipe>,
}

impl App {
    /// Opens on the menu, or on a game's start page.
    pub fn new(launch: Launch) -> Self {
        let mut cabinet = Cabinet::new(&launch);
        let stack = first_screen(launch.choice, &mut cabinet);
        Self {
            cabinet,
            stack,
            has_focus: true,
            surface: Surface::default(),
            repainter: Repainter::default(),
            wipe: None,
        }
    }

    /// Opens on a replay, ignoring any game that `launch` names.
    pub fn watching(recording: Recording, launch: Launch) -> Self {
        Self {
            stack: Stack::new(Box::new(Viewer::new(recording))),
            ..Self::new(launch)
        }
    }

    /// Opens in a game of `choice`, whose first seats have these `occupants`.
    /// Strong bots take any others. At most two of them can be people.
    #[doc(hidden)]
    pub fn with_agents(
        choice: Choice,
        occupants: Vec<Occupant>,
        agents: Box<dyn Agents>,
        launch: Launch,
    ) -> Self {
        let mut app = Self::new(launch);
        let game = AgentPlay::new(choice, occupants, agents, &mut app.cabinet);
        Self { stack: Stack::new(Box::new(game)), ..app }
    }

    /// Opens on a replay that is not loaded yet. If that takes long, the
    /// progress is shown, and any error comes as a [`Request::RefuseReplay`].
    ///
    /// # Errors
    /// If the replay is found to be invalid before the progress is shown.
    #[doc(hidden)]
    pub fn loading(
        loader: ReplayLoader,
        launch: Launch,
    ) -> Result<Self, ReplayError> {
        let mut app = Self::new(launch);
        let screen =
            replay_screen(loader, Purpose::WatchAtLaunch, &mut app.cabinet)?;
        Ok(Self { stack: Stack::new(screen), ..app })
    }

    /// Shows the player a warning from the host, over whatever is on screen.
    pub fn warn(&mut self, text: String) {
        self.cabinet.notices.post(text);
    }

    /// Advances by one tick, a sixtieth of a second.
    pub fn tick(&mut self) {
        self.cabinet.check_saves();
        self.surface.notes.fresh_for =
            self.surface.notes.fresh_for.saturating_sub(1);
        if self.wipe.is_some()
            || !self.cabinet.notices.is_empty()
            || self.stack.top().is_some_and(Screen::is_animating)
        {
            self.invalidate_frame();
        }
        self.cabinet.clock = self.cabinet.clock.wrapping_add(1);
        self.cabinet.notices.tick();
        self.stack.stray.tick();
        self.wipe = self.wipe.take().and_then(Wipe::advanced);
        if self.cabinet.clock.is_multiple_of(WATCH_TICKS) {
            self.watch_level();
        }
        self.repeat_held_control();
        self.follow_drag();
        let mut stays = true;
        self.stack.dispatch(&mut self.cabinet, |screen, cabinet| {
            let flow = screen.tick(cabinet);
            stays = matches!(flow, Flow::Stay);
            flow
        });
        if !stays {
            self.show_change();
        }
        self.communicate(true);
        // An overlay has no music of its own. It pauses a game's music, and
        // lets a menu's music play.
        if let (Some(base), overlay) = self.stack.base_and_overlay() {
            let held = base.is_game()
                && overlay.is_some_and(|top| !top.lets_music_play());
            self.cabinet.speaker.set_loops(base.loops(), held);
        }
    }

    /// Saves and ranks any game in progress, before the program ends, and waits
    /// until everything is written. Returns a warning for each file that still
    /// cannot be saved, since no screen is left to show one.
    pub fn shut_down(&mut self) -> Vec<String> {
        self.stack.close_down_to(0, &mut self.cabinet);
        self.cabinet.finish_saves()
    }

    /// Whether the picture or the caption may have changed since the last
    /// [`App::draw`]. A host can check it after each tick, and skip drawing
    /// while nothing moves.
    pub fn has_changed(&self) -> bool {
        self.surface.notes.fresh_for == 0
    }

    /// Draws the current frame, the size of [`SCREEN`].
    pub fn draw(&mut self) -> &Canvas {
        if self.stack.top().is_some() {
            self.repainter.begin(&mut self.surface.canvas);
        } else {
            // The player has left, and the last screen's picture stays.
            self.repainter = Repainter::default();
        }
        self.draw_screens();
        self.repainter.finish(&mut self.surface.canvas);
        &self.surface.canvas
    }

    /// Like [`App::draw`], and also returns areas that hold every pixel that
    /// differs from the last frame.
    #[doc(hidden)]
    #[cfg(not(target_family = "wasm"))]
    pub fn draw_changes(&mut self) -> (&Canvas, &[Rect]) {
        self.draw();
        (&self.surface.canvas, self.repainter.painted())
    }

    /// A file name and the bytes of a replay: the one being watched, or that of
    /// the game in progress, or else that of the last game.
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

    /// The lines of text that were readable on the last frame drawn.
    pub fn writings(&self) -> &[Writing] {
        &self.surface.notes.writings
    }

    /// The areas of the last frame drawn that respond to a click, and what a
    /// click on each does.
    #[doc(hidden)]
    pub fn targets(&self) -> Vec<(Rect, Tap)> {
        self.surface.notes.targets().collect()
    }

    /// Where the player is, for a window's title: `Paused · Pac-Man ·
    /// Laberinto`.
    pub fn caption(&self) -> String {
        let top = self.stack.top().and_then(Screen::caption);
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

    /// Switches full screen on or off, as the full-screen key does.
    pub fn toggle_fullscreen(&mut self) {
        self.invalidate_frame();
        self.cabinet.toggle_fullscreen();
    }

    /// Whether the window should be full screen.
    pub fn is_fullscreen(&self) -> bool {
        self.cabinet.fullscreen
    }

    /// Whether a game is being played, with no menu over it.
    #[doc(hidden)]
    pub fn is_playing(&self) -> bool {
        self.stack.top().is_some_and(Screen::is_game)
    }

    /// The sound output, to connect to an audio device.
    pub fn speaker(&self) -> Speaker {
        self.cabinet.speaker.clone()
    }

    /// Takes the requests made to the host since the last call.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.cabinet.requests)
    }

    /// Draws the open screens, and what lies over them.
    fn draw_screens(&mut self) {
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
    }

    /// Calls `handler` on the top screen, and follows the flow that it returns.
    fn dispatch(
        &mut self,
        handler: impl FnOnce(&mut dyn Screen, &mut Cabinet) -> Flow,
    ) {
        self.stack.dispatch(&mut self.cabinet, handler);
        self.show_change();
    }

    /// Marks the last frame as out of date.
    fn invalidate_frame(&mut self) {
        self.surface.notes.fresh_for = 0;
    }

    /// Asks for a redraw. If the base screen has changed, it also starts a wipe
    /// from the last frame, unless the player saw a document in its place.
    fn show_change(&mut self) {
        self.invalidate_frame();
        let is_wanted =
            !self.cabinet.options().calm && self.document().is_none();
        if self.stack.take_base_changed() && is_wanted {
            self.wipe = Some(Wipe::from(self.surface.canvas.clone()));
        }
    }
}

/// The start page of `choice`, or else the menu.
fn first_screen(choice: Option<Choice>, cabinet: &mut Cabinet) -> Stack {
    match choice {
        Some(choice) => Stack::new(Box::new(StartPage::new(choice, cabinet))),
        None => Stack::new(Box::new(Menu::new(cabinet))),
    }
}

#[cfg(test)]
mod tests;
