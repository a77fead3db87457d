//! A progress bar on standard error, if that is a terminal.

use custodian_study::Headway;
use std::io::{IsTerminal, stderr};
use std::time::{Duration, Instant};

const WIDTH: usize = 16;
const REDRAW: Duration = Duration::from_millis(100);

pub struct Bar {
    on_terminal: bool,
    began: Instant,
    drawn: Option<Instant>,
    /// Of the longest line so far. Spaces wipe it, as not every console takes escape codes.
    length: usize,
}

impl Bar {
    pub fn new() -> Self {
        Self { on_terminal: stderr().is_terminal(), began: Instant::now(), drawn: None, length: 0 }
    }

    pub fn show(&mut self, Headway { done, total, stage, .. }: &Headway) {
        if !self.on_terminal || self.drawn.is_some_and(|it| it.elapsed() < REDRAW) {
            return;
        }
        let filled = "#".repeat(WIDTH * done / total);
        let left = self.began.elapsed().as_secs_f64() * (total - done) as f64 / *done as f64;
        let line = format!("[{filled:-<WIDTH$}] {done}/{total} runs, {left:.0} s left  {stage}");
        (self.length, self.drawn) = (self.length.max(line.len()), Some(Instant::now()));
        eprint!("\r{line:0$}", self.length);
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        if self.drawn.is_some() {
            eprint!("\r{}\r", " ".repeat(self.length));
        }
    }
}
