//! Every way in which a command can fail, and its exit status.

use custodian_model::{Problem, Problems, printable};
use std::io;

/// The status that shells give to a command which Ctrl-C has ended.
pub const INTERRUPTED: u8 = 130;

pub enum Failure {
    BadInput(Problems),
    /// Failed expectations and broken rules.
    Run(Vec<String>),
    Output(io::Error),
    /// Ctrl-C ended it early. It holds what the runs so far had against them.
    Interrupted {
        done: usize,
        wanted: usize,
        /// What those count, such as "runs".
        things: &'static str,
        complaints: Vec<String>,
    },
}

impl Failure {
    /// Says what went wrong, and returns the exit status.
    pub fn report(self) -> u8 {
        match self {
            Failure::BadInput(problems) => {
                say!("{problems}");
                2
            }
            Failure::Run(complaints) => {
                say_each(&complaints);
                1
            }
            // The reader, such as `head`, has had enough.
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => 0,
            Failure::Output(error) => {
                say!("error: cannot write the output: {error}");
                2
            }
            Failure::Interrupted { done, wanted, things, complaints } => {
                say_each(&complaints);
                say!("Stopped by Ctrl-C after {done} of {wanted} {things}.");
                INTERRUPTED
            }
        }
    }

    /// Ends the command from inside work that cannot be broken off.
    pub fn exit(self) -> ! {
        std::process::exit(self.report().into())
    }
}

fn say_each(complaints: &[String]) {
    for complaint in complaints {
        say!("{}", printable(complaint));
    }
}

impl From<Problems> for Failure {
    fn from(problems: Problems) -> Self {
        Failure::BadInput(problems)
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Failure::BadInput(problem.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Failure::Output(error)
    }
}
