//! Tries what beats and objectives wait for against each tick's events and its frame.

use super::{Due, Link};
use crate::rules::{Event, EventId, State, trace};
use custodian_model::{BeatId, Pattern, pattern, tick_at};
use serde_json::Value;

impl State {
    /// It comes before anyone speaks, so that speech can set nothing off.
    pub(in crate::rules) fn listen_for_triggers(&mut self) {
        let level = &self.stage.level;
        if level.beats.is_empty() && level.objectives.is_empty() {
            return;
        }
        self.show_objectives();
        if let Some(frame) = self.wanted_frame() {
            self.try_objectives(&frame, None);
            self.try_beats_on_frame(&frame);
        }
        // An objective that is done adds an event, which a beat may be waiting for.
        let mut next = 0;
        while let Some(event) = self.journal.events.get(next).cloned() {
            next += 1;
            let chain = self.chain_behind(&event);
            if trace::frequent_name(&event.kind).is_some_and(|name| !self.is_waited_for(name)) {
                continue;
            }
            let line = trace::event(&event, self, String::new());
            let line = serde_json::to_value(line).expect("an event is plain data");
            self.try_objectives(&line, Some(&event));
            self.try_beats_on_event(&line, event.id, chain);
        }
        // What a beat asks of the game shows on the tick after it.
        self.beats.chains.retain(|link| link.tick == self.tick);
    }

    fn is_waited_for(&self, event: &str) -> bool {
        let level = &self.stage.level;
        let of_beats = level.beats.iter().map(|beat| &beat.when);
        let mut triggers = of_beats.chain(level.objectives.iter().map(|it| &it.until));
        triggers.any(|trigger| pattern::event_of(trigger) == event)
    }

    /// How many beats in a row have led to an event. It is noted for the events that follow from this one.
    fn chain_behind(&mut self, event: &Event) -> u32 {
        let chains = &mut self.beats.chains;
        if let Some(own) = chains.iter().find(|link| link.event == event.id) {
            return own.chain;
        }
        let of_causes = chains.iter().filter(|link| event.cause.contains(&link.event));
        let longest = of_causes.map(|link| link.chain).max();
        chains.extend(longest.map(|chain| Link { event: event.id, tick: event.tick, chain }));
        longest.unwrap_or(0)
    }

    /// With only the lists that some pattern asks about, since it is made on every tick.
    fn wanted_frame(&self) -> Option<Value> {
        if !self.beats.has_frames {
            return None;
        }
        let level = &self.stage.level;
        let beats = BeatId::enumerate(&level.beats).filter(|(_, it)| is_for_a_frame(&it.when));
        let armed = beats.filter(|(beat, _)| self.is_armed(*beat, EventId::MAX));
        let of_objectives = self.objectives.awaited(level).filter(|it| is_for_a_frame(it));
        let patterns: Vec<_> = armed.map(|(_, beat)| &beat.when).chain(of_objectives).collect();
        patterns.first()?;
        // No trigger may ask about the tension, so any value serves.
        let frame = trace::frame(self, 0.0, |key| patterns.iter().any(|it| it.contains_key(key)));
        serde_json::to_value(frame).ok()
    }

    /// Only the frame that starts to match counts, or a repeating beat would fire on every tick.
    fn try_beats_on_frame(&mut self, frame: &Value) {
        // A frame has no causes, so any beat that has just acted may be behind it.
        let chain = self.beats.chains.iter().map(|link| link.chain).max().unwrap_or(0);
        for beat in BeatId::all(self.beats.runs.len()) {
            let matches = self.is_armed(beat, EventId::MAX)
                && pattern::matches(frame, &self.stage.level.beats[beat].when);
            let matched = std::mem::replace(&mut self.beats.runs[beat].frame_matched, matches);
            if matches && !matched {
                self.set_off(beat, None, chain);
            }
        }
    }

    fn try_beats_on_event(&mut self, line: &Value, event: EventId, chain: u32) {
        for beat in BeatId::all(self.beats.runs.len()) {
            if pattern::matches(line, &self.stage.level.beats[beat].when)
                && self.is_armed(beat, event)
            {
                self.set_off(beat, Some(event), chain);
            }
        }
    }

    /// Whether an event with this id could set a beat off.
    fn is_armed(&self, beat: BeatId, event: EventId) -> bool {
        let level = &self.stage.level;
        let spec = &level.beats[beat];
        let run = &self.beats.runs[beat];
        let has_fired = |id: &str| {
            let firing = level.beat_id(id).and_then(|earlier| self.beats.first_firing(earlier));
            firing.is_some_and(|firing| firing <= event)
        };
        !self.beats.is_deaf
            && !run.is_stopped
            && (spec.repeat || run.times_fired == 0)
            && spec.after.as_deref().is_none_or(has_fired)
    }

    /// One that is already waiting out its delay is not set off again.
    fn set_off(&mut self, beat: BeatId, cause: Option<EventId>, chain: u32) {
        let tick = self.tick + tick_at(self.stage.level.beats[beat].delay).max(1);
        self.beats.runs[beat].due.get_or_insert(Due { tick, cause, chain: chain + 1 });
    }
}

pub(super) fn is_for_a_frame(trigger: &Pattern) -> bool {
    pattern::event_of(trigger) == "frame"
}
