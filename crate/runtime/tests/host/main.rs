//! The runtime, as a game uses it.

mod bad_input;
mod beats;
mod behaviour;
mod capture;
mod cast;
mod game;
mod promise;
mod storage;
mod storeys;
mod worked_cases;
