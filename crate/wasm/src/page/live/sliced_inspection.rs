//! An inspection that is spread over frames. Its routes to every marker would overrun any one of them.

use custodian_model::MachineId;
use custodian_play::Inspection;
use custodian_runtime::inspect::MarkerRoute;
use custodian_sandbox::World;
use std::rc::Rc;

/// The routes are found in this many slices.
const SLICES: usize = 6;

pub struct SlicedInspection {
    /// The moment at which it was begun.
    world: World,
    pub who: MachineId,
    ways: Vec<MarkerRoute>,
    finished: Option<Rc<Inspection>>,
}

impl SlicedInspection {
    /// `None` if the level has no such machine.
    pub fn begin(world: &World, who: MachineId) -> Option<Self> {
        world.machines().get(who.index())?;
        Some(Self { world: world.clone(), who, ways: Vec::new(), finished: None })
    }

    pub fn work(&mut self) {
        let slice = self.world.stage.floor.markers.len().div_ceil(SLICES);
        self.ways.extend(self.world.inspect().marker_routes(self.who, self.ways.len()).take(slice));
    }

    pub fn finish(&mut self) -> Option<Rc<Inspection>> {
        if self.finished.is_none() {
            self.finished = Inspection::brief(&self.world, self.who, &self.ways).map(Rc::new);
        }
        self.finished.clone()
    }
}
