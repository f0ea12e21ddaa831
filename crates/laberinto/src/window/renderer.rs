//! Chooses between the GPU and the CPU, and falls back from one to the other.

use std::error::Error;
use std::rc::Rc;

use laberinto_arcade::Texts;
use laberinto_media::picture::Canvas;
use winit::window::Window;

use super::gpu::{Fault, Gpu};
use super::hardware;
use super::painter::{Painter, Size};
use super::software::Software;
use crate::error::CommandError;

/// A new painter, or the error from creating it.
type PainterResult = Result<Box<dyn Painter>, Box<dyn Error>>;

/// What `--renderer` asks for.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Renderer {
    /// A real GPU if there is one, or else the CPU, with no warning.
    #[default]
    Auto,
    /// Any OpenGL driver, even one that emulates a GPU.
    Gpu,
    /// The CPU alone.
    Software,
}

impl Renderer {
    /// Each renderer, with its name on the command line.
    pub(crate) const ALL: [(&str, Self); 3] = [
        ("auto", Self::Auto),
        ("gpu", Self::Gpu),
        ("software", Self::Software),
    ];

    /// The painter for `window`. Any warning is in the language of `texts`.
    pub(super) fn painter(
        self,
        window: &Rc<Window>,
        texts: &Texts,
    ) -> PainterResult {
        let (behind, language) = (window.clone(), texts.language());
        let software =
            move || -> PainterResult { Ok(Box::new(Software::new(&behind)?)) };
        let fall_back = move |fault: Fault| {
            if self == Self::Gpu {
                warn(fault, &Texts::new(language));
            }
            software()
        };
        let gpu = match self {
            Self::Gpu => Gpu::new(window, |_| true),
            Self::Auto if hardware::may_have_gpu(window) => {
                Gpu::new(window, hardware::is_real)
            }
            _ => Err(Fault::Missing),
        };
        match gpu {
            Ok(gpu) => Ok(Box::new(Fallback::new(Box::new(gpu), move || {
                fall_back(Fault::Failed)
            }))),
            Err(fault) => fall_back(fault),
        }
    }
}

/// Prints a one-line warning that says why the GPU is not used.
fn warn(fault: Fault, texts: &Texts) {
    let message = texts.get(match fault {
        Fault::Missing => "no-gpu.missing",
        Fault::Unfit => "no-gpu.unfit",
        Fault::Failed => "no-gpu.failed",
    });
    CommandError::new(message).into_warning().report(texts);
}

/// Uses one painter until it fails, and a backup from then on.
struct Fallback {
    /// The painter in use, or `None` if the backup could not be created.
    painter: Option<Box<dyn Painter>>,
    /// Creates the backup painter.
    backup: Option<Box<dyn FnOnce() -> PainterResult>>,
}

impl Fallback {
    /// Starts with `first` in use.
    fn new(
        first: Box<dyn Painter>,
        backup: impl FnOnce() -> PainterResult + 'static,
    ) -> Self {
        Self { painter: Some(first), backup: Some(Box::new(backup)) }
    }
}

impl Painter for Fallback {
    fn paint(
        &mut self,
        canvas: &Canvas,
        size: Size,
    ) -> Result<(), Box<dyn Error>> {
        let Some(painter) = &mut self.painter else { return Ok(()) };
        painter.paint(canvas, size).or_else(|error| {
            let backup = self.backup.take().ok_or(error)?;
            // The first painter must release the window before the backup takes
            // it.
            self.painter = None;
            self.painter.insert(backup()?).paint(canvas, size)
        })
    }

    fn forget(&mut self) {
        if let Some(painter) = &mut self.painter {
            painter.forget();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::num::NonZeroU32;

    use super::*;

    type Log = Rc<RefCell<Vec<String>>>;

    /// A named painter that paints a given number of frames, and then fails.
    struct FailingPainter(&'static str, u32, Log);

    impl Painter for FailingPainter {
        fn paint(&mut self, _: &Canvas, _: Size) -> Result<(), Box<dyn Error>> {
            self.1 = self.1.checked_sub(1).ok_or(self.0)?;
            self.2.borrow_mut().push(self.0.to_owned());
            Ok(())
        }
    }

    impl Drop for FailingPainter {
        fn drop(&mut self) {
            self.2.borrow_mut().push(format!("-{}", self.0));
        }
    }

    #[test]
    fn the_spare_takes_over_once_with_no_frame_lost() {
        let log = Log::default();
        let copy = log.clone();
        let first = Box::new(FailingPainter("gpu", 2, log.clone()));
        let mut painter = Fallback::new(first, move || {
            copy.borrow_mut().push("+cpu".to_owned());
            Ok(Box::new(FailingPainter("cpu", 2, copy)))
        });
        let size = Size::new(NonZeroU32::MIN, NonZeroU32::MIN);
        let mut paint = || painter.paint(&Canvas::new(1, 1), size);
        (0..4).for_each(|_| paint().unwrap());
        assert_eq!(log.borrow().join(" "), "gpu gpu -gpu +cpu cpu cpu");
        assert_eq!(paint().unwrap_err().to_string(), "cpu");
    }
}
