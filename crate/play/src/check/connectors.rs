//! Stairs, ladders and vents that lead nowhere, and storeys that hold nothing.

use custodian_model::Findings;
use custodian_runtime::inspect::Stage;
use custodian_space::Seam;

/// Two flights start alike within this many metres, and if the cosine of their angle is above this.
const SAME_FOOT: f32 = 0.2;
const SAME_WAY: f32 = 0.6;

pub fn check(stage: &Stage, found: &mut Findings) {
    let space = stage.space();
    let level = &stage.written;
    for (i, (written, laid)) in level.connectors.iter().zip(space.sheet().connectors()).enumerate()
    {
        for (side, key) in ["from", "to"].into_iter().enumerate() {
            if !space.on_mesh(laid.mouths[side]) {
                let (at, _) = written.ends()[side];
                let storey = level.storeys.get(laid.storeys[side]);
                let storey = storey.map_or(String::new(), |it| format!(" on `{}`", it.id));
                let problem = format!(
                    "ends at {at:?}{storey}, where no body can stand, so nobody can use it"
                );
                let cure = "move that end on to open floor, or choose its storey";
                found.warn(
                    format!("connectors/{i}/{key}"),
                    format!("`{}` {problem}; {cure}", written.id),
                );
            }
        }
    }
    check_shared_feet(stage, found);
    for (i, storey) in level.storeys.iter().enumerate() {
        if level.rooms.iter().all(|room| level.storey_of(room.storey.as_deref()).index() != i) {
            let problem = format!("`{}` has no rooms; draw some, or remove it", storey.id);
            found.warn(format!("storeys/{i}"), problem);
        }
    }
}

/// The player walks on to a flight, and so cannot choose between two that start alike.
fn check_shared_feet(stage: &Stage, found: &mut Findings) {
    let sheet = stage.space().sheet();
    let names = &stage.level.connectors;
    let is_a_flight = |seam: &&Seam| sheet.connectors()[seam.connector].is_a_flight;
    for (i, flight) in sheet.connectors().iter().enumerate().filter(|(_, it)| it.is_a_flight) {
        for (side, mouth) in flight.mouths.into_iter().enumerate() {
            let starts_alike = |other: &&Seam| {
                other.connector < i
                    && other.from.distance(mouth) < SAME_FOOT
                    && sheet.heading_over(**other).dot(flight.inward(side)) > SAME_WAY
            };
            if let Some(other) =
                sheet.seams_from(mouth).iter().filter(is_a_flight).find(starts_alike)
            {
                let (id, other) = (&names[i].id, &names[other.connector].id);
                let problem = format!("`{id}` starts where `{other}` does, and leads the same way");
                let cure = "the player can walk on to only one, so set them side by side";
                found.warn(format!("connectors/{i}"), format!("{problem}; {cure}"));
            }
        }
    }
}
