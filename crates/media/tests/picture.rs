//! Sheets, fonts and the canvas, judged by the pixels that come out.

#![cfg(test)]

use std::sync::Arc;

use laberinto_media::picture::{
    Canvas, Colour, Emphasis, Font, Rect, Repainter, Sheet, Shrinker, Style,
    Thumbnail, palette,
};

const FLAG: &str = "sprite flag\nRB\nY.\n";
const TYPE: &str = "glyphs I?␣\nw ww .\nw .w .\n";

/// The canvas in the palette's letters, with `.` for untouched and `~` for
/// mixed pixels.
fn letters(canvas: &Canvas) -> String {
    let letter = |&pixel: &u32| match palette::ALL
        .iter()
        .find(|entry| entry.1.0 == pixel)
    {
        Some(('k', _)) => '.',
        Some(entry) => entry.0,
        None => '~',
    };
    let rows = canvas.pixels().chunks(canvas.bounds().width as usize);
    let rows: Vec<String> =
        rows.map(|row| row.iter().map(letter).collect()).collect();
    rows.join(" ")
}

fn drawn(text: &str, name: &str, x: i32, y: i32, style: Style) -> String {
    let mut sheet = Sheet::default();
    sheet.add(text).unwrap();
    let mut canvas = Canvas::new(3, 2);
    canvas.draw_styled(&sheet.frames(name).unwrap()[0], x, y, style);
    letters(&canvas)
}

#[test]
fn a_sprite_is_cut_at_every_edge_of_the_canvas() {
    let at = |x, y| drawn(FLAG, "flag", x, y, Style::PLAIN);
    assert_eq!(at(0, 0), "RB. Y..");
    assert_eq!(at(-1, 1), "... B..");
    assert_eq!(at(2, -1), "..Y ...");
    assert_eq!(at(900, -900), "... ...");
}

#[test]
fn an_enlarged_sprite_is_cut_inside_its_pixels() {
    let at = |x, y| drawn(FLAG, "flag", x, y, Style::PLAIN.scaled(4));
    assert_eq!(at(0, -3), "RRR YYY");
    assert_eq!(at(-2, -3), "RRB YY.");
    assert_eq!(at(-7, 0), "B.. B..");
    assert_eq!(at(2, 1), "... ..R");
}

#[test]
fn a_silhouette_casts_no_shadow_at_any_size() {
    let mut sheet = Sheet::default();
    sheet.add("sprite dot\nR:\n").unwrap();
    for (scale, wanted) in [(1, "wBBB"), (2, "wwBB")] {
        let mut canvas = Canvas::new(4, 1);
        canvas.fill(canvas.bounds(), palette::BLUE);
        let style = Style::PLAIN.tinted(palette::WHITE, 255).scaled(scale);
        canvas.draw_styled(&sheet.frames("dot").unwrap()[0], 0, 0, style);
        assert_eq!(letters(&canvas), wanted);
    }
}

#[test]
fn styles_enlarge_tint_and_fade() {
    let styled = |style| drawn(FLAG, "flag", -1, 0, style);
    assert_eq!(styled(Style::PLAIN.scaled(2)), "RBB RBB");
    assert_eq!(styled(Style::PLAIN.tinted(palette::WHITE, 255)), "w.. ...");
    assert_eq!(styled(Style::PLAIN.faded(100)), "~.. ...");
}

#[test]
fn copies_are_mirrored_flipped_turned_and_repainted() {
    let copy = |changes: &str| {
        let text = format!("{FLAG}sprite copy = flag {changes}");
        drawn(&text, "copy", 0, 0, Style::PLAIN)
    };
    assert_eq!(copy("mirrored"), "BR. .Y.");
    assert_eq!(copy("flipped"), "Y.. RB.");
    assert_eq!(copy("turned"), "YR. .B.");
    assert_eq!(copy("R>B B>g"), "Bg. Y..");
}

#[test]
fn a_bad_sheet_is_refused_with_its_line_and_cause() {
    for (text, message) in [
        ("RR", "line 1: expected a `sprite` heading"),
        ("sprite a", "line 1: no rows follow"),
        ("sprite a\nRR\nR", "line 3: frames are [1] wide, not [2]"),
        ("sprite a\nRz", "line 2: `z` is not in the palette"),
        ("sprite a\nR\nsprite a\nR", "line 3: `a` is drawn twice"),
        ("sprite a = b", "line 1: no sprite `b` comes before"),
    ] {
        assert_eq!(
            Sheet::default().add(text).unwrap_err().to_string(),
            message
        );
    }
}

#[test]
fn a_character_without_a_glyph_is_written_as_a_question_mark() {
    let font = Font::parse(TYPE).unwrap();
    let mut canvas = Canvas::new(font.width("I€"), font.height());
    canvas.write(&font, "I€", 0, 0, palette::RED);
    assert_eq!(letters(&canvas), "R.RR R..R");
}

#[test]
fn text_wraps_at_spaces_and_line_ends() {
    let font = Font::parse(TYPE).unwrap();
    assert_eq!(font.wrap("I I I IIIII\nI", 5), ["I I", "I", "IIIII", "I"]);
}

#[test]
fn the_clip_confines_filling_and_pasting() {
    let mut red = Canvas::new(2, 1);
    red.fill(red.bounds(), palette::RED);
    let mut canvas = Canvas::new(4, 2);
    canvas.set_clip(Rect::new(1, 0, 2, 9));
    canvas.fill(canvas.bounds(), palette::BLUE);
    canvas.paste(&red, -2, 1, 2);
    assert_eq!(letters(&canvas), ".BB. .RB.");
}

#[test]
fn light_multiplies_each_channel_by_its_own() {
    let (mut canvas, mut light) = (Canvas::new(2, 1), Canvas::new(2, 1));
    canvas.fill(canvas.bounds(), Colour(0x80_ff40));
    light.plot(1, 0, Colour(0x80_40ff));
    canvas.multiply(&light, -1, 0);
    assert_eq!(canvas.pixels(), [0x40_3f3f, 0x80_ff40]);
}

#[test]
fn an_outline_has_a_ring_for_each_pixel_of_distance_and_ignores_shadows() {
    let mut sheet = Sheet::default();
    sheet.add("sprite dot\nB:\n").unwrap();
    let rings = [[palette::WHITE; 2], [palette::YELLOW, palette::RED]];
    let outline = sheet.frames("dot").unwrap()[0].outline(&rings);
    let mut canvas = Canvas::new(outline.width(), outline.height());
    canvas.draw(&outline, 0, 0);
    assert_eq!(letters(&canvas), ".YYY.. YwwwR. Yw.wR. YwwwR. .RRR..");
}

#[test]
fn emphasis_flattens_shadows_and_edges_a_shape_only_where_it_meets_the_floor() {
    let mut sheet = Sheet::default();
    sheet.add("sprite wall\nkkk:\nkkk:\n").unwrap();
    let mut canvas = Canvas::new(6, 3);
    let area = Rect::new(0, 0, 5, 3);
    canvas.fill(area, Emphasis::BARE_FLOOR);
    canvas.draw(&sheet.frames("wall").unwrap()[0], 0, 0);
    let emphasis = Emphasis {
        floor: palette::NIGHT,
        edge: palette::WHITE,
        dimming: 0,
        wash: palette::BLUE,
        wash_amount: 255,
    };
    canvas.emphasise(area, emphasis);
    assert_eq!(letters(&canvas), "BBwnn. wwwnn. nnnnn.");
}

/// Draws a frame with every kind of step, and a flag at column `x`.
fn draw_frame(canvas: &mut Canvas, x: i32) {
    let mut ground = canvas.blank();
    ground.fill(Rect::new(3, 2, 30, 20), palette::BLUE);
    ground.plot(9, 9, palette::WHITE);
    canvas.paste(&ground, 0, 0, 1);
    draw_over_ground(canvas, x);
}

/// Draws the part of that frame that lies over its ground.
fn draw_over_ground(canvas: &mut Canvas, x: i32) {
    let mut sheet = Sheet::default();
    sheet.add(FLAG).unwrap();
    let flag = &sheet.frames("flag").unwrap()[0];
    let clip = canvas.set_clip(Rect::new(1, 1, 33, 25));
    canvas.disc((x, 12), 9, palette::YELLOW, 90);
    canvas.draw_styled(flag, x, 7, Style::PLAIN.scaled(3).faded(200));
    canvas.draw(flag, 20, 20);
    canvas.set_clip(clip);
    canvas.shade(Rect::new(-5, 15, 20, 40), palette::RED, 100);
}

#[test]
fn a_recorded_frame_shrinks_to_what_a_painted_one_does() {
    let bounds = Rect::new(0, 0, 40, 30);
    let mut shrinker = Shrinker::new(bounds, 12, 8);
    let (mut recorded, mut thumbnail) =
        (Canvas::new(0, 0), Thumbnail::new(false));
    // The last two endings have no steps, so they stop the recording.
    let endings: [fn(&mut Canvas); 3] = [
        |_| {},
        |canvas| canvas.recolour(Rect::new(4, 4, 9, 9), Colour::grey),
        |canvas| canvas.paste(&canvas.clone(), 2, 1, 1),
    ];
    for (x, ending) in [(5, 0), (30, 0), (5, 0), (5, 1), (5, 0), (-3, 2)] {
        let mut painted = Canvas::new(bounds.width, bounds.height);
        shrinker.begin(&mut recorded);
        for canvas in [&mut painted, &mut recorded] {
            draw_frame(canvas, x);
            endings[ending](canvas);
        }
        assert_eq!(recorded.pixels().is_empty(), ending == 0);
        shrinker.shrink(&recorded, &mut thumbnail);
        let mut plain = [0; 12 * 8 * 3];
        painted.resized(12, 8).write_rgb(&mut plain);
        assert_eq!(thumbnail.bytes(), plain, "{x}, {ending}");
    }
}

#[test]
fn a_repainted_canvas_has_the_pixels_of_one_that_is_painted_whole() {
    let (mut repainter, mut kept) = (Repainter::default(), Canvas::new(70, 30));
    let ground = |colour| {
        let mut ground = Canvas::new(60, 20);
        ground.disc((30, 10), 14, colour, 255);
        Arc::new(ground)
    };
    let mut shared = ground(palette::GREEN);
    for frame in 0..80 {
        if frame % 7 == 0 {
            // The new picture would take the address of the old, if it could.
            drop(shared);
            shared = ground(palette::ALL[frame as usize % 32].1);
        }
        let (before, mut whole) = (kept.clone(), Canvas::new(70, 30));
        repainter.begin(&mut kept);
        for canvas in [&mut whole, &mut kept] {
            canvas.fill(canvas.bounds(), palette::NIGHT);
            canvas.paste_shared(&shared, frame / 10 - 3, 4);
            draw_over_ground(canvas, frame % 50 - 5);
            if frame == 20 {
                canvas.multiply(&shared, 22, 3);
            }
        }
        repainter.finish(&mut kept);
        assert_eq!(kept, whole, "{frame}");
        for (x, y) in (0..70 * 30).map(|at| (at % 70, at / 70)) {
            let is_listed =
                repainter.painted().iter().any(|it| it.contains(x, y));
            assert!(is_listed || before.pixel(x, y) == kept.pixel(x, y));
        }
    }
}

#[test]
fn a_repainter_paints_only_the_tiles_whose_steps_have_changed() {
    let (mut repainter, mut canvas) =
        (Repainter::default(), Canvas::new(96, 16));
    let ground = Arc::new(Canvas::new(96, 16));
    let mut painted = |x| {
        repainter.begin(&mut canvas);
        canvas.paste_shared(&ground, 0, 0);
        canvas.plot(x, 9, palette::RED);
        repainter.finish(&mut canvas);
        repainter.painted().to_vec()
    };
    assert_eq!(painted(5), [Rect::new(0, 0, 96, 8), Rect::new(0, 8, 96, 8)]);
    assert_eq!(painted(5), []);
    assert_eq!(painted(70), [Rect::new(0, 8, 32, 8), Rect::new(64, 8, 32, 8)]);
}
