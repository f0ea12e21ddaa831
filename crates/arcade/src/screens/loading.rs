//! The screen that shows how far a long replay has loaded.

use std::time::Duration;

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::replay::{Replay, ReplayError};
use laberinto_views::assets::ART;
use laberinto_views::keys::{Action, Command, Prompt};
use laberinto_views::paint::{Hint, Painter, Pen, SCREEN};
use laberinto_views::scene::clock_face;

use super::viewer::Viewer;
use super::{Flow, Screen};
use crate::cabinet::{Cabinet, Request};
use crate::catalogue::Title;
use crate::game::ReplayLoader;
use crate::input::Press;
use crate::saved::SavedReplay;

/// A replay that loads within this time opens at once, without this screen.
const UNNOTICED_TIME: Duration = Duration::from_millis(100);
/// How much of each tick goes to loading. The rest is left for the frame.
const TIME_PER_TICK: Duration = Duration::from_millis(13);
/// The panel that holds the bar.
const PANEL: Rect = SCREEN.centred(340, 96);

/// Who asked for a replay, and so who is told if it is invalid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Requester {
    /// The player chose it or dropped it, and is shown a notice.
    Player,
    /// The host opened on it, and gets a [`Request::RefuseReplay`].
    Host,
}

/// Opens a saved replay. If it cannot be watched, a notice says why.
pub(super) fn open(saved: &SavedReplay, cabinet: &mut Cabinet) -> Flow {
    let Some(bytes) = cabinet.read_replay(saved) else { return Flow::Stay };
    let screen = ReplayLoader::read(&bytes)
        .and_then(|loader| replay_screen(loader, Requester::Player, cabinet));
    match screen {
        Ok(screen) => Flow::Open(screen),
        Err(error) => {
            cabinet.refuse_replay(&error);
            Flow::Stay
        }
    }
}

/// The viewer, if the replay loads quickly, or else the screen that continues
/// loading it.
pub(crate) fn replay_screen(
    mut loader: ReplayLoader,
    requester: Requester,
    cabinet: &Cabinet,
) -> Result<Box<dyn Screen>, ReplayError> {
    Ok(if loader.work_for(UNNOTICED_TIME, cabinet.stopwatch)? {
        Box::new(Viewer::new(loader.finish()?))
    } else {
        Box::new(Loading {
            title: loader.title,
            loader: Some(loader),
            requester,
        })
    })
}

/// A replay that is being loaded.
struct Loading {
    title: &'static Title,
    /// The loader, or `None` once loading has ended.
    loader: Option<ReplayLoader>,
    requester: Requester,
}

impl Loading {
    /// Loads for part of a tick, and opens the viewer if loading is complete.
    fn work(&mut self, cabinet: &Cabinet) -> Result<Flow, ReplayError> {
        let Some(mut loader) = self.loader.take() else {
            return Ok(Flow::Close);
        };
        if loader.work_for(TIME_PER_TICK, cabinet.stopwatch)? {
            return Ok(Flow::Replace(Box::new(Viewer::new(loader.finish()?))));
        }
        self.loader = Some(loader);
        Ok(Flow::Stay)
    }
}

impl Screen for Loading {
    fn press(&mut self, press: Press, cabinet: &mut Cabinet) -> Flow {
        match (press.command, press.action) {
            (Some(Command::Back), _) | (_, Some(Action::Quit)) => {
                Flow::back(cabinet)
            }
            _ => Flow::Stay,
        }
    }

    fn tick(&mut self, cabinet: &mut Cabinet) -> Flow {
        self.work(cabinet).unwrap_or_else(|error| {
            match self.requester {
                Requester::Player => cabinet.refuse_replay(&error),
                Requester::Host => {
                    cabinet.requests.push(Request::RefuseReplay(error))
                }
            }
            Flow::Close
        })
    }

    fn is_animating(&self) -> bool {
        true
    }

    fn draw(&mut self, painter: &mut Painter, _cabinet: &Cabinet) {
        let (done, all) =
            self.loader.as_ref().map_or((1, 1), ReplayLoader::progress);
        let middle = PANEL.centre().0;
        painter.canvas.draw(ART.still("backdrop"), 0, 0);
        painter.panel(PANEL, palette::LILAC);
        painter.say(Pen::HEADING, "replay.loading", middle, PANEL.y + 12);
        let bar = Rect::new(PANEL.x + 20, PANEL.y + 44, PANEL.width - 40, 12);
        painter.gauge(bar, (done, all), palette::YELLOW);
        let percent = u64::from(done) * 100 / u64::from(all.max(1));
        let percent =
            painter.texts().counted("options.percent", percent as u32);
        let game = painter.texts().get(self.title.name());
        let length = painter.texts().with(
            "replay.length",
            &[("game", &game), ("time", &clock_face(all))],
        );
        let y = bar.bottom() + 10;
        painter.write(Pen::SMALL, &length, bar.x, y);
        painter.write(Pen::SMALL.right(), &percent, bar.right(), y);
        painter.hint_bar(&[&[Hint(Prompt::BACK, "replay.cancel")]]);
    }

    fn is_loading(&self) -> bool {
        true
    }

    fn replay(&mut self) -> Option<Replay> {
        self.loader.as_ref().map(|loader| loader.replay.clone())
    }

    fn title(&self) -> Option<&'static Title> {
        Some(self.title)
    }

    fn caption(&self) -> Option<&'static str> {
        Some("replay.loading")
    }
}
