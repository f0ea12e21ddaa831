//! Loads a level for the player, and shows what it looks like.

use laberinto_media::picture::{Canvas, Rect};
use laberinto_rules::level::Refusal;
use laberinto_views::renderer::Renderer;

use super::Cabinet;
use crate::catalogue::{Choice, LoadError, Source, describe};

/// How many of a file's warnings are put on screen.
const MAX_WARNINGS: usize = 3;

impl Cabinet {
    /// The game and mode of `choice` with the level from `source`, if it is
    /// valid. Any errors and warnings are shown as notices.
    pub(crate) fn load_level(
        &mut self,
        choice: &Choice,
        source: Source,
    ) -> Option<Choice> {
        let Self { notices, texts, .. } = self;
        let name = source.name(texts);
        notices.withdraw_levels();
        let game = choice.label(texts);
        let mut heading = texts.with("level-for", &[("game", &game)]);
        let (loaded, diagnostics) = match choice.load(source) {
            Ok((choice, mut warnings)) => {
                warnings.truncate(MAX_WARNINGS);
                (Some(choice), warnings)
            }
            Err(LoadError::Refused(refusal)) => {
                let Refusal { error, mut warnings, .. } = *refusal;
                warnings.truncate(MAX_WARNINGS - 1);
                // A warning must not hide that the level was refused, or why.
                if !warnings.is_empty() {
                    let reason = texts.describe_diagnostic(&error).0;
                    heading = texts.with(
                        "level-for.refused",
                        &[("game", &game), ("reason", &reason)],
                    );
                }
                warnings.push(error);
                (None, warnings)
            }
            Err(error) => {
                notices.post_about_level(error.describe(&name, texts), None);
                return None;
            }
        };
        // The first notice says by which game's rules the level was judged.
        for (index, diagnostic) in diagnostics.into_iter().enumerate() {
            let mut text = describe(&diagnostic, &name, texts);
            if index == 0 {
                text = format!("{heading}\n{text}");
            }
            notices.post_about_level(text, diagnostic.place);
        }
        loaded
    }

    /// The board of `choice` alone, if its mode has such a picture, and the
    /// factor by which it was made smaller to fit in `area`.
    pub(crate) fn board_picture(
        &self,
        choice: &Choice,
        area: Rect,
    ) -> Option<(Canvas, i32)> {
        let session = choice.start();
        let whole = Renderer::new(session.game())?
            .draw_board(session.game(), self.options().high_contrast)?;
        let size = whole.bounds();
        let factor = 1
            + ((size.width - 1) / area.width)
                .max((size.height - 1) / area.height);
        Some((sampled(&whole, factor), factor))
    }
}

/// A copy of `whole` that is smaller by `factor`. It keeps one pixel of each
/// block, because their mean would blur every edge.
fn sampled(whole: &Canvas, factor: i32) -> Canvas {
    let size = whole.bounds();
    let mut small = Canvas::new(size.width / factor, size.height / factor);
    for y in 0..size.height / factor {
        for x in 0..size.width / factor {
            if let Some(colour) = whole.pixel(x * factor, y * factor) {
                small.plot(x, y, colour);
            }
        }
    }
    small
}
