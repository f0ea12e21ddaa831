//! The manifest and the icons, with which a browser installs the site.

use std::fs;
use std::path::Path;

use anyhow::Result;
use laberinto_media::picture::{Canvas, Colour, Sprite, Style, palette};
use serde_json::json;

use crate::icon;

/// Writes the manifest and its icons to the `site`, with a description in
/// `english` and in `spanish`.
pub(super) fn write(site: &Path, english: &str, spanish: &str) -> Result<()> {
    let sprite = icon::sprite()?;
    let icons = [
        ("icon.png", icon::png(&sprite, 6)?),
        ("icon-512.png", icon::png(&sprite, 16)?),
        // A system may cut this one down to a circle 80% as wide.
        ("icon-maskable.png", on_square(&sprite, 9, 512).to_png()?),
        // An iPhone rounds the corners, and makes transparent pixels black.
        ("icon-apple.png", on_square(&sprite, 4, 180).to_png()?),
    ];
    for (name, bytes) in icons {
        fs::write(site.join(name), bytes)?;
    }
    let entry = |name: &str, size: u32, purpose: &str| {
        json!({
            "src": name,
            "sizes": format!("{size}x{size}"),
            "type": "image/png",
            "purpose": purpose,
        })
    };
    let hexadecimal = |colour: Colour| format!("#{:06x}", colour.0);
    // There is no `id`, which would be relative to the host. Without one, the
    // copies in two folders of a host are two apps.
    let manifest = json!({
        "name": "Laberinto",
        "short_name": "Laberinto",
        "lang": "en",
        "description": english,
        "description_localized": { "es": spanish },
        "categories": ["games"],
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": hexadecimal(palette::INK),
        "theme_color": hexadecimal(palette::NIGHT),
        "icons": [
            entry("icon.png", 192, "any"),
            entry("icon-512.png", 512, "any"),
            entry("icon-maskable.png", 512, "maskable"),
        ],
    });
    let path = site.join("laberinto.webmanifest");
    Ok(fs::write(path, serde_json::to_string_pretty(&manifest)?)?)
}

/// `sprite`, `scale` times enlarged, in the middle of a solid square.
fn on_square(sprite: &Sprite, scale: i32, size: i32) -> Canvas {
    let mut canvas = Canvas::new(size, size);
    canvas.fill(canvas.bounds(), palette::NIGHT);
    let margin = (size - sprite.width() * scale) / 2;
    canvas.draw_styled(sprite, margin, margin, Style::PLAIN.scaled(scale));
    canvas
}
