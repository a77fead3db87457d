//! Stairs, ladders and vents that lead nowhere, and storeys that hold nothing.

use custodian_model::Findings;
use custodian_runtime::inspect::Stage;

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
    for (i, storey) in level.storeys.iter().enumerate() {
        if level.rooms.iter().all(|room| level.storey_of(room.storey.as_deref()).index() != i) {
            let problem = format!("`{}` has no rooms; draw some, or remove it", storey.id);
            found.warn(format!("storeys/{i}"), problem);
        }
    }
}
