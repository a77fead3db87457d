//! Plays a study's jobs on several threads.

use crate::{interrupt, progress::Bar};
use custodian_lab::{Runner, Study};
use custodian_model::Problem;
use std::sync::{Mutex, mpsc};
use std::thread;

/// Plays all of its jobs, or after Ctrl-C those that are under way.
pub fn finish(study: &mut Study, threads: usize) -> Result<(), Problem> {
    let mut runners: Vec<_> = (0..threads).map(|_| Runner::new(study.setup().clone())).collect();
    let mut bar = Bar::new("runs");
    bar.show(&study.progress());
    while !study.progress().finished {
        play_waiting_jobs(study, &mut runners, &mut bar)?;
        if interrupt::is_asked_for() {
            break;
        }
    }
    Ok(())
}

fn play_waiting_jobs(
    study: &mut Study,
    runners: &mut [Runner],
    bar: &mut Bar,
) -> Result<(), Problem> {
    let jobs: Vec<_> = std::iter::from_fn(|| study.next_job()).collect();
    let (wanted, jobs) = (jobs.len(), Mutex::new(jobs.into_iter()));
    let take = || jobs.lock().ok()?.next();
    thread::scope(|scope| {
        let (sender, records) = mpsc::channel();
        for runner in runners.iter_mut().take(wanted) {
            let sender = sender.clone();
            scope.spawn(move || {
                while let Some(job) = take() {
                    if sender.send(runner.run(&job)).is_err() || interrupt::is_asked_for() {
                        break;
                    }
                }
            });
        }
        drop(sender);
        for record in records {
            study.accept(record?).expect("each job is played once");
            bar.show(&study.progress());
        }
        Ok(())
    })
}
