//! `custodian save-test`.

use crate::failure::Failure;
use crate::options;
use custodian_model::Problem;
use std::io::Write;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    run: options::Run,
    /// The level's file, relative to where the test will be saved. A shipped level needs none
    #[arg(long, value_name = "PATH")]
    level: Option<String>,
    /// What the test is called
    #[arg(long, default_value = "A saved run")]
    name: String,
}

pub fn save_test(options: Options, out: &mut impl Write) -> Result<(), Failure> {
    let setup = options.run.setup()?;
    if options.level.is_none() && setup.shipped_name().is_none() {
        return Err(
            Problem::whole("--level", "say where the test will find this level's file").into()
        );
    }
    let test = options::played(setup)?.shown().as_test(&options.name, options.level.as_deref())?;
    say!("Kept {} expectations, and dropped {} that hang on chance.", test.kept, test.dropped);
    Ok(write!(out, "{}", test.scenario)?)
}
