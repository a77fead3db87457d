//! Hearing this tick's noises.

use crate::rules::State;
use custodian_mind::{Sound, hearing};
use custodian_model::MachineId;

impl State {
    /// Each sound that reaches her, and the index of the noise behind each.
    pub(super) fn listen(&mut self, who: MachineId) -> (Vec<Sound>, Vec<usize>) {
        let mut sounds = Vec::new();
        let mut noises = Vec::new();
        for index in 0..self.noises.len() {
            let noise = &self.noises[index];
            let machine = &self.machines[who];
            let is_in_a_vent = self.stage.space().sheet().is_in_a_vent(machine.body.at);
            let range = hearing::range(machine.mind.tuning(), noise.range, is_in_a_vent);
            let Some(heard) = self.carry(noise.at, range, machine.body.at) else { continue };
            let loudness = hearing::loudness(heard.remaining, range);
            let machine = &mut self.machines[who];
            let error = hearing::error(machine.mind.tuning(), loudness, &mut machine.ears);
            // She may misplace a sound, but not to the far side of a wall.
            let at = self.stage.space().throw_reach(noise.at, noise.at + error, &self.doors);
            sounds.push(Sound { at, loudness, timbre: noise.timbre });
            noises.push(index);
            self.noises[index].paths.push(heard.path);
        }
        (sounds, noises)
    }
}
