//! The canvases and the texts that all the cameras of one thread share.
//!
//! The texts cannot move between threads, and with the canvases they take some
//! megabytes. So each thread keeps one set, for as long as it lives. It is only
//! a cache: no picture depends on what was drawn before, or by which thread.

use std::cell::RefCell;

use laberinto_media::picture::{Canvas, Shrinker, Thumbnail};
use laberinto_views::keys::{KeyCap, KeyLabels, Prompt};
use laberinto_views::paint::{Headless, Painter};
use laberinto_views::{Language, SCREEN, Texts};

/// The width and the height of a small picture, as is usual for Atari.
pub(super) const SMALL_SIDE: usize = 84;

thread_local! {
    /// Paints whole frames.
    static WHOLE: RefCell<Headless<NoKeys>> =
        RefCell::new(Headless::new(Language::English));
    /// Records frames, and makes small pictures of them.
    static SMALL: RefCell<(Headless<NoKeys>, Shrinker)> = RefCell::new((
        Headless::new(Language::English),
        Shrinker::new(SCREEN, SMALL_SIDE, SMALL_SIDE),
    ));
}

/// The controls of an agent, which has none to show.
#[derive(Default)]
struct NoKeys;

impl KeyLabels for NoKeys {
    fn caps(&self, _prompt: Prompt, _texts: &Texts) -> Vec<KeyCap> {
        Vec::new()
    }
}

/// Lets `read` see the whole frame that `draw` paints.
pub(super) fn draw_whole<T>(
    draw: impl FnOnce(&mut Painter),
    read: impl FnOnce(&Canvas) -> T,
) -> T {
    WHOLE.with_borrow_mut(|headless| {
        read(headless.frame(|painter| painter.spectate(draw)))
    })
}

/// Makes `thumbnail` show the frame that `draw` paints.
pub(super) fn draw_small(
    draw: impl FnOnce(&mut Painter),
    thumbnail: &mut Thumbnail,
) {
    SMALL.with_borrow_mut(|(headless, shrinker)| {
        let frame = headless.frame(|painter| {
            shrinker.begin(painter.canvas);
            painter.spectate(draw);
        });
        shrinker.shrink(frame, thumbnail);
    });
}
