use super::*;
use custodian_mind::Dice;

#[track_caller]
fn near(found: Option<f64>, wanted: f64) {
    assert!(found.is_some_and(|it| (it - wanted).abs() < 1e-3), "{found:?}, not {wanted}");
}

fn mean(values: &[f64]) -> Estimate {
    Estimate::ratio(&values.iter().map(|it| (*it, 1.0)).collect::<Vec<_>>())
}

fn rate(count: usize, runs: usize) -> Estimate {
    Estimate::rate(&(0..runs).map(|run| run < count).collect::<Vec<_>>())
}

/// One to a run. A negative one was cut short.
fn waits(seconds: &[f64]) -> Estimate {
    let wait = |(run, it): (usize, &f64)| Wait { run, seconds: it.abs(), ended: *it > 0.0 };
    Estimate::wait(seconds.iter().enumerate().map(wait).collect(), seconds.len())
}

#[test]
fn critical_values_match_the_tables() {
    for (freedom, t) in [(1, 12.706), (2, 4.303), (5, 2.571), (10, 2.228), (120, 1.980)] {
        near(Some(student::critical(0.05, freedom)), t);
    }
    near(Some(student::critical(0.01, 9)), 3.250);
    near(Some(student::critical(0.001, 30)), 3.646);
}

#[test]
fn a_rate_has_wilsons_interval_even_at_none_and_all() {
    for (count, runs, low, high) in
        [(50, 100, 0.4038, 0.5962), (0, 10, 0.0, 0.2775), (10, 10, 0.7225, 1.0)]
    {
        near(rate(count, runs).low, low);
        near(rate(count, runs).high, high);
    }
}

#[test]
fn a_mean_has_students_interval_and_one_run_has_none() {
    // The standard deviation is √2.5, so the interval is 3 ± 2.776 √0.5.
    let five = mean(&[1.0, 2.0, 3.0, 4.0, 5.0]);
    near(five.low, 1.0368);
    near(five.high, 4.9632);
    assert_eq!((mean(&[7.0]).value, mean(&[7.0]).low), (Some(7.0), None));
    assert_eq!(Estimate::ratio(&[(0.0, 0.0)]).value, None);
}

#[test]
fn waits_that_all_end_are_a_plain_mean() {
    let seconds = [4.0, 1.0, 9.0, 4.0, 9.0, 2.0];
    near(waits(&seconds).value, mean(&seconds).value.unwrap());
    near(waits(&seconds).error, mean(&seconds).error.unwrap());
    assert!(!waits(&seconds).at_least);
}

#[test]
fn a_wait_that_was_cut_short_counts_as_longer_than_it_was_seen() {
    // The curve is 1 until 2 s, 3/4 until 6 s and 3/8 until 10 s.
    let estimate = waits(&[2.0, -4.0, 6.0, 10.0]);
    near(estimate.value, 2.0 + 3.0 + 1.5);
    let greenwood: f64 = 4.5 * 4.5 / (4.0 * 3.0) + 1.5 * 1.5 / (2.0 * 1.0);
    near(estimate.error, (greenwood * 3.0 / 2.0).sqrt());
    assert_eq!((estimate.count, estimate.unfinished, estimate.at_least), (3, 1, false));

    let open = waits(&[10.0, -60.0, -60.0, 30.0]);
    assert_eq!((open.value, open.at_least), (Some(40.0), true));
}

#[test]
fn more_of_the_same_within_a_run_does_not_narrow_the_interval() {
    let repeated = |run| [Wait { run, seconds: run as f64 + 1.0, ended: true }; 20];
    let estimate = Estimate::wait((0..5).flat_map(repeated).collect(), 5);
    near(estimate.high, 4.9632);
}

#[test]
fn pairing_finds_a_small_steady_change_that_the_spread_would_hide() {
    let a = mean(&[10.0, 50.0, 90.0, 30.0]);
    let b = mean(&[11.0, 52.0, 91.0, 32.0]);
    let paired = Difference::paired(&a, &b, 0.05);
    near(paired.low, 1.5 - 3.1824 * (1.0f64 / 12.0).sqrt());
    assert!(paired.beyond_noise && !Difference::unpaired(&a, &b, 0.05).beyond_noise);
    assert!(!Difference::paired(&a, &a, 0.05).beyond_noise);
}

#[test]
fn a_few_seeds_cannot_prove_a_change_in_a_rate() {
    let all_change = |n| Difference::paired_rates(&rate(0, n), &rate(n, n), n, 0.05).beyond_noise;
    assert!(!all_change(3) && all_change(12));
    assert!(!Difference::unpaired_rates(&rate(0, 50), &rate(3, 50), 0.05).beyond_noise);
    assert!(Difference::unpaired_rates(&rate(10, 50), &rate(30, 50), 0.05).beyond_noise);
}

#[test]
fn intervals_hold_the_truth_about_nineteen_times_in_twenty() {
    let mut dice = Dice::new(1, "coverage");
    let mut held = [0; 3];
    for _ in 0..400 {
        let mut draw = || f64::from(dice.unit());
        let happened: Vec<_> = (0..40).map(|_| draw() < 0.3).collect();
        let shares: Vec<_> = (0..40).map(|_| 10.0 + 90.0 * draw()).collect();
        let parts: Vec<_> = shares.iter().map(|length| (length * draw(), *length)).collect();
        // Even from 0 to 10 s, and cut short at random, which must not bias the mean of 5 s.
        let cut = |(wait, end): (f64, f64)| if wait < end { wait } else { -end };
        let seen: Vec<_> = (0..40).map(|_| cut((10.0 * draw(), 25.0 * draw()))).collect();
        let all =
            [(Estimate::rate(&happened), 0.3), (Estimate::ratio(&parts), 0.5), (waits(&seen), 5.0)];
        for (held, (estimate, truth)) in held.iter_mut().zip(all) {
            *held += u32::from(estimate.low <= Some(truth) && Some(truth) <= estimate.high);
        }
    }
    assert!(held.iter().all(|held| (368..=392).contains(held)), "{held:?} of 400");
}
