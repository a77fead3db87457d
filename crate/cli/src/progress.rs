//! A progress bar on standard error, if that is a terminal.

use custodian_lab::Progress;
use std::io::{IsTerminal, Write, stderr};
use std::time::{Duration, Instant};

const WIDTH: usize = 16;
const REDRAW: Duration = Duration::from_millis(100);

pub struct Bar {
    /// What it counts, such as "runs".
    things: &'static str,
    on_terminal: bool,
    began: Instant,
    drawn: Option<Instant>,
    /// Of the longest line so far. Spaces wipe it, as not every console takes escape codes.
    length: usize,
}

impl Bar {
    pub fn new(things: &'static str) -> Self {
        let on_terminal = stderr().is_terminal();
        Self { things, on_terminal, began: Instant::now(), drawn: None, length: 0 }
    }

    pub fn show(&mut self, progress: &Progress) {
        if !self.on_terminal || self.drawn.is_some_and(|it| it.elapsed() < REDRAW) {
            return;
        }
        let line = line(progress, self.things, self.began.elapsed());
        (self.length, self.drawn) = (self.length.max(line.len()), Some(Instant::now()));
        draw(&format!("\r{line:0$}", self.length));
    }
}

/// The study goes on even if its terminal has gone.
fn draw(text: &str) {
    let _ = stderr().write_all(text.as_bytes());
}

/// A fit does not know how many runs it will need, so it tells its stage in place of a time.
fn line(Progress { done, total, stage, .. }: &Progress, things: &str, elapsed: Duration) -> String {
    let filled = "#".repeat(WIDTH * done / total);
    let left = elapsed.as_secs_f64() * (total - done) as f64 / *done as f64;
    let outlook = match done {
        _ if !stage.is_empty() => format!("{done} {things}. {stage}"),
        0 => format!("0/{total} {things}"),
        _ if left < 100.0 => format!("{done}/{total} {things}, {left:.0} s left"),
        _ => format!("{done}/{total} {things}, {:.0} min left", left / 60.0),
    };
    format!("[{filled:-<WIDTH$}] {outlook}")
}

impl Drop for Bar {
    fn drop(&mut self) {
        if self.drawn.is_some() {
            draw(&format!("\r{}\r", " ".repeat(self.length)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bar_starts_before_any_run_is_in_and_never_wraps() {
        let shown = |done, total, stage: &str| {
            let progress = Progress { done, total, stage: stage.into(), finished: false };
            line(&progress, "runs", Duration::from_secs(30))
        };
        assert_eq!(shown(0, 40, ""), "[----------------] 0/40 runs");
        assert_eq!(shown(20, 40, ""), "[########--------] 20/40 runs, 30 s left");
        assert_eq!(shown(1, 41, ""), "[----------------] 1/41 runs, 20 min left");
        assert!(shown(99_999, 100_000, "Searching, round 50 of at most 52").len() < 80);
    }
}
