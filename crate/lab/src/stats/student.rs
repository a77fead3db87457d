//! Student's t distribution, from `libm`, so that the page and the command line agree to the bit.

use std::f64::consts::FRAC_PI_2;

/// Beyond this the quantile moves by under 1%, and always inwards.
const MOST_FREEDOM: usize = 300;

/// The t that is exceeded, either way, with this chance. It is found by bisecting an angle.
pub fn critical(chance: f64, freedom: usize) -> f64 {
    let freedom = freedom.clamp(1, MOST_FREEDOM);
    let mut low = 0.0;
    let mut high = FRAC_PI_2;
    for _ in 0..40 {
        let middle = (low + high) / 2.0;
        if chance_within(middle, freedom) < 1.0 - chance {
            low = middle;
        } else {
            high = middle;
        }
    }
    libm::tan(high) * (freedom as f64).sqrt()
}

/// The chance that |t| < tan(angle) √freedom. For whole degrees of freedom it is a finite series.
fn chance_within(angle: f64, freedom: usize) -> f64 {
    let (sin, cos) = libm::sincos(angle);
    let odd = freedom % 2;
    let mut term = if odd == 1 { cos } else { 1.0 };
    let mut sum = 0.0;
    for power in (odd..freedom - 1).step_by(2) {
        sum += term;
        term *= cos * cos * (power + 1) as f64 / (power + 2) as f64;
    }
    if odd == 1 { (angle + sin * sum) / FRAC_PI_2 } else { sin * sum }
}
