//! The audit catches a planted fault for each of its rules, and accuses no honest run.

mod faults;
mod game_faults;
mod honest;
mod hosts;
mod record;
mod scenes;
mod storey_faults;
