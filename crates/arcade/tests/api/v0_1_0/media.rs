//! The items of `laberinto_media`.
//!
//! `cargo xtask api` wrote this file. Do not edit it.

use crate::AutoTraits;
use laberinto_media::AssetError;
use std::error::Error;
use std::fmt::{Debug, Display};

fn asset_error_traits(
    value: AssetError,
) -> impl AutoTraits + Clone + Eq + Error {
    value
}

mod picture {
    //! The items of `laberinto_media::picture`.

    use crate::{AutoTraits, any};
    use laberinto_media::AssetError;
    use laberinto_media::picture::{
        Canvas, Colour, Font, Rect, Sheet, Sprite, Style,
    };
    use std::fmt::Debug;
    use std::hash::Hash;
    use std::mem::forget;

    fn canvas_recolour(a: &mut Canvas, b: Rect, c: impl Fn(Colour) -> Colour) {
        Canvas::recolour(a, b, c)
    }
    fn canvas_api() {
        let _: fn(i32, i32) -> Canvas = Canvas::new;
        let _: fn(&Canvas) -> Rect = Canvas::bounds;
        let _: fn(&Canvas) -> &[u32] = Canvas::pixels;
        let _: fn(&Canvas, i32, i32) -> Option<Colour> = Canvas::pixel;
        let _: fn(&mut Canvas, Rect) -> Rect = Canvas::set_clip;
        let _: fn(&mut Canvas, i32, i32, Colour) = Canvas::plot;
        let _: fn(&mut Canvas, Rect, Colour) = Canvas::fill;
        let _: fn(&mut Canvas, Rect, Colour, u8) = Canvas::shade;
        let _: fn(&mut Canvas, &Canvas, i32, i32, i32) = Canvas::paste;
        let _: fn(&mut Canvas, &Canvas, i32, i32) = Canvas::multiply;
        let _: fn(&Canvas, i32) -> Canvas = Canvas::shrunk;
        let _: fn(&Canvas) -> std::io::Result<Vec<u8>> = Canvas::to_png;
        let _: fn(&mut Canvas, &Font, &str, i32, i32, Colour) = Canvas::write;
        let _: fn(&mut Canvas, &Font, &str, i32, i32, Style) =
            Canvas::write_styled;
        let _: fn(&mut Canvas, Rect, Colour) = Canvas::outline;
        let _: fn(&mut Canvas, Rect, i32, Colour) = Canvas::fill_rounded;
        let _: fn(&mut Canvas, (i32, i32), (i32, i32), Colour) = Canvas::line;
        let _: fn(&mut Canvas, (i32, i32), i32, Colour, u8) = Canvas::disc;
        let _: fn(&mut Canvas, &Sprite, i32, i32) = Canvas::draw;
        let _: fn(&mut Canvas, &Sprite, i32, i32, Style) = Canvas::draw_styled;
        let _: fn(&mut Canvas, &Sprite, (i32, i32), Style) =
            Canvas::draw_centred;
    }
    fn canvas_traits(value: Canvas) -> impl AutoTraits + Clone + Debug + Eq {
        value
    }

    fn colour_api() {
        let _: fn(u32) -> Colour = Colour;
        let _: u32 = any::<Colour>().0;
        let _: fn(Colour, Colour, u8) -> Colour = Colour::mix;
        let _: fn(Colour) -> [u8; 3] = Colour::channels;
        let _: fn(Colour) -> Colour = Colour::grey;
    }
    fn colour_traits(
        value: Colour,
    ) -> impl AutoTraits + Copy + Debug + Eq + Hash {
        value
    }

    fn font_api() {
        let _: fn(&str) -> Result<Font, AssetError> = Font::parse;
        let _: fn(&Font) -> i32 = Font::height;
        let _: fn(&Font, char) -> bool = Font::has;
        let _: fn(&Font, &str) -> i32 = Font::width;
        let _: fn(&Font, &str, i32) -> Vec<String> = Font::wrap;
    }
    fn font_traits(value: Font) -> impl AutoTraits + Clone + Debug + Default {
        value
    }

    fn rect_api() {
        let _ = |x: i32, y: i32, width: i32, height: i32| Rect {
            x,
            y,
            width,
            height,
        };
        let _: i32 = any::<Rect>().x;
        let _: i32 = any::<Rect>().y;
        let _: i32 = any::<Rect>().width;
        let _: i32 = any::<Rect>().height;
        let _: fn(i32, i32, i32, i32) -> Rect = Rect::new;
        let _: fn(Rect) -> i32 = Rect::right;
        let _: fn(Rect) -> i32 = Rect::bottom;
        let _: fn(Rect) -> (i32, i32) = Rect::centre;
        let _: fn(Rect, i32) -> Rect = Rect::inset;
        let _: fn(Rect, i32, i32) -> Rect = Rect::moved;
        let _: fn(Rect, i32, i32) -> Rect = Rect::centred;
        let _: fn(Rect, Rect) -> Rect = Rect::intersection;
        let _: fn(Rect) -> bool = Rect::is_empty;
        let _: fn(Rect, i32, i32) -> bool = Rect::contains;
    }
    const fn rect_const() {
        forget(Rect::new(any(), any(), any(), any()));
        forget(Rect::right(any()));
        forget(Rect::bottom(any()));
        forget(Rect::centre(any()));
        forget(Rect::inset(any(), any()));
        forget(Rect::moved(any(), any(), any()));
        forget(Rect::centred(any(), any(), any()));
        forget(Rect::is_empty(any()));
        forget(Rect::contains(any(), any(), any()));
    }
    fn rect_traits(
        value: Rect,
    ) -> impl AutoTraits + Copy + Debug + Default + Eq {
        value
    }

    fn sheet_iter(a: &Sheet) -> impl Iterator<Item = (&str, &[Sprite])> {
        Sheet::iter(a)
    }
    fn sheet_api() {
        let _: fn(&mut Sheet, &str) -> Result<(), AssetError> = Sheet::add;
        let _: for<'this> fn(&'this Sheet, &str) -> Option<&'this [Sprite]> =
            Sheet::frames;
    }
    fn sheet_traits(value: Sheet) -> impl AutoTraits + Clone + Debug + Default {
        value
    }

    fn sprite_api() {
        let _: fn(&Sprite) -> i32 = Sprite::width;
        let _: fn(&Sprite) -> i32 = Sprite::height;
    }
    fn sprite_traits(
        value: Sprite,
    ) -> impl AutoTraits + Clone + Debug + Default + Eq {
        value
    }

    fn style_api() {
        let _: Style = Style::PLAIN;
        let _: fn(Style, i32) -> Style = Style::scaled;
        let _: fn(Style, u8) -> Style = Style::faded;
        let _: fn(Style, Colour, u8) -> Style = Style::tinted;
    }
    const fn style_const() {
        forget(Style::scaled(any(), any()));
        forget(Style::faded(any(), any()));
        forget(Style::tinted(any(), any(), any()));
    }
    fn style_traits(value: Style) -> impl AutoTraits + Copy + Debug + Eq {
        value
    }
}

mod picture_palette {
    //! The items of `laberinto_media::picture::palette`.

    use laberinto_media::picture::Colour;
    use laberinto_media::picture::palette::{
        ALL, BARK, BLUE, BROWN, COCOA, CREAM, DEEP, DUSK, FOREST, GOLD, GREEN,
        ICE, INK, LILAC, LIME, MIST, NAVY, NIGHT, ORANGE, PINK, PLUM, RED,
        ROSE, RUST, SKY, SLATE, STEEL, TAN, TEAL, VIOLET, WHITE, WINE, YELLOW,
    };

    const _: &[(char, Colour)] = ALL;
    const _: Colour = BARK;
    const _: Colour = BLUE;
    const _: Colour = BROWN;
    const _: Colour = COCOA;
    const _: Colour = CREAM;
    const _: Colour = DEEP;
    const _: Colour = DUSK;
    const _: Colour = FOREST;
    const _: Colour = GOLD;
    const _: Colour = GREEN;
    const _: Colour = ICE;
    const _: Colour = INK;
    const _: Colour = LILAC;
    const _: Colour = LIME;
    const _: Colour = MIST;
    const _: Colour = NAVY;
    const _: Colour = NIGHT;
    const _: Colour = ORANGE;
    const _: Colour = PINK;
    const _: Colour = PLUM;
    const _: Colour = RED;
    const _: Colour = ROSE;
    const _: Colour = RUST;
    const _: Colour = SKY;
    const _: Colour = SLATE;
    const _: Colour = STEEL;
    const _: Colour = TAN;
    const _: Colour = TEAL;
    const _: Colour = VIOLET;
    const _: Colour = WHITE;
    const _: Colour = WINE;
    const _: Colour = YELLOW;
}

mod sound {
    //! The items of `laberinto_media::sound`.

    use crate::{AutoTraits, any};
    use laberinto_media::AssetError;
    use laberinto_media::sound::{Album, Layer, Mixer, Note, Tune};
    use std::fmt::Debug;

    fn album_iter(a: &Album) -> impl Iterator<Item = (&str, &Tune)> {
        Album::iter(a)
    }
    fn album_api() {
        let _: fn(&mut Album, &str) -> Result<(), AssetError> = Album::add;
        let _: for<'this> fn(&'this Album, &str) -> Option<&'this Tune> =
            Album::tune;
    }
    fn album_traits(value: Album) -> impl AutoTraits + Clone + Debug + Default {
        value
    }

    fn layer_api() {
        use Layer::Music as _;
        let _: Layer = Layer::Music;
        let _: Layer = Layer::Ambience;
    }
    fn layer_traits(value: Layer) -> impl AutoTraits + Copy + Debug + Eq {
        value
    }

    fn mixer_api() {
        let _: fn(u32) -> Mixer = Mixer::new;
        let _: fn(&mut Mixer, u32) = Mixer::set_sample_rate;
        let _: fn(&mut Mixer, Layer, Option<&Tune>) = Mixer::set_loop;
        let _: fn(&mut Mixer, bool) = Mixer::hold_loops;
        let _: fn(&mut Mixer, &Tune) = Mixer::play;
        let _: fn(&mut Mixer, &Tune) = Mixer::play_jingle;
        let _: fn(&mut Mixer) = Mixer::stop_effects;
        let _: fn(&mut Mixer, u8, u8) = Mixer::set_volumes;
        let _: fn(&mut Mixer, bool) = Mixer::set_muted;
        let _: fn(&mut Mixer, &mut [f32]) = Mixer::fill;
    }
    fn mixer_traits(value: Mixer) -> impl AutoTraits + Debug {
        value
    }

    fn note_api() {
        let _: f64 = any::<Note>().start;
        let _: f64 = any::<Note>().seconds;
        let _: fn(&Note, f32) -> f32 = Note::pitch_at;
    }
    fn note_traits(value: Note) -> impl AutoTraits + Clone + Debug {
        value
    }

    fn tune_notes(a: &Tune) -> impl Iterator<Item = (usize, &Note)> {
        Tune::notes(a)
    }
    fn tune_api() {
        let _: fn(&Tune) -> u32 = Tune::ticks;
        let _: fn(&Tune) -> f64 = Tune::seconds;
    }
    fn tune_traits(value: Tune) -> impl AutoTraits + Clone + Debug {
        value
    }
}
