/// The values that a slider covers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub least: f64,
    pub most: f64,
    /// Sliding moves by whole notches. A typed value need not be on one.
    pub notch: f64,
}

impl Span {
    pub const fn new(least: f64, most: f64, notch: f64) -> Self {
        Self { least, most, notch }
    }

    pub fn contains(self, value: f64) -> bool {
        (self.least..=self.most).contains(&value)
    }

    /// How far along a value lies, from 0 to 1.
    pub fn share(self, value: f64) -> f64 {
        (value - self.least) / (self.most - self.least)
    }

    pub fn at(self, share: f64) -> f64 {
        self.snapped(self.least + share * (self.most - self.least))
    }

    /// The nearest notch. Dividing last gives 0.3 where multiplying would give 0.30000000000000004.
    pub fn snapped(self, value: f64) -> f64 {
        let notches_in_one = (1.0 / self.notch).round();
        ((value * notches_in_one).round() / notches_in_one + 0.0).clamp(self.least, self.most)
    }

    /// Reads a script's number, which must lie in this span.
    pub(crate) fn read(self, arguments: &mut sim::Words<'_>) -> Result<f64, String> {
        let expected = format!("a number from {} to {}", self.least, self.most);
        let value = arguments.next(&expected)?;
        if self.contains(value) { Ok(value) } else { Err(format!("expected {expected}, found {value:?}")) }
    }
}
