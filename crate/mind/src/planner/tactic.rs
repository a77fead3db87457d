use crate::Activity;
use custodian_model::Param;

named! {
    /// Lowest first.
    Band {
        Patrol = "patrol",
        Investigate = "investigate",
        Search = "search",
        Stalk = "stalk",
        Support = "support",
        Engage = "engage",
    }
}

impl Band {
    /// The switch that allows it. She may always patrol.
    pub(crate) fn switch(self) -> Option<Param> {
        match self {
            Band::Engage => Some(Param::EngageAllowed),
            Band::Support => Some(Param::SupportAllowed),
            Band::Stalk => Some(Param::StalkAllowed),
            Band::Search | Band::Investigate => Some(Param::InvestigateAllowed),
            Band::Patrol => None,
        }
    }
}

// Outside stalking, an earlier one in a band is preferred to a later.
named! {
    Tactic {
        Attack = "attack",
        /// Run for cover, raising the alarm.
        Flee = "flee",
        Pursue = "pursue",
        Challenge = "challenge",
        /// Answer a call for support.
        Answer = "answer",
        Observe = "observe",
        /// Trail the player from behind.
        Follow = "follow",
        /// Go to a marker.
        Reposition = "reposition",
        /// Walk at a player who is looking at her.
        Advance = "advance",
        Ambush = "ambush",
        Withdraw = "withdraw",
        /// Wait outside a place that is closed to her.
        Lurk = "lurk",
        Search = "search",
        Inspect = "inspect",
        Investigate = "investigate",
        Look = "look",
        Converse = "converse",
        /// Put a light back on.
        Relight = "relight",
        Hunt = "hunt",
        Routine = "routine",
        Patrol = "patrol",
        /// Carry out an order.
        Obey = "obey",
        /// Take a slot in a formation.
        Form = "form",
        Capture = "capture",
        /// Come to a marker, and stand there to be seen.
        Stage = "stage",
        Dormant = "dormant",
    }
}

impl Tactic {
    /// The others are given to her, by a script, a maniple or the world.
    pub fn is_planned(self) -> bool {
        !matches!(
            self,
            Tactic::Obey | Tactic::Form | Tactic::Capture | Tactic::Stage | Tactic::Dormant
        )
    }

    /// Whether it is of no use against someone who is where she cannot go.
    pub(crate) fn goes_after_the_player(self) -> bool {
        let is_roused = !matches!(self.band(), Band::Patrol | Band::Support);
        is_roused && self.is_planned() && !matches!(self, Tactic::Lurk | Tactic::Look)
    }

    /// 1 for the last that she may plan in its band, and 1 more for each place above that.
    pub(crate) fn precedence(self) -> usize {
        let from_here = Tactic::ALL[self as usize..].iter();
        from_here.filter(|it| it.is_planned() && it.band() == self.band()).count()
    }

    pub fn band(self) -> Band {
        use Tactic::*;
        match self {
            Attack | Capture | Pursue | Challenge | Flee => Band::Engage,
            Answer | Form | Stage => Band::Support,
            Observe | Follow | Reposition | Advance | Ambush | Withdraw => Band::Stalk,
            Lurk | Search | Inspect => Band::Search,
            Investigate | Look => Band::Investigate,
            Converse | Relight | Hunt | Routine | Patrol | Obey | Dormant => Band::Patrol,
        }
    }

    pub fn activity(self) -> Activity {
        match self {
            Tactic::Pursue => Activity::Pursue,
            Tactic::Challenge => Activity::Challenge,
            Tactic::Flee => Activity::Flee,
            Tactic::Observe => Activity::Observe,
            Tactic::Follow | Tactic::Reposition | Tactic::Advance => Activity::Shadow,
            Tactic::Withdraw => Activity::Withdraw,
            Tactic::Search => Activity::Search,
            Tactic::Inspect => Activity::Inspect,
            Tactic::Investigate => Activity::Investigate,
            Tactic::Look => Activity::Look,
            Tactic::Ambush => Activity::Ambush,
            Tactic::Converse => Activity::Converse,
            Tactic::Routine => Activity::Routine,
            Tactic::Hunt => Activity::Hunt,
            Tactic::Patrol => Activity::Patrol,
            Tactic::Obey | Tactic::Answer | Tactic::Form => Activity::Support,
            Tactic::Lurk => Activity::Lurk,
            Tactic::Relight => Activity::Relight,
            Tactic::Stage => Activity::Stage,
            Tactic::Dormant => Activity::Dormant,
            Tactic::Attack => Activity::Attack,
            Tactic::Capture => Activity::Capture,
        }
    }
}
