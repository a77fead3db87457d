//! The game's part in a script's actions. The runtime does the rest.

use crate::World;
use custodian_mind::Condition;
use custodian_model::{Action, Axis};
use custodian_runtime::Fact;
use custodian_runtime::inspect::{Whereabouts, door_state, facing};

impl World {
    /// An action that names what the level lacks, or a number out of all range, does nothing.
    pub(crate) fn act(&mut self, action: &Action) {
        if self.runtime.tell(Fact::Script(action.clone())).is_ok() {
            self.carry_out_commands();
            self.do_the_games_part(action);
        }
    }

    fn do_the_games_part(&mut self, action: &Action) -> Option<()> {
        let level = &self.stage.level;
        match action {
            Action::Place { to, who: None, facing: degrees, storey } => {
                self.player.at = self.stage.place(*to, storey.as_deref());
                self.player.facing = degrees.map_or(self.player.facing, facing);
                self.player.whereabouts = Whereabouts::Floor;
            }
            Action::Place { to, who: Some(name), facing: degrees, storey } => {
                let body = &mut self.bodies[level.machine_id(name)?];
                body.put(
                    self.stage.place(*to, storey.as_deref()),
                    degrees.map_or(body.facing, facing),
                );
            }
            Action::Use {} => self.use_what_is_at_hand(),
            Action::Look { facing: degrees } if self.allows(Axis::Look) => {
                self.player.facing = facing(*degrees);
            }
            Action::Door { id, state } => self.doors[level.opening_id(id)?] = door_state(*state),
            Action::Zone { id, loaded } => {
                self.zones[self.stage.zone_named(id)?].held_out = !loaded;
                self.stream();
            }
            Action::Remove { id } => {
                self.bodies[level.machine_id(id)?].condition = Condition::Destroyed
            }
            Action::Tune { .. } => self.tuning = self.inspect().values.clone(),
            Action::LoseCompletion {} => self.losing_completion = true,
            // A walk is played through the controls, like any other.
            _ => {}
        }
        Some(())
    }
}
