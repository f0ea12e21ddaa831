//! Chooses between the GPU and the CPU, and falls back from one to the other.

use std::error::Error;
use std::rc::Rc;

use laberinto_arcade::Texts;
use laberinto_media::picture::{Canvas, Rect};
use winit::window::Window;

use super::gpu::{Fault, Gpu};
use super::hardware;
use super::presenter::{Presenter, Size};
use super::software::Software;
use crate::error;

/// A new presenter, or the error from creating it.
type PresenterResult = Result<Box<dyn Presenter>, Box<dyn Error>>;

/// What `--renderer` asks for.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Backend {
    /// A real GPU if there is one, or else the CPU, with no warning.
    #[default]
    Auto,
    /// Any OpenGL driver, even one that emulates a GPU.
    Gpu,
    /// The CPU alone.
    Software,
}

impl Backend {
    /// Each backend, with its name on the command line.
    pub(crate) const ALL: [(&str, Self); 3] = [
        ("auto", Self::Auto),
        ("gpu", Self::Gpu),
        ("software", Self::Software),
    ];

    /// The presenter for `window`. Any warning is in the language of `texts`.
    pub(super) fn presenter(
        self,
        window: &Rc<Window>,
        texts: &Texts,
    ) -> PresenterResult {
        let (behind, language) = (window.clone(), texts.language());
        let software = move || -> PresenterResult {
            Ok(Box::new(Software::new(&behind)?))
        };
        let fall_back = move |fault: Fault| {
            // If this fails too, the GPU was not the cause.
            let presenter = software()?;
            if self == Self::Gpu {
                warn(fault, &Texts::new(language));
            }
            Ok(presenter)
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
        Fault::Unsuitable => "no-gpu.unfit",
        Fault::Failed => "no-gpu.failed",
    });
    error::warn(message, texts);
}

/// Uses one presenter until it fails, and a backup from then on.
struct Fallback {
    /// The presenter in use, or `None` if the backup could not be created.
    presenter: Option<Box<dyn Presenter>>,
    /// Creates the backup presenter.
    backup: Option<Box<dyn FnOnce() -> PresenterResult>>,
}

impl Fallback {
    /// Starts with `first` in use.
    fn new(
        first: Box<dyn Presenter>,
        backup: impl FnOnce() -> PresenterResult + 'static,
    ) -> Self {
        Self { presenter: Some(first), backup: Some(Box::new(backup)) }
    }
}

impl Presenter for Fallback {
    fn paint(
        &mut self,
        canvas: &Canvas,
        painted: &[Rect],
        size: Size,
    ) -> Result<(), Box<dyn Error>> {
        let Some(presenter) = &mut self.presenter else { return Ok(()) };
        presenter.paint(canvas, painted, size).or_else(|error| {
            let backup = self.backup.take().ok_or(error)?;
            // The first presenter must release the window before the backup
            // takes it.
            self.presenter = None;
            self.presenter.insert(backup()?).paint(canvas, painted, size)
        })
    }

    fn forget(&mut self) {
        if let Some(presenter) = &mut self.presenter {
            presenter.forget();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::num::NonZeroU32;

    use super::*;

    type Log = Rc<RefCell<Vec<String>>>;

    /// A named presenter that paints a given number of frames, and then fails.
    struct FailingPresenter(&'static str, u32, Log);

    impl Presenter for FailingPresenter {
        fn paint(
            &mut self,
            _: &Canvas,
            _: &[Rect],
            _: Size,
        ) -> Result<(), Box<dyn Error>> {
            self.1 = self.1.checked_sub(1).ok_or(self.0)?;
            self.2.borrow_mut().push(self.0.to_owned());
            Ok(())
        }
    }

    impl Drop for FailingPresenter {
        fn drop(&mut self) {
            self.2.borrow_mut().push(format!("-{}", self.0));
        }
    }

    #[test]
    fn the_spare_takes_over_once_with_no_frame_lost() {
        let log = Log::default();
        let copy = log.clone();
        let first = Box::new(FailingPresenter("gpu", 2, log.clone()));
        let mut presenter = Fallback::new(first, move || {
            copy.borrow_mut().push("+cpu".to_owned());
            Ok(Box::new(FailingPresenter("cpu", 2, copy)))
        });
        let size = Size::new(NonZeroU32::MIN, NonZeroU32::MIN);
        let mut paint = || presenter.paint(&Canvas::new(1, 1), &[], size);
        (0..4).for_each(|_| paint().unwrap());
        assert_eq!(log.borrow().join(" "), "gpu gpu -gpu +cpu cpu cpu");
        assert_eq!(paint().unwrap_err().to_string(), "cpu");
    }
}
