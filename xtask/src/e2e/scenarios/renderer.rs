//! The GPU shows the same pixels as the processor, and gives way to it.
//!
//! The driver is Mesa's, which imitates a GPU. What the program has mapped into
//! its memory tells which of the two is painting.

use anyhow::{Result, ensure};

use super::{pacman, resize};
use crate::e2e::app::App;
use crate::e2e::rig::{Launch, Rig};

/// In the name of the memory that softbuffer shares with the X server.
const BUFFER: &str = "softbuffer";
/// In the names of OpenGL's libraries, and of Mesa's drivers.
const DRIVERS: [&str; 4] = ["libEGL", "libGL", "_dri.so", "libgallium"];
/// Leaves Mesa with OpenGL ES alone.
const OLD_GL: (&str, &str) = ("MESA_GL_VERSION_OVERRIDE", "2.1");

/// Both painters, and both kinds of OpenGL, agree on every size of window.
pub(super) fn same_pixels(rig: &Rig) -> Result<()> {
    let software = pacman::play(launch(rig, "software"))?;
    let page = resize::still_page(&software)?;
    resize::check_sizes(&software, &page, "software")?;
    ensure!(software.has_mapped(BUFFER)?, "softbuffer is not painting");
    drop(software);

    let embedded = launch(rig, "gpu").variable(OLD_GL.0, OLD_GL.1);
    for (name, launch) in [("gl", launch(rig, "gpu")), ("es", embedded)] {
        let app = pacman::play(launch)?;
        resize::still_page(&app)?;
        resize::check_sizes(&app, &page, name)?;
        ensure!(has_driver(&app)?, "no driver is loaded");
        ensure!(!app.has_mapped(BUFFER)?, "softbuffer is painting");
    }
    Ok(())
}

/// A game plays on the GPU, and ends with nothing printed.
pub(super) fn plays(rig: &Rig) -> Result<()> {
    win(pacman::play(launch(rig, "gpu"))?, "")
}

/// With no GPU, no driver is loaded to find that out.
pub(super) fn auto(rig: &Rig) -> Result<()> {
    let app = pacman::play(pacman::on(rig, pacman::ONE_DOT))?;
    ensure!(!has_driver(&app)?, "a driver is loaded");
    win(app, "")
}

/// With no driver, or one too old, the game plays after one line of warning.
pub(super) fn fallback(rig: &Rig) -> Result<()> {
    let missing =
        launch(rig, "gpu").variable("__EGL_VENDOR_LIBRARY_FILENAMES", "absent");
    let old = launch(rig, "gpu")
        .variable(OLD_GL.0, OLD_GL.1)
        .variable("MESA_GLES_VERSION_OVERRIDE", "2.0");
    for (launch, cause) in [(missing, "no OpenGL driver"), (old, "too old")] {
        let app = pacman::play(launch)?;
        ensure!(app.has_mapped(BUFFER)?, "softbuffer is not painting");
        // Mesa unloads its driver only when EGL is terminated.
        ensure!(!app.has_mapped("_dri.so")?, "EGL was not terminated");
        win(app, cause)?;
    }
    Ok(())
}

/// A game of one dot, with that `renderer`. Mesa is told to look for no GPU,
/// or it would complain of finding none.
fn launch<'a>(rig: &'a Rig, renderer: &str) -> Launch<'a> {
    pacman::on(rig, pacman::ONE_DOT)
        .flag("--renderer", renderer)
        .variable("LIBGL_ALWAYS_SOFTWARE", "1")
}

/// Whether any part of OpenGL is loaded.
fn has_driver(app: &App) -> Result<bool> {
    DRIVERS.iter().try_fold(false, |any, name| Ok(any || app.has_mapped(name)?))
}

/// Wins and leaves. All that is printed must be the `warning`, if not empty.
fn win(app: App, warning: &str) -> Result<()> {
    app.hold("Right", || app.wait_for_caption(pacman::WON))?;
    app.press("q")?;
    let exit = app.wait_for_exit()?;
    let lines = usize::from(!warning.is_empty());
    ensure!(
        exit.status == Some(0)
            && exit.errors.lines().count() == lines
            && exit.errors.contains(warning),
        "expected {lines} line of `{warning}`, not {exit:?}"
    );
    Ok(())
}
