//! The program's icon, as desktops and browsers want it: with transparent
//! corners.

use anyhow::{Context, Result};
use laberinto_media::picture::{Canvas, Colour, Sheet, Sprite};

use crate::files;

/// The sprite that the window has for its icon.
pub(crate) fn sprite() -> Result<Sprite> {
    let mut sheet = Sheet::default();
    sheet.add(&files::read(&files::assets()?.join("cabinet/logo.sprites"))?)?;
    Ok(sheet.frames("icon").context("there is no icon")?[0].clone())
}

/// A PNG file of `sprite`, `scale` times enlarged.
pub(crate) fn png(sprite: &Sprite, scale: i32) -> Result<Vec<u8>> {
    let (width, height) = (sprite.width() * scale, sprite.height() * scale);
    // A pixel is transparent if what lies behind it shows.
    let [dark, light] = [0, 0xff_ffff].map(|behind| {
        let mut small = Canvas::new(sprite.width(), sprite.height());
        small.fill(small.bounds(), Colour(behind));
        small.draw(sprite, 0, 0);
        let mut large = Canvas::new(width, height);
        large.paste(&small, 0, 0, scale);
        large
    });
    let mut bytes = Vec::new();
    for (&dark, &light) in dark.pixels().iter().zip(light.pixels()) {
        bytes.extend(Colour(dark).channels());
        bytes.push(if dark == light { u8::MAX } else { 0 });
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    writer.finish()?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_icon_is_transparent_at_a_corner_and_solid_in_the_middle() {
        let file = std::io::Cursor::new(png(&sprite().unwrap(), 2).unwrap());
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut bytes = vec![9; 64 * 64 * 4];
        reader.next_frame(&mut bytes).unwrap();
        assert_eq!((bytes[3], bytes[(32 * 64 + 32) * 4 + 3]), (0, u8::MAX));
    }
}
