//! The screen that shows how far a long replay, or a long saved game, has
//! loaded.

use std::time::Duration;

use laberinto_media::picture::{Rect, palette};
use laberinto_rules::replay::{Replay, ReplayError};
use laberinto_views::assets::ART;
use laberinto_views::keys::{Action, Command, Prompt};
use laberinto_views::paint::{Hint, Painter, Pen, SCREEN};
use laberinto_views::scene::clock_face;

use super::play::Play;
use super::viewer::Viewer;
use super::{Flow, Screen};
use crate::cabinet::{Cabinet, Request};
use crate::catalogue::Title;
use crate::game::ReplayLoader;
use crate::input::Press;
use crate::saved::{SavedGame, SavedReplay};

/// A replay that loads within this time opens at once, without this screen.
const UNNOTICED_TIME: Duration = Duration::from_millis(100);
/// How much of each tick goes to loading. The rest is left for the frame.
const TIME_PER_TICK: Duration = Duration::from_millis(13);
/// The panel that holds the bar.
const PANEL: Rect = SCREEN.centred(340, 96);

/// What a replay is loaded for, which also decides who is told if it is
/// invalid.
#[derive(Clone)]
pub(crate) enum Purpose {
    /// The player has chosen or dropped it, to watch it.
    Watch,
    /// The host has opened on it, and gets any [`Request::RefuseReplay`].
    WatchAtLaunch,
    /// The player wants to continue this game, whose replay it is, with this
    /// [way back](crate::catalogue::Choice::way_back).
    Continue(Box<SavedGame>, Option<&'static str>),
}

impl Purpose {
    /// The screen to show once `loader` has reached its end.
    fn screen(
        &self,
        loader: ReplayLoader,
        cabinet: &mut Cabinet,
    ) -> Result<Box<dyn Screen>, ReplayError> {
        let recording = loader.finish()?;
        Ok(match self {
            Self::Continue(saved, way_back) => {
                Box::new(Play::continuing(saved, recording, *way_back, cabinet))
            }
            _ => Box::new(Viewer::new(recording)),
        })
    }

    /// Reports that the replay is invalid.
    fn refuse(&self, error: ReplayError, cabinet: &mut Cabinet) {
        match self {
            Self::Watch => cabinet.refuse_replay(&error),
            Self::Continue(..) => {
                let is_newer = error == ReplayError::Newer;
                let name = if is_newer {
                    "continue.newer"
                } else {
                    "continue.refused"
                };
                cabinet.notices.post(cabinet.texts.get(name));
            }
            Self::WatchAtLaunch => {
                cabinet.requests.push(Request::RefuseReplay(error))
            }
        }
    }

    /// The name of the text that says what is being loaded.
    fn heading(&self) -> &'static str {
        match self {
            Self::Continue(..) => "continue.loading",
            _ => "replay.loading",
        }
    }
}

/// Opens a saved replay. If it cannot be watched, a notice says why.
pub(super) fn open(saved: &SavedReplay, cabinet: &mut Cabinet) -> Flow {
    match cabinet.read_replay(saved) {
        Some(bytes) => load(&bytes, &Purpose::Watch, cabinet),
        None => Flow::Stay,
    }
}

/// Loads the replay in `bytes` for `purpose`, or reports why it cannot.
pub(super) fn load(
    bytes: &[u8],
    purpose: &Purpose,
    cabinet: &mut Cabinet,
) -> Flow {
    let screen = ReplayLoader::read(bytes)
        .and_then(|loader| replay_screen(loader, purpose.clone(), cabinet));
    screen.map(Flow::Open).unwrap_or_else(|error| {
        purpose.refuse(error, cabinet);
        Flow::Stay
    })
}

/// The screen for `purpose` if the replay loads quickly, or else the screen
/// that continues loading it.
pub(crate) fn replay_screen(
    mut loader: ReplayLoader,
    purpose: Purpose,
    cabinet: &mut Cabinet,
) -> Result<Box<dyn Screen>, ReplayError> {
    if loader.work_for(UNNOTICED_TIME, cabinet.stopwatch)? {
        return purpose.screen(loader, cabinet);
    }
    Ok(Box::new(Loading { title: loader.title, loader: Some(loader), purpose }))
}

/// A replay that is being loaded.
struct Loading {
    title: &'static Title,
    /// The loader, or `None` once loading has ended.
    loader: Option<ReplayLoader>,
    purpose: Purpose,
}

impl Loading {
    /// Loads for part of a tick, and opens the next screen if that completes
    /// the loading.
    fn work(&mut self, cabinet: &mut Cabinet) -> Result<Flow, ReplayError> {
        let Some(mut loader) = self.loader.take() else {
            return Ok(Flow::Close);
        };
        if loader.work_for(TIME_PER_TICK, cabinet.stopwatch)? {
            return self.purpose.screen(loader, cabinet).map(Flow::Replace);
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
            self.purpose.refuse(error, cabinet);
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
        painter.say(Pen::HEADING, self.purpose.heading(), middle, PANEL.y + 12);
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
        painter.hint_bar(&[Hint(Prompt::BACK, "replay.cancel")]);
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
        Some(self.purpose.heading())
    }
}
