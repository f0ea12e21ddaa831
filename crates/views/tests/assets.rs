//! Every asset parses, whether or not a screen uses it yet.
#![cfg(test)]

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use laberinto_media::AssetError;
use laberinto_media::picture::{
    Canvas, Colour, Font, Rect, Sheet, Sprite, palette,
};
use laberinto_media::sound::{Album, Mixer};
use laberinto_views::assets::{LARGE, SMALL};
use laberinto_views::bomberman::{ART, CAST, SOUNDS};

/// Parses each file with this `ending` under `folder`, and counts them.
fn parse_all(
    folder: &Path,
    ending: &str,
    parse: fn(&str) -> Result<(), AssetError>,
) -> usize {
    let mut count = 0;
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            count += parse_all(&path, ending, parse);
        } else if path.extension().is_some_and(|found| found == ending) {
            let text = fs::read_to_string(&path).unwrap();
            assert_eq!(parse(&text), Ok(()), "in {}", path.display());
            count += 1;
        }
    }
    count
}

#[test]
fn every_file_of_sprites_tunes_or_type_parses() {
    let assets = &Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    let counts = [
        parse_all(assets, "sprites", |text| Sheet::default().add(text)),
        parse_all(assets, "tunes", |text| Album::default().add(text)),
        parse_all(assets, "font", |text| Font::parse(text).map(drop)),
    ];
    assert!(!counts.contains(&0), "{counts:?}");
}

#[test]
fn no_two_files_of_a_game_draw_the_same_sprite() {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets");
    for folder in fs::read_dir(assets).unwrap() {
        let mut sheet = Sheet::default();
        for entry in fs::read_dir(folder.unwrap().path()).unwrap() {
            let path = entry.unwrap().path();
            if path.extension().is_some_and(|found| found == "sprites") {
                let text = fs::read_to_string(&path).unwrap();
                assert_eq!(sheet.add(&text), Ok(()), "in {}", path.display());
            }
        }
    }
}

#[test]
fn both_fonts_cover_the_latin_alphabets() {
    let latin = (' '..='~').chain('\u{a0}'..='\u{17f}').chain('Ș'..='ț');
    for letter in latin {
        assert!(SMALL.has(letter) && LARGE.has(letter), "{letter:?}");
    }
}

#[test]
fn a_letter_and_its_separate_accent_are_drawn_as_one() {
    for font in [&SMALL, &LARGE] {
        let draw = |text| {
            let mut canvas = Canvas::new(80, font.height());
            canvas.write(font, text, 0, 0, palette::WHITE);
            (font.width(text), canvas.pixels().to_vec())
        };
        assert!(draw("Ło\u{301}dz\u{301}.lay") == draw("Łódź.lay"));
        assert!(draw("Łódź.lay") != draw("Łodz.lay"));
    }
}

/// The pixels of `sprite`, on a background of `colour`.
fn pixels_on(sprite: &Sprite, colour: Colour) -> Vec<u32> {
    let mut canvas = Canvas::new(sprite.width(), sprite.height());
    canvas.fill(Rect::new(0, 0, sprite.width(), sprite.height()), colour);
    canvas.draw(sprite, 0, 0);
    canvas.pixels().to_vec()
}

/// Whether each pixel of `sprite` is opaque.
fn silhouette(sprite: &Sprite) -> Vec<bool> {
    let dark = pixels_on(sprite, palette::INK);
    let light = pixels_on(sprite, palette::WHITE);
    dark.iter().zip(light).map(|(&dark, light)| dark == light).collect()
}

#[test]
fn each_character_has_its_own_colour_and_its_own_silhouette_from_every_side() {
    for (index, first) in CAST.iter().enumerate() {
        for second in &CAST[..index] {
            assert_ne!(first.colour, second.colour, "{}", first.sprite);
            for side in ["up", "down", "left", "right"] {
                let names = [first, second]
                    .map(|character| format!("{}.{side}", character.sprite));
                let [one, other] =
                    names.each_ref().map(|name| silhouette(ART.still(name)));
                let pairs = one.iter().zip(&other);
                let differing = pairs.filter(|pair| pair.0 != pair.1).count();
                assert!(differing >= 60, "{names:?}: {differing} pixels");
            }
        }
    }
}

#[test]
fn each_party_tile_has_its_own_picture_and_its_own_sound() {
    let tiles = ["kick", "punch", "pierce", "line", "skull"];
    let (mut pictures, mut sounds) = (BTreeSet::new(), BTreeSet::new());
    for name in tiles.map(|tile| format!("tile.{tile}")) {
        let picture = pixels_on(ART.still(&name), palette::INK);
        assert!(pictures.insert(picture), "{name} repeats a picture");
        let (mut mixer, mut samples) = (Mixer::new(8000), [0.0_f32; 2000]);
        mixer.play(SOUNDS.tune(&name).unwrap());
        mixer.fill(&mut samples);
        assert!(samples.iter().any(|sample| sample.abs() > 0.05), "{name}");
        let sound = samples.map(f32::to_bits);
        assert!(sounds.insert(sound), "{name} repeats a sound");
    }
}
