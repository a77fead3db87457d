//! Unreal Engine's data tables. Each table and its row struct come from one list of columns.

mod building;
mod csv;
mod game;
mod header;
mod markers;
mod storeys;
mod tuning;

pub use building::{openings, props, rooms};
pub use game::{actions, beats, objectives, stakes};
pub use header::header;
pub use markers::markers;
pub use storeys::{connectors, storeys};
pub use tuning::{dispositions, machines};

use crate::place::OnStorey;

/// A type in C++, with its initial value.
type CppType = (&'static str, &'static str);

/// A property of a row struct, and how to fill it in from an `R`.
struct Column<R> {
    name: String,
    kind: CppType,
    category: &'static str,
    help: String,
    cell: Box<dyn Fn(&R) -> String>,
}

const STOREY: &str = "The id of its storey, if the level lists storeys.";

const FLOAT: (&str, &str) = ("float", " = 0.f");
const WHOLE: (&str, &str) = ("int32", " = 0");
const SWITCH: (&str, &str) = ("bool", " = false");
const TEXT: (&str, &str) = ("FString", "");
const TEXTS: (&str, &str) = ("TArray<FString>", "");
const VECTOR: (&str, &str) = ("FVector", " = FVector::ZeroVector");
const ROTATOR: (&str, &str) = ("FRotator", " = FRotator::ZeroRotator");

impl<R> Column<R> {
    fn new(
        category: &'static str,
        name: &str,
        kind: CppType,
        help: &str,
        cell: impl Fn(&R) -> String + 'static,
    ) -> Self {
        Self { name: name.into(), kind, category, help: help.into(), cell: Box::new(cell) }
    }
}

/// Unreal is left-handed with Z up. Seen from above with X to the right, its Y runs down and its yaw
/// turns from X to Y, as on our plan. So no axis is flipped.
fn location([x, y]: custodian_model::Point, storey: &OnStorey) -> String {
    let [x, y, z] = [x, y, storey.elevation].map(centimetres);
    csv::quoted(&format!("(X={x},Y={y},Z={z})"))
}

/// Its yaw is above -180, and up to 180.
fn rotation(facing: f64) -> String {
    let yaw = 180.0 - (180.0 - facing).rem_euclid(360.0);
    csv::quoted(&format!("(Pitch=0,Yaw={},Roll=0)", number(yaw)))
}

fn centimetres(metres: f64) -> String {
    number(metres * 100.0)
}

fn number(value: f64) -> String {
    custodian_model::to_places(value, 4).to_string()
}

fn switch(on: bool) -> String {
    (if on { "True" } else { "False" }).into()
}

/// `sight.lose_margin` becomes `SightLoseMargin`.
fn pascal_case(key: &str) -> String {
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    key.split(['.', '_']).filter(|word| !word.is_empty()).map(capitalised).collect()
}
