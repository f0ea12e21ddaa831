//! A new window leaves room around it, whatever the desktop's scale factor.

use anyhow::{Result, ensure};

use crate::e2e::display::Display;
use crate::e2e::rig::{Devices, Rig};
use crate::e2e::sound::SoundServer;

/// Opens the program on a Full HD screen at 100%, 125% and 150%.
pub(super) fn run(rig: &Rig) -> Result<()> {
    let devices = Devices {
        display: Display::with_size(1920, 1080)?,
        sound: SoundServer::start()?,
    };
    let rig = rig.with_devices("window-size", &devices)?;
    for factor in ["1", "1.25", "1.5"] {
        let launch = rig.laberinto("");
        let app = launch.variable("WINIT_X11_SCALE_FACTOR", factor).open()?;
        app.save(factor)?;
        let window = app.screenshot()?.bounds();
        ensure!(
            (window.width, window.height) == (1280, 720),
            "at a factor of {factor}, the window is {window:?}"
        );
    }
    Ok(())
}
