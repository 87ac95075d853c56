//! Music as text: each part is an instrument and a line of notes that repeats.

use std::collections::BTreeMap;

use super::{SAMPLE_RATE, Sound};

pub struct Tune {
    pub steps_per_minute: f32,
    pub parts: &'static [Part],
}

pub struct Part {
    /// As it sounds for the note A4.
    pub instrument: &'static Sound,
    /// A word for each step: a note such as `A4`, `F#3` or `Bb2`, or `.` for none. `|` is for the eye.
    pub notes: &'static str,
}

impl Part {
    fn steps(&self) -> impl Iterator<Item = &'static str> + Clone {
        self.notes.split_whitespace().filter(|&word| word != "|")
    }
}

fn semitones_above_a4(note: &str) -> Option<i32> {
    let (name, octave) = note.split_at_checked(note.len() - 1)?;
    let letter = "C.D.EF.G.A.B".find(name.get(..1)?)? as i32;
    let accidental = i32::from(name.ends_with('#')) - i32::from(name.ends_with('b'));
    Some(letter + accidental - 9 + 12 * (octave.parse::<i32>().ok()? - 4))
}

impl Tune {
    /// One loop, as long as its longest part. What rings on past the end is heard at the start.
    pub fn render(&self) -> Vec<f32> {
        let step = (SAMPLE_RATE as f32 * 60.0 / self.steps_per_minute) as usize;
        let steps = self.parts.iter().map(|part| part.steps().count()).max().unwrap_or(1);
        let length = step * steps;
        let mut mix = vec![0.0; length];
        for part in self.parts {
            let mut rendered = BTreeMap::new();
            for (index, note) in part.steps().cycle().take(steps).enumerate().filter(|&(_, note)| note != ".") {
                let semitones = semitones_above_a4(note).unwrap_or_else(|| panic!("`{note}` is not a note"));
                let samples = rendered
                    .entry(semitones)
                    .or_insert_with(|| part.instrument.render((semitones as f32 / 12.0).exp2()));
                samples.iter().enumerate().for_each(|(offset, sample)| mix[(index * step + offset) % length] += sample);
            }
        }
        mix
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sound::Layer;

    #[test]
    fn notes_sound_at_their_pitch() {
        static FORK: Sound = Sound { variation: 0.0, layers: &[Layer::pure(440.0, 1.0, 0.5)] };
        static TUNE: Tune =
            Tune { steps_per_minute: 60.0, parts: &[Part { instrument: &FORK, notes: "A4 C4 | Bb2 F#5" }] };
        let samples = TUNE.render();
        for (second, hertz) in samples.chunks(SAMPLE_RATE as usize).zip([440.0, 261.6, 116.5, 740.0]) {
            let cycles = second[..second.len() / 2].windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
            assert!((cycles as f32 * 2.0 - hertz).abs() < 3.0, "{cycles} cycles in half a second of {hertz} Hz");
        }
    }
}
