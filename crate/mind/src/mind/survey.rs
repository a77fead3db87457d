//! Reading a mind. All of it takes `&self`, so nothing that a designer asks can reach her.

use super::Mind;
use crate::{
    Activity, Alert, Attempt, Band, Call, Candidate, Choice, Claim, Duty, Evidence, Gate, Hearsay,
    Learnt, Move, Need, NoteId, Presence, Reason, Referee, RelocationGate, ReportGate, Tactic,
    Verdict, group, markers,
    planner::{Occasion, Planner},
    relocation,
};
use custodian_model::{
    Disposition, MarkerId, Param::InvestigateWalks, RoomId, StationId, Tick, Tuning, tick_at,
};
use custodian_space::DoorState;
use glam::Vec2;

/// Every marker and gate, judged for the designer.
#[derive(Debug, Clone, PartialEq)]
pub struct Survey {
    /// What she would be told if she asked now.
    pub verdict: Verdict,
    /// Whether she would go if every gate passed.
    pub wants_to_move: bool,
    /// All markers, not only her shortlist, in her own order.
    pub markers: Vec<Candidate>,
}

impl Mind {
    pub fn verdict(&self, referee: &mut dyn Referee) -> Verdict {
        relocation::judge(self.is_stalking(), &self.known, referee)
    }

    pub fn survey(&self, referee: &mut dyn Referee) -> Survey {
        let known = &self.known;
        let verdict = self.verdict(referee);
        let judge = |ranked| relocation::candidate(ranked, known, referee);
        let markers = markers::rank(known).iter().map(judge).collect();
        Survey { verdict, wants_to_move: self.wants_to_move(), markers }
    }

    /// One marker's gates, without its score, which costs more. `None` if there is no such marker.
    pub fn marker_gates(
        &self,
        marker: MarkerId,
        referee: &mut dyn Referee,
    ) -> Option<[Gate<RelocationGate>; 7]> {
        let unscored = markers::unscored(marker, &self.known)?;
        Some(relocation::candidate(&unscored, &self.known, referee).gates)
    }

    pub fn alert(&self) -> Alert {
        self.alert.level()
    }

    pub fn disposition(&self) -> Disposition {
        self.temper.disposition()
    }

    /// She withdraws when it reaches `pressure.limit`.
    pub fn pressure(&self) -> f32 {
        self.known.pressure
    }

    /// Seconds since her last evidence. One who hunts grows restless at `quiet.limit`.
    pub fn quiet(&self) -> f32 {
        self.known.quiet()
    }

    pub fn is_restless(&self) -> bool {
        self.known.restless.is_some()
    }

    /// How often something has failed in this encounter.
    pub fn failures(&self, tried: Attempt) -> usize {
        self.known.failures(tried)
    }

    /// What she has learnt of the player's ways, sure or not.
    pub fn habits(&self) -> &[Learnt] {
        &self.known.habits
    }

    /// The note of the sound, habit or restlessness for which she last opened a locker.
    pub fn locker_note(&self) -> Option<NoteId> {
        self.known.opened?.because
    }

    /// She pursues when it reaches 1.
    pub fn urge(&self) -> f32 {
        self.planner(None).urge()
    }

    /// The gates of a colleague's report that are hers to judge. Judging tells her nothing: hand
    /// it to her as a percept only if all pass.
    pub fn judge_report(&self, report: &Hearsay, now: Tick) -> [Gate<ReportGate>; 4] {
        group::judge(report, now, self.current.tactic.band() == Band::Engage, &self.known)
    }

    /// What she tells her group that she is checking.
    pub fn claim(&self) -> Option<Claim> {
        let checking = matches!(self.current.tactic.band(), Band::Investigate | Band::Search)
            && self.known.tuning.on(InvestigateWalks);
        let goal = self.mover.current().map_or(self.known.body.at, |current| current.resolved);
        group::claim(goal, &self.known).filter(|_| checking)
    }

    /// Her slot among the machines that share her lead, and how many they are, if any does.
    pub fn slot(&self) -> Option<(usize, usize)> {
        let others = self.claim().map_or(0, |_| group::colleagues(&self.known).count());
        (others > 0).then(|| (group::slot(&self.known), others + 1))
    }

    /// The station that she is working at, or going to.
    pub fn station(&self) -> Option<StationId> {
        self.known.station().filter(|_| self.current.tactic == Tactic::Routine)
    }

    /// By item: she knows that it has been taken.
    pub fn items_gone(&self) -> &[bool] {
        &self.known.items_gone
    }

    pub fn activity(&self) -> Activity {
        self.current.tactic.activity()
    }

    pub fn tactic(&self) -> Tactic {
        self.current.tactic
    }

    /// When her present tactic began, and why. Her first has no reason.
    pub fn began(&self) -> (Tick, Option<Reason>) {
        (self.current.since, self.current.note.map(|_| self.current.reason))
    }

    /// The activity whose end led to her present one, unless that interrupted it.
    pub fn ended_before(&self) -> Option<Activity> {
        self.current.after.map(|(tactic, _)| tactic.activity())
    }

    /// Every tactic as it stands now. Its score has the luck of her last choice, so it holds still.
    pub fn choices(&self) -> Vec<Choice> {
        let Occasion { last, ended, mut dice } = self.last_choice.clone();
        let scores = Planner { known: &self.known, last, ended }.scores(&mut dice);
        let choice = |(tactic, score)| Choice { tactic, needs: self.needs(tactic), score };
        scores.into_iter().map(choice).collect()
    }

    /// What a tactic would need, if she were to take it up now.
    pub fn needs(&self, tactic: Tactic) -> Vec<Gate<Need>> {
        // An outcome, such as the end of a beat, opens a tactic only on its own tick.
        let chose_just_now = self.current.since == self.known.now;
        let ended = self.current.after.filter(|_| chose_just_now).map(|(_, outcome)| outcome);
        self.planner(ended).needs(tactic)
    }

    /// Ticks until a slider ends her present activity, if one sets its length.
    pub fn time_left(&self) -> Option<Tick> {
        let limit = tick_at(f64::from(self.task.time_limit(&self.known)?));
        Some((self.current.since + limit).saturating_sub(self.known.now))
    }

    /// Whether she sees the player on this tick, and heeds it.
    pub fn has_sighting(&self) -> bool {
        self.known.sighting.is_some()
    }

    pub fn tuning(&self) -> &Tuning {
        &self.known.tuning
    }

    pub fn evidence(&self) -> impl Iterator<Item = &Evidence> {
        self.known.evidence.all()
    }

    /// Her best guess at where the player is.
    pub fn believed(&self) -> Option<Vec2> {
        self.known.believed
    }

    /// The belief map: an index into the floor's cells, and its probability.
    pub fn belief(&self) -> Vec<(usize, f32)> {
        self.known.belief()
    }

    /// Each door as she last perceived it.
    pub fn doors(&self) -> &[DoorState] {
        &self.known.doors
    }

    /// A room's light, as she last saw it.
    #[inline]
    pub fn light(&self, room: RoomId) -> f32 {
        self.known.light_in(room.index())
    }

    pub fn current_move(&self) -> Option<&Move> {
        self.mover.current()
    }

    /// The serial of her latest move, whether or not it has ended.
    pub fn last_move_serial(&self) -> u32 {
        self.mover.last_serial
    }

    /// What she signals to the machines near her, given how her body last moved.
    pub fn presence(&self, at: Vec2, velocity: Vec2) -> Presence {
        let under_way = self.mover.is_under_way();
        let slotted = self.duty().is_some_and(|duty| duty.is_met_at(at));
        let stands_firm = slotted || self.known.dormant || self.mover.stands_firm();
        Presence { rank: self.known.brief.rank, at, velocity, under_way, stands_firm, slotted }
    }

    /// The stretch of floor that she signals that she needs.
    pub fn lane(&self) -> Option<&std::sync::Arc<crate::Lane>> {
        self.mover.lane()
    }

    /// Whether she has a use for the others' lanes on that tick.
    pub fn reads_lanes(&self, now: Tick) -> bool {
        self.mover.reads_lanes(now)
    }

    /// Whom she is waiting for or making way for, and why.
    pub fn wait(&self) -> Option<crate::Wait> {
        self.mover.wait()
    }

    pub fn duty(&self) -> Option<Duty> {
        self.known.duty.filter(|_| self.current.tactic == Tactic::Form)
    }

    /// The call for support that she is answering.
    pub fn call(&self) -> Option<Call> {
        self.task.call()
    }

    pub fn is_winding_up(&self) -> bool {
        self.task.is_winding_up()
    }

    /// The note with which her present activity began.
    pub fn activity_note(&self) -> Option<NoteId> {
        self.current.note
    }

    /// The note of her newest evidence.
    pub fn evidence_note(&self) -> Option<NoteId> {
        self.known.evidence.lead().map(|lead| lead.note)
    }

    /// Every note that she may yet name as a cause. Whoever keeps her notes can forget the rest.
    pub fn notes_in_use(&self) -> Vec<NoteId> {
        let mut notes = self.known.notes_in_use();
        notes.extend(self.task.locker_note());
        notes.extend(self.current.note);
        notes.extend(self.alert.note);
        notes.extend(self.temper.note);
        notes.extend(self.reporter.note());
        notes.extend(self.mover.current().map(|current| current.note));
        notes.extend(self.notes.causes_of_unread());
        notes
    }

    pub fn at_marker(&self) -> Option<MarkerId> {
        self.known.at_marker
    }

    /// The marker that she is walking to, and so has reserved.
    pub fn bound_for(&self) -> Option<MarkerId> {
        self.task.bound_for()
    }

    /// The marker that she stands at, or else is walking to.
    pub fn marker(&self) -> Option<MarkerId> {
        self.at_marker().or(self.bound_for())
    }

    /// Ticks for which she will go on leaving the player alone.
    pub fn truce_left(&self) -> Tick {
        self.known.encounter.truce_until.saturating_sub(self.known.now)
    }
}
