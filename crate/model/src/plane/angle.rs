//! Angles in degrees. 0 is to the right, and 90 is down.

use crate::to_places;
use glam::DVec2;

/// The unit vector at this angle.
pub fn direction(degrees: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    // A right angle must be exact, or turned tiles would not meet.
    (DVec2::new(cos, sin) * 1e12).round() / 1e12
}

/// The angle of a vector, from -180 to 180.
pub fn degrees_of(direction: DVec2) -> f64 {
    libm::atan2(direction.y, direction.x).to_degrees()
}

/// An angle as levels write it: from 0 up to 360, to three places.
pub fn as_facing(degrees: f64) -> f64 {
    to_places(degrees.rem_euclid(360.0), 3) % 360.0
}

/// The facing that looks along a vector, in whole degrees.
pub fn heading(direction: DVec2) -> f64 {
    as_facing(degrees_of(direction).round())
}
