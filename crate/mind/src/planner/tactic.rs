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
        Search = "search",
        Inspect = "inspect",
        Investigate = "investigate",
        Look = "look",
        Converse = "converse",
        Hunt = "hunt",
        Routine = "routine",
        Patrol = "patrol",
        /// Carry out an order.
        Obey = "obey",
        /// Take a slot in a formation.
        Form = "form",
        Capture = "capture",
    }
}

impl Tactic {
    /// The others are given to her, by a script, a maniple or the world.
    pub fn is_planned(self) -> bool {
        !matches!(self, Tactic::Obey | Tactic::Form | Tactic::Capture)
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
            Answer | Form => Band::Support,
            Observe | Follow | Reposition | Advance | Ambush | Withdraw => Band::Stalk,
            Search | Inspect => Band::Search,
            Investigate | Look => Band::Investigate,
            Converse | Hunt | Routine | Patrol | Obey => Band::Patrol,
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
            Tactic::Attack => Activity::Attack,
            Tactic::Capture => Activity::Capture,
        }
    }
}
