//! A tune on one page: piano roll, waveform and spectrogram over the same time.

use std::f32::consts::PI;

use anyhow::Result;
use laberinto_media::picture::{Canvas, Colour, Font, Rect, palette};
use laberinto_media::sound::Tune;
use realfft::RealFftPlanner;

use super::{RATE, decibels};

/// The room for labels, left of the panels.
const MARGIN: i32 = 40;
/// The fewest pixels from one label of time to the next.
const MIN_LABEL_SPACING: f64 = 48.0;
/// The pitch at the top of the piano roll: the C of octave 8.
const TOP_PITCH: i32 = 108;
/// The octaves in the piano roll.
const OCTAVES: i32 = 7;
/// The height of a semitone in the piano roll.
const SEMITONE_HEIGHT: i32 = 4;
/// The colours of the lead, second, bass and drum voices.
const VOICES: [Colour; 4] =
    [palette::YELLOW, palette::SKY, palette::LIME, palette::ROSE];
/// The lowest and the highest frequency in the spectrogram, in hertz.
const BAND: (f32, f32) = (40.0, 24_000.0);
/// The faintest and the loudest level in the spectrogram, in decibels.
const LEVELS: (f32, f32) = (-85.0, -15.0);
/// The colours of those levels and the ones between.
const HEAT: [Colour; 5] = [
    palette::INK,
    palette::VIOLET,
    palette::RED,
    palette::GOLD,
    palette::WHITE,
];

/// A page being drawn.
struct Plot<'a> {
    canvas: Canvas,
    font: &'a Font,
    /// The sound that it shows.
    samples: &'a [f32],
}

/// Plots `tune`, which sounds as `samples`.
pub(super) fn draw(
    name: &str,
    tune: &Tune,
    samples: &[f32],
    font: &Font,
) -> Result<Canvas> {
    // Effects need less room, and a window short enough to follow them.
    let (width, window) =
        if tune.seconds() < 2.0 { (600, 512) } else { (1500, 2048) };
    let roll = Rect::new(MARGIN, 16, width, OCTAVES * 12 * SEMITONE_HEIGHT);
    let wave = Rect::new(MARGIN, roll.bottom() + 16, width, 100);
    let spectrum = Rect::new(MARGIN, wave.bottom() + 8, width, 280);
    let mut canvas = Canvas::new(roll.right() + 8, spectrum.bottom() + 8);
    canvas.fill(canvas.bounds(), palette::INK);
    canvas.write(font, name, MARGIN, 2, palette::WHITE);
    let mut plot = Plot { canvas, font, samples };
    plot.grid(roll);
    plot.notes(roll, tune);
    plot.waveform(wave);
    plot.spectrogram(spectrum, window)?;
    Ok(plot.canvas)
}

/// The colour of a level in decibels.
fn heat(level: f32) -> Colour {
    let share = ((level - LEVELS.0) / (LEVELS.1 - LEVELS.0)).clamp(0.0, 0.999);
    let place = share * (HEAT.len() - 1) as f32;
    let below = place as usize;
    HEAT[below].mix(HEAT[below + 1], (place.fract() * 255.0) as u8)
}

impl Plot<'_> {
    /// The time that the panels span.
    fn seconds(&self) -> f64 {
        self.samples.len() as f64 / f64::from(RATE)
    }

    /// The first sample of a column of `area`.
    fn sample_at(&self, area: Rect, column: i32) -> usize {
        self.samples.len() * column as usize / area.width as usize
    }

    /// Writes in the margin, level with `y`.
    fn label(&mut self, text: &str, y: i32) {
        let top = y - self.font.height() / 2;
        self.canvas.write(self.font, text, 2, top, palette::MIST);
    }

    /// Draws the lines that divide the piano roll into octaves and seconds.
    fn grid(&mut self, area: Rect) {
        self.canvas.fill(area, palette::NIGHT);
        for octave in 0..=OCTAVES {
            let y = area.bottom() - octave * 12 * SEMITONE_HEIGHT;
            self.canvas.line((area.x, y), (area.right(), y), palette::DUSK);
            self.label(&format!("c{}", octave + 1), y);
        }
        let gap = 10_f64.powf((self.seconds() / 6.0).log10().floor());
        let spacing = gap / self.seconds() * f64::from(area.width);
        let has_room =
            |every: &i32| f64::from(*every) * spacing >= MIN_LABEL_SPACING;
        let labelled = [1, 2, 5].into_iter().find(has_room).unwrap_or(10);
        for mark in 0..=(self.seconds() / gap) as i32 {
            let time = f64::from(mark) * gap;
            let x = area.x + (time / self.seconds() * area.width as f64) as i32;
            self.canvas.line((x, area.y), (x, area.bottom()), palette::DUSK);
            if mark % labelled == 0 {
                let (text, y) = (format!("{} s", time as f32), area.bottom());
                self.canvas.write(self.font, &text, x, y + 2, palette::MIST);
            }
        }
    }

    /// Traces the pitch of every note, the lead on top.
    fn notes(&mut self, area: Rect, tune: &Tune) {
        let scale = f64::from(area.width) / self.seconds();
        let page = self.canvas.set_clip(area);
        let notes: Vec<_> = tune.notes().collect();
        for (voice, note) in notes.into_iter().rev() {
            let left = area.x + (note.start * scale) as i32;
            for column in 0..((note.seconds * scale) as i32 - 1).max(1) {
                let pitch = note.pitch_at((f64::from(column) / scale) as f32);
                let depth = (TOP_PITCH as f32 - pitch) * SEMITONE_HEIGHT as f32;
                let y = area.y + depth.round() as i32 - 1;
                let dash = Rect::new(left + column, y, 1, SEMITONE_HEIGHT - 1);
                self.canvas.fill(dash, VOICES[voice]);
            }
        }
        self.canvas.set_clip(page);
    }

    /// Draws the samples, in a panel whose edges are at half of full scale.
    fn waveform(&mut self, area: Rect) {
        self.canvas.fill(area, palette::NIGHT);
        self.label("-6 dB", area.y);
        let y =
            |level: f32| area.centre().1 - (level * area.height as f32) as i32;
        for column in 0..area.width {
            let [from, to] = [0, 1].map(|on| self.sample_at(area, column + on));
            let slice = self.samples[from..to].iter().copied();
            let high = slice.clone().fold(0.0, f32::max);
            let (x, low) = (area.x + column, slice.fold(0.0, f32::min));
            self.canvas.line((x, y(high)), (x, y(low)), palette::TEAL);
        }
    }

    /// Draws the spectrum of `window` samples round each column.
    fn spectrogram(&mut self, area: Rect, window: usize) -> Result<()> {
        let transform = RealFftPlanner::new().plan_fft_forward(window);
        let mut bins = transform.make_output_vec();
        let octaves_per_row = (BAND.1 / BAND.0).log2() / area.height as f32;
        let bin = |row: i32| {
            let hertz = BAND.0 * (row as f32 * octaves_per_row).exp2();
            (hertz / RATE as f32 * window as f32).round() as usize
        };
        for column in 0..area.width {
            let mut slice = self.tapered(self.sample_at(area, column), window);
            transform.process(&mut slice, &mut bins)?;
            for row in 0..area.height {
                let band = bins.iter().take(bin(row + 1) + 1).skip(bin(row));
                let level = band.map(|bin| bin.norm()).fold(0.0, f32::max);
                let (x, y) = (area.x + column, area.bottom() - row);
                self.canvas.plot(x, y, heat(decibels(level)));
            }
        }
        for (text, hertz) in [("100 Hz", 1e2), ("1 kHz", 1e3), ("10 kHz", 1e4)]
        {
            let row = (hertz / BAND.0).log2() / octaves_per_row;
            self.label(text, area.bottom() - row as i32);
        }
        Ok(())
    }

    /// The `length` samples round `centre` under a Hann window, scaled so that
    /// a sine's bin is as tall as the sine.
    fn tapered(&self, centre: usize, length: usize) -> Vec<f32> {
        let sample = |offset: usize| {
            let at = (centre + offset).checked_sub(length / 2);
            let taper = (PI * offset as f32 / length as f32).sin().powi(2);
            let raw = at.and_then(|at| self.samples.get(at)).unwrap_or(&0.0);
            raw * taper * 4.0 / length as f32
        };
        (0..length).map(sample).collect()
    }
}
