//! Routes against independent searches. Native only.

#![cfg(not(target_arch = "wasm32"))]

mod one_floor;
mod oracle;
#[path = "../../../../tests/suite/space_plans.rs"]
mod plans;
mod storeys;
