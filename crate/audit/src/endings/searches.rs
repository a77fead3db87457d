//! A search ends after `search.duration`, or once she has opened the locker that she was going to.

use super::Deadline;
use crate::Rule;
use crate::rule::Findings;
use crate::scene::Scene;
use custodian_mind::{Activity, NoteKind, Purpose};
use custodian_model::{MachineId, Param::*, Tick, Tuning as Values};
use custodian_runtime::inspect::{EventKind, State, Step};

#[derive(Debug, Clone, Copy)]
struct Search {
    who: MachineId,
    since: Tick,
    deadline: Deadline,
    /// The serial of her move to a locker, while that is under way. It has a deadline of its own.
    locker_walk: Option<u32>,
}

impl Search {
    fn new(who: MachineId, since: Tick, values: &Values) -> Self {
        let deadline = Deadline::at(since + values.ticks(SearchDuration));
        Self { who, since, deadline, locker_walk: None }
    }

    fn allow_for_a_look(&mut self, now: Tick, values: &Values) {
        let time_up = self.since + values.ticks(SearchDuration);
        self.deadline.put_off_to(time_up.max(now) + values.ticks(LookDuration));
    }
}

#[derive(Debug, Clone)]
pub(super) struct Searches(Vec<Search>);

impl Searches {
    pub fn new(state: &State) -> Self {
        let searching = state.machines.iter().filter(|it| it.mind.activity() == Activity::Search);
        let searches = searching.map(|machine| {
            let mind = &machine.mind;
            let mut search = Search::new(machine.id, mind.began().0, mind.tuning());
            let walk = mind.current_move().filter(|walk| walk.purpose == Purpose::Locker);
            search.locker_walk = walk.map(|walk| walk.serial);
            // She may be standing before a locker.
            search.allow_for_a_look(state.tick, mind.tuning());
            search
        });
        Self(searches.collect())
    }

    pub fn watch(&mut self, step: &Step, scene: &Scene, findings: &mut Findings) {
        for event in &step.events {
            if let (EventKind::Mind(note), Some(who)) = (&event.kind, event.who) {
                self.read(note, who, step.tick, &scene.machines[who].values);
            }
        }
        for search in &mut self.0 {
            if scene.latest.retuned {
                search.allow_for_a_look(step.tick, &scene.machines[search.who].values);
            }
            // Unlike all else, a search is not ended when the run is.
            if search.locker_walk.is_none() && !step.is_end {
                search.deadline.enforce(step, Some(search.who), Rule::EndlessSearch, findings);
            }
        }
    }

    fn read(&mut self, note: &NoteKind, who: MachineId, now: Tick, values: &Values) -> Option<()> {
        match *note {
            NoteKind::Activity { to, .. } => {
                self.0.retain(|search| search.who != who);
                if to == Activity::Search {
                    self.0.push(Search::new(who, now, values));
                }
            }
            NoteKind::MoveStarted { serial, purpose: Purpose::Locker, .. } => {
                self.search_of(who)?.locker_walk = Some(serial);
            }
            NoteKind::MoveEnded { serial, .. } => {
                let search = self.search_of(who)?;
                search.locker_walk.take_if(|walk| *walk == serial)?;
                search.allow_for_a_look(now, values);
            }
            _ => {}
        }
        Some(())
    }

    fn search_of(&mut self, who: MachineId) -> Option<&mut Search> {
        self.0.iter_mut().find(|search| search.who == who)
    }
}
