//! Ctrl-C, for the commands that play many runs and can report on some of them.

use crate::failure::INTERRUPTED;
use std::sync::atomic::{AtomicBool, Ordering};

static PRESSED: AtomicBool = AtomicBool::new(false);

/// From now on, a first Ctrl-C only asks the command to stop. A second ends it at once.
pub fn listen() {
    let listening = ctrlc::set_handler(|| {
        if PRESSED.swap(true, Ordering::Relaxed) {
            std::process::exit(INTERRUPTED.into());
        }
        say!("\nFinishing the runs under way. Press Ctrl-C again to quit with no results.");
    });
    if let Err(error) = listening {
        say!("warning: Ctrl-C will quit with no results: {error}");
    }
}

/// Whether no more runs should be started.
pub fn is_asked_for() -> bool {
    PRESSED.load(Ordering::Relaxed)
}
