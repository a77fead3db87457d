//! The positions that the search may try next.

use super::axis::SliderAxis;
use super::plane::Plane;
use super::target::InnerTarget;
use super::trial::{Trial, sum_of_squares};
use custodian_mind::Dice;
use custodian_model::ascending;

/// A plane is trusted less, the further it is followed.
const COST_OF_DISTANCE: f64 = 0.5;
/// How many random positions are scored to choose one trial.
const GUESSES: usize = 100;

/// The present setting, then `count` more in a Latin hypercube, which tries each axis along its
/// whole length.
pub fn first_round(axes: &[SliderAxis], count: usize, dice: &mut Dice) -> Vec<Vec<f64>> {
    let columns: Vec<_> = axes.iter().map(|axis| shuffled_coordinates(axis, count, dice)).collect();
    let mut positions = vec![vec![0.0; axes.len()]];
    for row in 0..count {
        positions.push(columns.iter().map(|column| column[row]).collect());
    }
    positions
}

/// Coordinates that are evenly spaced along the axis, in random order.
fn shuffled_coordinates(axis: &SliderAxis, count: usize, dice: &mut Dice) -> Vec<f64> {
    let (low, high) = axis.limits();
    let mut drawn = Vec::new();
    for i in 0..count {
        let coordinate = low + (high - low) * (i as f64 + 0.5) / count as f64;
        drawn.push((dice.unit(), coordinate));
    }
    drawn.sort_by_cached_key(|it| ascending(it.0));
    drawn.into_iter().map(|(_, coordinate)| coordinate).collect()
}

/// Random positions around the best trial. Those that the planes put nearest the targets come first.
pub fn ranked_guesses(
    best: &Trial,
    axes: &[SliderAxis],
    planes: &[Option<Plane>],
    targets: &[InnerTarget],
    dice: &mut Dice,
) -> Vec<Vec<f64>> {
    let mut guesses = Vec::new();
    for _ in 0..GUESSES {
        let position = random_position_near(best, axes, dice);
        let distance = best.squared_distance_to(&position);
        let cost = predicted_miss(&position, planes, targets) + COST_OF_DISTANCE * distance;
        guesses.push((cost, position));
    }
    guesses.sort_by_cached_key(|it| ascending(it.0));
    guesses.into_iter().map(|(_, position)| position).collect()
}

fn random_position_near(best: &Trial, axes: &[SliderAxis], dice: &mut Dice) -> Vec<f64> {
    // The product of two rolls makes short steps the most likely.
    let reach = 1.2 * dice.unit() * dice.unit();
    let mut position = Vec::new();
    for (coordinate, axis) in best.position.iter().zip(axes) {
        let step = f64::from(dice.range(-reach, reach));
        position.push(axis.clamp(coordinate + step));
    }
    position
}

fn predicted_miss(position: &[f64], planes: &[Option<Plane>], targets: &[InnerTarget]) -> f64 {
    sum_of_squares(planes.iter().zip(targets).map(|(plane, target)| {
        let predicted = plane.as_ref().map(|plane| plane.predict(position));
        target.miss(predicted)
    }))
}

/// A random step from the best trial, and the same step backwards. On a slope, one is downhill.
pub fn opposite_steps(best: &Trial, reach: f64, dice: &mut Dice) -> [Vec<f64>; 2] {
    let mut forwards = Vec::new();
    let mut backwards = Vec::new();
    for coordinate in &best.position {
        let step = reach * f64::from(dice.range(-1.0, 1.0));
        forwards.push(coordinate + step);
        backwards.push(coordinate - step);
    }
    [forwards, backwards]
}
