//! Named animations, read from text.

use std::collections::HashMap;

use foldhash::fast::FixedState;

use super::blocks::{self, Block};
use super::sprite::{Ink, Sprite};
use crate::AssetError;

/// Animations by name, each of one frame or more.
///
/// ```text
/// # Frames stand side by side. A letter is a colour of the palette,
/// # `.` is clear and `:` is shadow.
/// sprite arrow.right
/// Y.. .Y.
/// YY. .YY
/// Y:. .Y:
///
/// # Copies: `mirrored` left to right, `flipped` top to bottom, `turned` a
/// # quarter clockwise, and `Y>R` to paint every Y as R.
/// sprite arrow.left = arrow.right mirrored Y>R
/// ```
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    /// The frames of each animation, of which there is at least one.
    animations: HashMap<String, Vec<Sprite>, FixedState>,
}

impl Sheet {
    /// Adds the animations of one text, which may copy those already here.
    ///
    /// # Errors
    /// At the first line that is not as the example above shows.
    pub fn add(&mut self, text: &str) -> Result<(), AssetError> {
        for block in blocks::split(text, "sprite")? {
            let fail = |cause: &str| Err(AssetError::new(block.line, cause));
            let drawn = block.frames()?;
            let (name, frames) = match block.heading.split_once(" = ") {
                None if drawn.is_empty() => return fail("no rows follow"),
                None => (block.heading, drawn),
                Some((name, recipe)) if drawn.is_empty() => {
                    (name, self.copy(recipe, &block)?)
                }
                Some(_) => return fail("a copy has no rows of its own"),
            };
            if self.animations.insert(name.to_owned(), frames).is_some() {
                return fail(&format!("`{name}` is drawn twice"));
            }
        }
        Ok(())
    }

    /// The frames of an animation: at least one.
    pub fn frames(&self, name: &str) -> Option<&[Sprite]> {
        self.animations.get(name).map(Vec::as_slice)
    }

    /// Every animation, in the order of their names.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &[Sprite])> {
        let mut all = Vec::from_iter(&self.animations);
        all.sort_unstable_by_key(|&(name, _)| name);
        all.into_iter().map(|(name, frames)| (&**name, &**frames))
    }

    /// Follows a recipe: the name of an animation, then changes to make.
    fn copy(
        &self,
        recipe: &str,
        block: &Block,
    ) -> Result<Vec<Sprite>, AssetError> {
        let fail = |cause: String| AssetError::new(block.line, cause);
        let mut words = recipe.split_whitespace();
        let source = words.next().unwrap_or_default();
        let missing = || fail(format!("no sprite `{source}` comes before"));
        let mut frames = self.frames(source).ok_or_else(missing)?.to_vec();
        let mut swaps: Vec<(Ink, Ink)> = Vec::new();
        for word in words {
            if let [from, '>', to] = word.chars().collect::<Vec<_>>()[..] {
                let ink = |letter| blocks::ink(letter, block.line);
                swaps.push((ink(from)?, ink(to)?));
                continue;
            }
            let unknown = || fail(format!("`{word}` is no change to a copy"));
            for frame in &mut frames {
                *frame = reshape(frame, word).ok_or_else(unknown)?;
            }
        }
        if !swaps.is_empty() {
            frames.iter_mut().for_each(|frame| *frame = swapped(frame, &swaps));
        }
        Ok(frames)
    }
}

/// `frame` with the first ink of each of the `swaps` replaced by the second.
/// They all happen at once, so `a>b b>c` does not turn a into c.
fn swapped(frame: &Sprite, swaps: &[(Ink, Ink)]) -> Sprite {
    let swap = |&ink: &Ink| {
        swaps.iter().find(|swap| swap.0 == ink).map_or(ink, |swap| swap.1)
    };
    let inks = frame.inks.iter().map(swap).collect();
    Sprite::new(frame.width, frame.height, inks)
}

/// `frame` after the `change` that this word names, if it names one.
fn reshape(frame: &Sprite, change: &str) -> Option<Sprite> {
    let Sprite { width, height, .. } = *frame;
    Some(match change {
        "mirrored" => {
            Sprite::from_fn(width, height, |x, y| frame.ink(width - 1 - x, y))
        }
        "flipped" => {
            Sprite::from_fn(width, height, |x, y| frame.ink(x, height - 1 - y))
        }
        "turned" => {
            Sprite::from_fn(height, width, |x, y| frame.ink(y, height - 1 - x))
        }
        _ => return None,
    })
}
