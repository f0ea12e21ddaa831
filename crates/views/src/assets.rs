//! Art and sound, embedded as text and parsed when first used.
//!
//! An invalid asset, or a name that no asset has, is a bug in the program. A
//! debug build panics, so the tests fail; a release build continues without
//! that picture or sound.

use std::sync::{LazyLock, OnceLock};

use laberinto_media::AssetError;
use laberinto_media::picture::{Canvas, Font, Sheet, Sprite, palette};
use laberinto_media::sound::{Album, Tune};

/// The contents of some files in one folder under `assets`, all with the same
/// extension.
macro_rules! embed {
    ($folder:literal, $ending:literal: $($name:literal)+) => {
        &[$(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"), "/assets/", $folder, "/", $name, $ending
        ))),+]
    };
}
pub(crate) use embed;

/// The [`Art`] in some files of one folder under `assets`.
macro_rules! art {
    ($folder:literal: $($name:literal)+) => {
        $crate::assets::Art::new(
            &[$($name),+],
            $crate::assets::embed!($folder, ".sprites": $($name)+),
        )
    };
}
pub(crate) use art;

/// A game's extra levels, each as the name of its message and the contents of
/// its file.
macro_rules! extras {
    ($game:literal: $($name:literal)*) => {
        &[$((
            concat!($game, "-extras.", $name),
            include_str!(concat!(
                env!("CARGO_MANIFEST_DIR"),
                "/assets/", $game, "/levels/", $name, ".lay"
            )),
        )),*]
    };
}
pub(crate) use extras;

/// The art of the menus.
pub static ART: Art = art!(
    "cabinet": "symbols" "logo" "backdrop" "emote" "online" "editor" "gallery"
);
/// The sounds of the menus.
pub static SOUNDS: Sounds =
    Sounds::new(embed!("cabinet", ".tunes": "music" "effects"));
/// The font for body text.
pub static SMALL: LazyLock<Font> = LazyLock::new(|| {
    parsed_or_default(Font::parse(include_str!("../assets/cabinet/small.font")))
});
/// The font for headings, menus and scores.
pub static LARGE: LazyLock<Font> = LazyLock::new(|| {
    parsed_or_default(Font::parse(include_str!("../assets/cabinet/large.font")))
});

/// The program's icon, for a window's frame.
pub fn icon() -> Canvas {
    let sprite = ART.still("icon");
    let mut canvas = Canvas::new(sprite.width(), sprite.height());
    canvas.draw(sprite, 0, 0);
    canvas
}

/// Draws one line in the small font, white on the dark background colour, for a
/// host's own labels.
pub fn lettering(text: &str) -> Canvas {
    let mut canvas = Canvas::new(SMALL.width(text), SMALL.height());
    canvas.write(&SMALL, text, 0, 0, palette::WHITE);
    canvas
}

/// The sprites of some files, each of which is parsed only once it is needed.
///
/// A sprite is looked up first in the file that its name starts with (`garden`
/// for `garden.wall`), and then in all the files in order. So list first the
/// files whose sprites are named differently, starting with the most used.
#[derive(Debug)]
pub struct Art {
    /// The name of each file.
    names: &'static [&'static str],
    /// The contents of each file.
    files: &'static [&'static str],
    /// The parsed sprites of each file, cached on first use.
    sheets: OnceLock<Vec<OnceLock<Sheet>>>,
}

impl Art {
    /// Stores the files without parsing them.
    pub(crate) const fn new(
        names: &'static [&'static str],
        files: &'static [&'static str],
    ) -> Self {
        Self { names, files, sheets: OnceLock::new() }
    }

    /// Every frame of an animation. There is always at least one.
    pub fn frames(&self, name: &str) -> &[Sprite] {
        /// The placeholder for a missing sprite.
        static BLANK: LazyLock<[Sprite; 1]> = LazyLock::new(Default::default);
        let word = name.split_once('.').map_or(name, |parts| parts.0);
        let own = self.names.iter().position(|&file| file == word);
        let mut indices = own.into_iter().chain(0..self.files.len());
        let frames = indices.find_map(|index| self.sheet(index).frames(name));
        debug_assert!(frames.is_some(), "there is no sprite `{name}`");
        frames.unwrap_or(&*BLANK)
    }

    /// The first frame of an animation, or the only frame of a still picture.
    pub fn still(&self, name: &str) -> &Sprite {
        self.looped(name, 0)
    }

    /// Frame `step` of an animation that repeats.
    pub fn looped(&self, name: &str, step: u32) -> &Sprite {
        let frames = self.frames(name);
        &frames[step as usize % frames.len()]
    }

    /// The frame `age` ticks into an animation that plays once in `ticks`, and
    /// then stays on its last frame.
    pub fn once(&self, name: &str, age: u32, ticks: u32) -> &Sprite {
        let frames = self.frames(name);
        let step = age as usize * frames.len() / ticks.max(1) as usize;
        &frames[step.min(frames.len() - 1)]
    }

    /// The sprites of the file at `index`, which is parsed on first use.
    fn sheet(&self, index: usize) -> &Sheet {
        let unparsed = || vec![OnceLock::new(); self.files.len()];
        self.sheets.get_or_init(unparsed)[index]
            .get_or_init(|| parse(self.files[index], Sheet::add))
    }
}

/// The tunes of some files, each of which is parsed only once it is needed.
#[derive(Debug)]
pub struct Sounds {
    /// The contents of each file.
    files: &'static [&'static str],
    /// The parsed tunes of each file, cached on first use.
    albums: OnceLock<Vec<OnceLock<Album>>>,
}

impl Sounds {
    /// Stores the files without parsing them.
    pub(crate) const fn new(files: &'static [&'static str]) -> Self {
        Self { files, albums: OnceLock::new() }
    }

    /// The piece of music or the sound effect called `name`.
    pub fn tune(&self, name: &str) -> Option<&Tune> {
        let unparsed = || vec![OnceLock::new(); self.files.len()];
        let albums = self.albums.get_or_init(unparsed);
        let mut parsed = albums.iter().filter_map(OnceLock::get);
        let tune = parsed.find_map(|album| album.tune(name)).or_else(|| {
            let index = self.files.iter().position(|it| has_tune(it, name))?;
            let parse = || parse(self.files[index], Album::add);
            albums[index].get_or_init(parse).tune(name)
        });
        debug_assert!(tune.is_some(), "there is no tune `{name}`");
        tune
    }
}

/// Whether `file` has the heading of a tune called `name`.
fn has_tune(file: &str, name: &str) -> bool {
    let mut headings = file.lines().filter_map(|it| it.strip_prefix("tune "));
    headings.any(|heading| heading.split(' ').next() == Some(name))
}

/// Parses `file` with `add`, into a new collection.
fn parse<T: Default>(
    file: &str,
    add: fn(&mut T, &str) -> Result<(), AssetError>,
) -> T {
    let mut collection = T::default();
    parsed_or_default(add(&mut collection, file));
    collection
}

/// The parsed value. On an error, a debug build panics and a release build
/// returns the default.
fn parsed_or_default<T: Default>(parsed: Result<T, AssetError>) -> T {
    debug_assert_eq!(parsed.as_ref().err(), None);
    parsed.unwrap_or_default()
}

#[cfg(test)]
impl Sounds {
    /// Panics if two tunes share a name, or one cannot be found by its name.
    pub(crate) fn check_names(&self) {
        let mut album = Album::default();
        self.files.iter().for_each(|file| album.add(file).unwrap());
        for (name, _) in album.iter() {
            assert!(self.files.iter().any(|file| has_tune(file, name)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_files_that_may_hold_a_sprite_are_parsed() {
        let art = Art::new(
            &["things", "desert", "garden"],
            &["sprite bomb\nk", "sprite desert.wall\ny", "sprite garden\ngg"],
        );
        let parsed = || -> Vec<bool> {
            let sheets = art.sheets.get().unwrap();
            sheets.iter().map(|sheet| sheet.get().is_some()).collect()
        };
        assert_eq!(art.still("garden").width(), 2);
        assert_eq!(parsed(), [false, false, true]);
        assert_eq!(art.still("bomb").width(), 1);
        assert_eq!(parsed(), [true, false, true]);
    }

    #[test]
    fn only_the_file_that_holds_a_tune_is_parsed() {
        let sounds = Sounds::new(&[
            "instrument a\ntune go.on\nstep 50\nlead @a c4",
            "instrument a\ntune go\nstep 50\nlead @a c4:2",
        ]);
        assert_eq!(sounds.tune("go").unwrap().ticks(), 6);
        assert!(sounds.albums.get().unwrap()[0].get().is_none());
    }
}
