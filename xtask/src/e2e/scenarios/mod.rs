//! The scenarios, with a file for each subject. Those of the arcade as a whole
//! are here, and each game has a folder.

mod agent;
mod awake;
mod bomberman;
mod controls;
mod editor;
mod long_replay;
mod menu;
mod no_display;
mod no_sound;
mod pacman;
mod reload;
mod renderer;
mod resize;
mod sound_returns;
mod spanish;
mod stopping;
mod tomjerry;
mod top_ten;
mod window_size;

use anyhow::Result;

use super::rig::Rig;

/// A name, and what to do and expect.
pub(super) type Scenario = (&'static str, fn(&Rig) -> Result<()>);

/// The window's title on the menu of games.
const MENU: &str = "Laberinto";
/// The scenarios that are about no one game.
const ARCADE: &[Scenario] = &[
    ("agent", agent::run),
    ("awake", awake::run),
    ("controls-rebinding", controls::rebinding),
    ("controls-slider", controls::slider),
    ("controls-time-bar", controls::time_bar),
    ("editor", editor::run),
    ("long-replay-cancel", long_replay::cancel),
    ("long-replay-fail", long_replay::fail_late),
    ("menu", menu::run),
    ("no-display", no_display::run),
    ("no-sound", no_sound::run),
    ("reload", reload::run),
    ("renderer-auto", renderer::auto),
    ("renderer-fallback", renderer::fallback),
    ("renderer-plays", renderer::plays),
    ("renderer-same-pixels", renderer::same_pixels),
    ("resize", resize::run),
    ("sound-alsa", sound_returns::alsa),
    ("sound-late-server", sound_returns::late_server),
    ("sound-replug", sound_returns::replug),
    ("sound-restart", sound_returns::restart),
    ("spanish", spanish::run),
    ("stop-gpu-in-spanish", stopping::gpu_in_spanish),
    ("stop-killed", stopping::killed),
    ("stop-no-terminal", stopping::no_terminal),
    ("stop-nohup", stopping::nohup),
    ("stop-record-to-pipe", stopping::record_to_pipe),
    ("stop-saves", stopping::saves),
    ("stop-slowly", stopping::slowly),
    ("stop-twice", stopping::twice),
    ("stop-unread-pipe", stopping::unread_pipe),
    ("top-ten", top_ten::run),
    ("window-size", window_size::run),
];

/// Every scenario, in the order that they run.
pub(super) fn all() -> impl Iterator<Item = Scenario> {
    [ARCADE, pacman::SCENARIOS, tomjerry::SCENARIOS, bomberman::SCENARIOS]
        .into_iter()
        .flatten()
        .copied()
}
