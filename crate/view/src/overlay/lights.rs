//! What each switch lights.

use crate::colour::LAMP;
use crate::plan::Plan;
use crate::shapes::{Finish, Pen};
use crate::sketch::{Sketch, Tag};
use crate::{Scene, elsewhere};
use custodian_model::{Prop, PropId, counted};
use custodian_runtime::inspect::point;

/// A switch for more rooms than this would spin a web, so its wires wait until it is picked out.
const FEW_ROOMS: usize = 2;

pub fn draw(sketch: &mut Sketch, scene: &Scene, plan: &Plan) {
    let level = &scene.stage.level;
    let dot = sketch.at_least(0.0, 2.0);
    for (id, switch) in PropId::enumerate(&level.props) {
        let rooms = level.building().lights_of(switch);
        let is_picked = is_picked(id, switch, scene);
        if !is_picked && rooms.len() > FEW_ROOMS {
            continue;
        }
        let pen = Pen::pixels(LAMP.faded(if is_picked { 0.8 } else { 0.25 }), 1.0);
        let cutaway = sketch.cutaway;
        for room in rooms.iter().map(|room| room.index()).filter(|it| cutaway.holds_room(*it)) {
            let wire = [cutaway.project(point(switch.at)), plan.names.foot(room)];
            sketch.below.dashes(&wire, dot, pen);
            elsewhere::mark(sketch, point(switch.at), pen.colour);
            if is_picked {
                sketch.below.fill_triangles(&plan.rooms[room], LAMP.faded(0.06), Finish::Plain);
                sketch.above.outline(&scene.stage.space().plan().rooms[room], pen);
            }
        }
    }
}

/// For the switch under the pointer. The one at the player's hand has the prompt.
pub fn label(sketch: &mut Sketch, scene: &Scene) {
    let level = &scene.stage.level;
    let Some(switch) = scene.options.switch.and_then(|id| level.props.get(id.index())) else {
        return;
    };
    let lights = match level.building().lights_of(switch)[..] {
        [room] => level.rooms[room].label().into(),
        ref rooms => counted(rooms.len(), "room"),
    };
    let key = switch.key.as_deref().and_then(|id| level.item_id(id));
    let takes = key.map(|key| format!(" · takes {}", level.items[key].label()));
    let words = format!("{} · lights {lights}{}", switch.label(), takes.unwrap_or_default());
    sketch.insist(Tag::new(&words, LAMP, point(switch.at), 9.0));
}

fn is_picked(id: PropId, switch: &Prop, scene: &Scene) -> bool {
    scene.options.switch == Some(id) || scene.prompt.is_some_and(|it| it.at == point(switch.at))
}
