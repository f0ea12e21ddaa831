//! The window: keys in, ticks sixty times a second, and pictures out.

mod awake;
mod backend;
mod blending;
mod clipboard;
mod compose;
mod connection;
mod damage;
mod display;
mod dropped;
mod ending;
mod gpu;
mod hardware;
mod ime;
mod keyboard;
mod mouse;
mod presenter;
mod scaling;
mod software;

use std::error::Error;
use std::path::Path;
use std::time::Instant;

use laberinto_arcade::{App, FrameSchedule, Request, Texts};
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalPosition;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::window::WindowId;

use crate::error::CommandError;
use crate::folder::Folder;
use crate::output::Output;
use crate::pads::Pads;
use crate::recorder::Recorder;
use crate::signals::Signals;
use crate::speakers::Speakers;
use awake::Awake;
pub(crate) use backend::Backend;
use clipboard::Clipboard;
pub(crate) use compose::skip_unused_compose_table;
use connection::Connection;
use display::Display;
use dropped::Dropped;
use keyboard::Keyboard;

/// The replay files that the command line names.
#[derive(Default)]
pub(crate) struct ReplayFiles<'a> {
    /// The file that the window opens on.
    pub(crate) watched: Option<&'a Path>,
    /// The file that each game's replay is written to.
    pub(crate) recorded: Option<Output>,
}

/// Runs `app` in a window until the player leaves.
pub(crate) fn run(
    app: App,
    files: ReplayFiles,
    folder: Folder,
    backend: Backend,
    texts: &Texts,
    signals: &Signals,
) -> Result<(), CommandError> {
    let events = EventLoop::new()
        .map_err(|_| CommandError::new(texts.get("failure.no-display")))?;
    let host = Host {
        connection: Connection::watch(&events),
        signals,
        speakers: None,
        recorder: files.recorded.clone().map(Recorder::start),
        is_shut_down: false,
        has_focus: true,
        pads: None,
        awake: Awake::default(),
        app,
        files,
        folder,
        backend,
        texts,
        record_error: None,
        replay_error: None,
        display: None,
        keyboard: Keyboard::default(),
        clipboard: Clipboard::default(),
        dropped: Dropped::default(),
        mouse: PhysicalPosition::default(),
        schedule: FrameSchedule::default(),
        start: Instant::now(),
        error: None,
    };
    host.run_to_end(events)
}

/// Connects the window system to the application.
struct Host<'a> {
    app: App,
    connection: Connection,
    signals: &'a Signals,
    /// The sound output, from the first frame until the run ends.
    speakers: Option<Speakers>,
    /// The writer of the `--record` file, if there is one.
    recorder: Option<Recorder>,
    /// Whether the game has been saved for the last time.
    is_shut_down: bool,
    /// The window, once the system allows one.
    display: Option<Display>,
    /// How the window should be painted.
    backend: Backend,
    /// Whether the window has the keyboard focus.
    has_focus: bool,
    /// The pads, from the first frame on.
    pads: Option<Pads>,
    /// Keeps the screen on during a game.
    awake: Awake,
    keyboard: Keyboard,
    clipboard: Clipboard,
    /// The folder of saved data.
    folder: Folder,
    dropped: Dropped,
    /// The last position of the mouse.
    mouse: PhysicalPosition<f64>,
    /// The schedule of ticks and frames.
    schedule: FrameSchedule,
    /// The moment that the times in `schedule` count from.
    start: Instant,
    files: ReplayFiles<'a>,
    /// Why the last replay could not be written, to report at the end.
    record_error: Option<CommandError>,
    /// Why the replay that the window opened on could not be watched.
    replay_error: Option<CommandError>,
    /// The texts, in the command line's language.
    texts: &'a Texts,
    /// The error that ended the run, if any.
    error: Option<Box<dyn Error>>,
}

impl Host<'_> {
    /// Carries out the application's requests. Returns whether one of them was
    /// to quit.
    fn handle_requests(&mut self) -> bool {
        let mut must_quit = false;
        for request in self.app.take_requests() {
            match (request, &self.display, &mut self.pads) {
                (Request::Quit, ..) => must_quit = true,
                (Request::Fullscreen(on), Some(display), _) => {
                    display.set_fullscreen(on)
                }
                (Request::Rumble(pad, time), _, Some(pads)) => {
                    _ = pads.rumble(pad, time)
                }
                (Request::Record(replay), ..) => {
                    if let Some(recorder) = &self.recorder {
                        recorder.record(replay);
                    }
                }
                (Request::RefuseReplay(error), ..) => {
                    let reason = self.texts.describe_replay(&error);
                    let error = CommandError::new(reason);
                    self.replay_error =
                        self.files.watched.map(|path| error.about(path));
                }
                (Request::Copy(text), ..) => {
                    self.clipboard.copy(text, &mut self.app)
                }
                (Request::Paste, ..) => self.clipboard.paste(&mut self.app),
                (Request::SaveFile { name, text }, ..) => {
                    clipboard::save(&self.folder, &name, &text, &mut self.app)
                }
                _ => {}
            }
        }
        must_quit
    }

    /// Draws a frame, and shows it.
    fn draw(&mut self, events: &ActiveEventLoop) {
        // A key may have changed the screen since this frame was asked for, so
        // the title is set here and not at that time.
        if let Some(display) = &mut self.display {
            display.set_caption(self.app.caption());
            let (canvas, painted) = self.app.draw_changes();
            if let Err(error) = display.show(canvas, painted) {
                self.fail(events, error);
            }
        }
        self.open_devices();
    }

    /// Opens the speakers and the pads, unless that has been done. It is left
    /// until after the first frame, so as not to delay that.
    fn open_devices(&mut self) {
        if self.pads.is_none() {
            self.speakers = Some(Speakers::start(self.app.speaker()));
            self.pads = Some(Pads::new());
        }
    }

    /// Shows a warning if a replay has just failed to be written.
    fn warn_if_not_recorded(&mut self) {
        if let Some(recorder) = &mut self.recorder
            && let Some(error) = recorder.poll_error(self.texts)
        {
            self.app.warn(error.message().to_owned());
        }
    }

    /// Ends the run because of `error`.
    fn fail(&mut self, events: &ActiveEventLoop, error: Box<dyn Error>) {
        self.error = Some(error);
        events.exit();
    }
}

impl ApplicationHandler for Host<'_> {
    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) {
        self.escape_if_lost();
    }

    fn resumed(&mut self, events: &ActiveEventLoop) {
        self.app.set_can_drop_files(display::can_drop_files(events));
        self.clipboard = Clipboard::new(events);
        match Display::open(
            events,
            self.app.caption(),
            self.app.is_fullscreen(),
            self.backend,
            self.texts,
        ) {
            Ok(display) => self.display = Some(display),
            Err(error) => self.fail(events, error),
        }
    }

    fn window_event(
        &mut self,
        events: &ActiveEventLoop,
        _: WindowId,
        event: WindowEvent,
    ) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => {
                events.exit()
            }
            WindowEvent::Focused(has_focus) => {
                self.has_focus = has_focus;
                if has_focus {
                    self.app.gain_focus();
                } else {
                    self.app.lose_focus();
                }
            }
            WindowEvent::Resized(size) => {
                if let Some(display) = &mut self.display {
                    display.resize(size);
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.mouse = position;
                if let Some(display) = &self.display {
                    let (x, y) = display.pixel_at(position);
                    self.app.move_pointer(x, y);
                }
            }
            WindowEvent::MouseInput { state, button, .. } => {
                if let Some(display) = &self.display {
                    let pixel = display.pixel_at(self.mouse);
                    mouse::pass_button(button, state, pixel, &mut self.app);
                }
            }
            WindowEvent::MouseWheel { delta, .. } => {
                mouse::pass_wheel(delta, self.keyboard.modifiers, &mut self.app)
            }
            WindowEvent::PinchGesture { delta, .. } => {
                mouse::pass_pinch(delta, &mut self.app)
            }
            WindowEvent::DroppedFile(path) => self.dropped.add(path),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.keyboard.modifiers = modifiers.state()
            }
            // Keys that were down when the focus came were not pressed here.
            WindowEvent::KeyboardInput {
                event, is_synthetic: false, ..
            } => {
                let modifiers = self.keyboard.modifiers;
                if !clipboard::is_paste(&event, modifiers, &self.app) {
                    self.keyboard.pass_on(&event, &mut self.app);
                } else if !event.repeat {
                    self.clipboard.paste(&mut self.app);
                }
            }
            WindowEvent::Ime(event) => {
                ime::pass_on(&event, &mut self.keyboard, &mut self.app)
            }
            WindowEvent::RedrawRequested => self.draw(events),
            _ => {}
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close_window();
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if let Some(pads) = &mut self.pads {
            pads.pass_on(&mut self.app, self.has_focus);
        }
        self.dropped.open_in(&mut self.app);
        let now = self.start.elapsed();
        let is_frame_due = self.schedule.wake(now, &mut self.app);
        if self.handle_requests() || self.signals.is_pending() {
            return events.exit();
        }
        self.warn_if_not_recorded();
        self.awake.update(self.app.is_playing(), now);
        if let Some(display) = &mut self.display {
            display.allow_ime(ime::is_wanted(&self.app));
            if is_frame_due {
                self.schedule.set_display_period(display.period(now));
                if display.ask_for_frame() {
                    self.draw(events);
                }
            }
        }
        let next = self.start + self.schedule.next_wake(&self.app);
        events.set_control_flow(ControlFlow::WaitUntil(next));
    }
}
