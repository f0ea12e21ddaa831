//! Contact sheets: every frame of a file on one page, by which to judge it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use laberinto_media::picture::{
    Canvas, Colour, Font, Rect, Sheet, Sprite, palette,
};

use crate::files;

/// How wide a page grows before a new line starts, in pixels at 1x.
const PAGE_WIDTH: i32 = 320;
/// The space round each frame.
const GAP: i32 = 3;
/// The enlargement at which single pixels can be judged.
const ZOOM: i32 = 6;
/// Every kind of character that the arcade writes.
const SPECIMEN: &str = "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ \
    abcdefghijklmnñopqrstuvwxyz \
    0123456789 áéíóúü ÁÉÍÓÚÜ ¿Qué? ¡Olé! .,:;'\"()[]<>+-×=*/%&#@_ ←↑→↓ · … \
    El pingüino huyó del laberinto. Eat every dot to win!";

/// Renders a sheet for each `.sprites` and `.font` file among `paths`.
pub(crate) fn render(paths: &[PathBuf]) -> Result<()> {
    let captions = files::caption_font()?;
    for path in files::find(paths, "sprites")? {
        let mut sheet = Sheet::default();
        let added = sheet.add(&files::read(&path)?);
        added.with_context(|| path.display().to_string())?;
        save(&path, |floor| sprite_page(&sheet, &captions, floor))?;
    }
    for path in files::find(paths, "font")? {
        let font = Font::parse(&files::read(&path)?);
        let font = font.with_context(|| path.display().to_string())?;
        save(&path, |floor| font_page(&font, floor))?;
    }
    Ok(())
}

/// Saves a page enlarged, and at 1x on a dark floor, a light one and in grey.
fn save(asset: &Path, page: impl Fn(Colour) -> Canvas) -> Result<()> {
    let folder = files::output("sheets")?;
    let label = files::label(asset);
    let (dark, light) = (page(palette::NIGHT), page(palette::STEEL));
    let Rect { width, height, .. } = dark.bounds();

    let mut large = Canvas::new(width * ZOOM, height * ZOOM);
    large.paste(&page(palette::DUSK), 0, 0, ZOOM);
    files::save(&large, &folder.join(format!("{label}-6x.png")))?;

    let mut small = Canvas::new(width * 3, height);
    for (column, page) in (0..).zip([&dark, &light, &dark]) {
        small.paste(page, column * width, 0, 1);
    }
    small.recolour(dark.bounds().moved(2 * width, 0), Colour::grey);
    files::save(&small, &folder.join(format!("{label}-1x.png")))
}

/// Lays out animations like words on a page, each under its name.
fn sprite_page(sheet: &Sheet, captions: &Font, floor: Colour) -> Canvas {
    let mut placed: Vec<(Rect, &str, &[Sprite])> = Vec::new();
    let mut page = Rect::new(0, 0, 1, 1);
    let (mut x, mut y) = (GAP, 0);
    for (name, frames) in sheet.iter() {
        let strip: i32 = frames.iter().map(|frame| frame.width() + GAP).sum();
        let width = strip.max(captions.width(name) + GAP) + GAP;
        if x > GAP && x + width > PAGE_WIDTH {
            (x, y) = (GAP, page.height);
        }
        let height = captions.height() + frames[0].height() + GAP;
        placed.push((Rect::new(x, y, width, height), name, frames));
        x += width;
        page.width = page.width.max(x);
        page.height = page.height.max(y + height);
    }
    let mut canvas = Canvas::new(page.width, page.height);
    canvas.fill(page, floor);
    for (area, name, frames) in placed {
        canvas.write(captions, name, area.x, area.y, palette::MIST);
        let mut x = area.x;
        for frame in frames {
            canvas.draw(frame, x, area.y + captions.height());
            x += frame.width() + GAP;
        }
    }
    canvas
}

/// Writes the specimen text in `font`.
fn font_page(font: &Font, floor: Colour) -> Canvas {
    let lines = font.wrap(SPECIMEN, PAGE_WIDTH - 2 * GAP);
    let mut canvas =
        Canvas::new(PAGE_WIDTH, font.height() * lines.len() as i32 + 2 * GAP);
    canvas.fill(canvas.bounds(), floor);
    for (row, line) in (0..).zip(&lines) {
        canvas.write(
            font,
            line,
            GAP,
            GAP + row * font.height(),
            palette::WHITE,
        );
    }
    canvas
}
