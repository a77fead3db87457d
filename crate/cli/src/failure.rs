//! Every way in which a command can fail, and its exit status.

use custodian_model::{Problem, Problems, printable};
use std::io;
use std::process::ExitCode;

pub enum Failure {
    BadInput(Problems),
    /// Failed expectations and broken rules.
    Run(Vec<String>),
    Output(io::Error),
}

impl Failure {
    pub fn report(self) -> ExitCode {
        match self {
            Failure::BadInput(problems) => {
                eprintln!("{problems}");
                ExitCode::from(2)
            }
            Failure::Run(messages) => {
                messages.iter().for_each(|message| eprintln!("{}", printable(message)));
                ExitCode::from(1)
            }
            // The reader, such as `head`, has had enough.
            Failure::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                ExitCode::SUCCESS
            }
            Failure::Output(error) => {
                eprintln!("error: cannot write the output: {error}");
                ExitCode::from(2)
            }
        }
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
