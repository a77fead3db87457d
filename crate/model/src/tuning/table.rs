//! The tuning table. To add a parameter, add a row.

use super::{ParamInfo, Unit};

pub const PLAYER: &str = "Player";
pub const WORLD: &str = "Noise and building";
pub const STOREYS: &str = "Stairs and vents";
pub const BOTS: &str = "Bots";
pub const CAPTURE: &str = "Capture";
pub const FORMATIONS: &str = "Formations";
pub const SPEECH: &str = "Speech";
pub const STREAMING: &str = "Streaming";
pub const TENSION: &str = "Tension curve";

macro_rules! table {
    ($($group:expr => {$(
        $name:ident $key:literal $label:literal $unit:ident
            $default:literal in $min:literal..$max:literal by $step:literal $help:literal;
    )*})*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Param {
            $($(#[doc = $help] $name,)*)*
        }

        impl Param {
            pub const ALL: &[Param] = &[$($(Param::$name,)*)*];
        }

        pub static TABLE: [ParamInfo; Param::ALL.len()] = [$($(ParamInfo {
            key: $key,
            group: $group,
            label: $label,
            unit: Unit::$unit,
            default: $default as f64,
            min: $min as f64,
            max: $max as f64,
            step: $step as f64,
            help: $help,
        },)*)*];
    };
}

table! {
    "Dials" => {
        DialAlertness "dial.alertness" "Alertness" Dial 0 in -1..1 by 0.05
            "Turned up, she notices the player sooner: she sees further and wider, and is quicker to be sure.";
        DialAggression "dial.aggression" "Aggression" Dial 0 in -1..1 by 0.05
            "Turned up, she strikes sooner and from further off, chases faster and is harder to escape.";
        DialPersistence "dial.persistence" "Persistence" Dial 0 in -1..1 by 0.05
            "Turned up, she remembers longer, searches longer and is slower to calm down.";
        DialPresence "dial.presence" "Presence" Dial 0 in -1..1 by 0.05
            "Turned up, she is seen more often: she keeps closer, stands where she shows and seldom rests.";
        DialCunning "dial.cunning" "Cunning" Dial 0 in -1..1 by 0.05
            "Turned up, she relocates and ambushes more, tries lockers and learns habits sooner.";
    }
    "Sight" => {
        SightRange "sight.range" "Range" Metres 15 in 0..60 by 0.5
            "How far she can start to see a standing player in full light, straight ahead.";
        SightFov "sight.fov" "Field of view" Degrees 120 in 10..360 by 5
            "The whole angle of her widest cone. She sees nothing outside it.";
        SightFocus "sight.focus" "Focus" Degrees 60 in 5..360 by 5
            "The whole angle within which she sees to full range.";
        SightSideRange "sight.side_range" "Range outside the focus" Factor 0.5 in 0..1 by 0.05
            "The share of her range that is left at the sides.";
        SightLoseMargin "sight.lose_margin" "Extra range once seen" Metres 3 in 0..20 by 0.5
            "How much further she keeps a player whom she has already seen.";
        SightConfirmTime "sight.confirm_time" "Time to be sure" Seconds 0.75 in 0.05..5 by 0.05
            "How long a near, lit, standing player must be in view before she is sure.";
        SightFarSlowdown "sight.far_slowdown" "Slower when far" Factor 2 in 1..6 by 0.1
            "How many times longer she takes to be sure at the limit of her range.";
        SightDarkRange "sight.dark_range" "Range in the dark" Factor 0.5 in 0..1 by 0.05
            "The share of her range that is left where there is no light.";
        SightDarkSlowdown "sight.dark_slowdown" "Slower in the dark" Factor 2 in 1..6 by 0.1
            "How many times longer she takes to be sure where there is no light.";
        SightCrouchRange "sight.crouch_range" "Range when crouched" Factor 0.6 in 0..1 by 0.05
            "The share of her range that is left against a crouching player.";
        SightCrouchSlowdown "sight.crouch_slowdown" "Slower when crouched" Factor 1.5 in 1..6 by 0.1
            "How many times longer she takes to be sure of a crouching player.";
        SightMovingSpeedup "sight.moving_speedup" "Quicker when they move" Factor 1.3 in 1..4 by 0.1
            "How many times sooner she is sure of a walking player than of one who keeps still. A creep counts for less, and a run for more.";
        SightTorchRange "sight.torch_range" "Range against a torch" Factor 1.6 in 1..4 by 0.1
            "How many times further she sees a player whose torch is on. The dark then hides them not at all.";
        SightGlimpse "sight.glimpse" "Turns to look at" Fraction 0.4 in 0.05..1 by 0.05
            "How far towards being sure she is when she notices something and turns to look.";
        SightFadeTime "sight.fade_time" "Time to lose track" Seconds 2 in 0.1..10 by 0.1
            "How long after losing sight she knows the player again at once.";
    }
    "Hearing" => {
        HearingSensitivity "hearing.sensitivity" "Sensitivity" Fraction 1 in 0..1 by 0.05
            "The share of a sound's range within which she hears it. At 0 she is deaf.";
        HearingBlur "hearing.blur" "Misplaces a sound by" Metres 1.5 in 0..6 by 0.1
            "How far off she may place the faintest sound. Loud ones are placed better.";
        HearingFaintConfidence "hearing.faint_confidence" "Trust in a faint sound" Fraction 0.4 in 0..1 by 0.05
            "How sure a barely audible sound makes her.";
        HearingLoudConfidence "hearing.loud_confidence" "Trust in a loud sound" Fraction 0.55 in 0..1 by 0.05
            "How sure a sound right beside her makes her.";
        HearingInVent "hearing.in_vent" "Hearing in a vent" Fraction 0.7 in 0..1 by 0.05
            "The share of her hearing that is left inside a vent, where she sees nothing.";
    }
    "Evidence" => {
        EvidenceSightLife "evidence.sight_life" "A sighting lasts" Seconds 75 in 1..300 by 1
            "How long a sighting or a touch takes to fade to nothing.";
        EvidenceSoundLife "evidence.sound_life" "A sound lasts" Seconds 30 in 1..300 by 1
            "How long a sound, a light, or a door that she saw move takes to fade to nothing.";
        EvidenceReportLife "evidence.report_life" "A report lasts" Seconds 75 in 1..300 by 1
            "How long something that she was told takes to fade to nothing.";
        EvidenceGlimpseConfidence "evidence.glimpse_confidence" "Trust in a glimpse" Fraction 0.6 in 0..1 by 0.05
            "How sure she is of something that she only half saw.";
        EvidenceDoorConfidence "evidence.door_confidence" "Trust in a moving door" Fraction 0.5 in 0..1 by 0.05
            "How sure she is that someone is there when she sees a door move. At 0 she ignores it.";
        EvidenceCertain "evidence.certain" "Sure it is the player at" Fraction 0.7 in 0.05..1 by 0.05
            "How sure she must be, from 0 to 1, to believe that it is the player. Only then may she stalk.";
        EvidenceSamePlace "evidence.same_place" "Same place within" Metres 3 in 0.5..10 by 0.5
            "Sounds this close together count as the same noise.";
    }
    "Search" => {
        LookDuration "look.duration" "Stares at a noise for" Seconds 1.5 in 0.2..6 by 0.1
            "How long she stops and stares at a first noise or glimpse.";
        LookEdge "look.edge" "Edges towards a noise by" Metres 1.2 in 0..5 by 0.1
            "The short, wary move that she makes after turning to a noise, before she decides to go.";
        InvestigateAllowed "investigate.allowed" "Checks noises" Switch 1 in 0..1 by 1
            "Whether she stops her work to look, investigate and search.";
        InvestigateWalks "investigate.walks" "Goes to check" Switch 1 in 0..1 by 1
            "When off, she only looks round from where she stands, and takes no reports.";
        InvestigateConfidence "investigate.confidence" "Worth checking at" Fraction 0.25 in 0..1 by 0.05
            "Evidence weaker than this gets a look and no more.";
        InvestigateDuration "investigate.duration" "Time to get there" Seconds 40 in 2..120 by 1
            "How long she tries to reach a noise or a last known place, until she has once given up.";
        InvestigateDoubtTime "investigate.doubt_time" "Doubts a lock after" Seconds 30 in 1..600 by 1
            "How long her evidence must lie behind doors that she takes to be locked before she tries them again.";
        InvestigateStandOff "investigate.stand_off" "Stops short by" Metres 1.2 in 0..5 by 0.1
            "How far from a noise she stops to look round.";
        InvestigatePeek "investigate.peek" "Peeks for" Seconds 0.6 in 0..3 by 0.1
            "How long she pauses to look round each corner near a noise.";
        SearchDuration "search.duration" "Search lasts" Seconds 20 in 1..180 by 1
            "How long she searches before she gives up.";
        SearchPause "search.pause" "Look round for" Seconds 1.6 in 0.2..6 by 0.1
            "How long she looks about at each place that she checks.";
        SearchSweep "search.sweep" "Look round by" Degrees 140 in 0..360 by 10
            "The whole angle through which she turns her head when she looks about.";
        SearchSpread "search.spread" "Expects them within" Metres 9 in 1..40 by 0.5
            "How far from her evidence she expects the player to have gone.";
        SearchHeadingBias "search.heading_bias" "Trust in their heading" Factor 1.5 in 0..5 by 0.1
            "How much she favours the way that she saw the player going.";
        SearchRecheckTime "search.recheck_time" "A checked place stays clear" Seconds 45 in 2..180 by 1
            "How long until a place that she saw empty is as likely as any other.";
        SearchMaxRepeats "search.max_repeats" "Restarts a search at most" Count 3 in 0..10 by 1
            "How many new noises may restart one search.";
        SearchLockerChance "search.locker_chance" "Chance to open a locker" Fraction 0.04 in 0..1 by 0.01
            "How often the next place that she checks is a locker near her evidence.";
        CooldownDuration "cooldown.duration" "Stays on edge for" Seconds 10 in 0..60 by 1
            "How long she stays on edge after giving up, ignoring only the same noise.";
    }
    "Stalking" => {
        StalkAllowed "stalk.allowed" "Stalks" Switch 1 in 0..1 by 1
            "Whether she watches and follows before she strikes.";
        StalkMinConfidence "stalk.min_confidence" "Stalks while this sure" Fraction 0.15 in 0..1 by 0.05
            "When she is less sure than this of where the player is, she goes to look where she last knew them to be.";
        StalkWatchTime "stalk.watch_time" "Watch in the open for" Seconds 5 in 0.5..30 by 0.5
            "How long she stands and watches from where she happens to be.";
        StalkBeat "stalk.beat" "Holds their gaze for" Seconds 1.3 in 0..8 by 0.1
            "How long she holds still in the open once she sees the player facing her.";
        StalkFacingAngle "stalk.facing_angle" "Counts as facing her" Degrees 80 in 10..180 by 5
            "The whole angle within which she takes the player to be looking at her.";
        StalkAdvanceChance "stalk.advance_chance" "Chance to advance" Fraction 0.25 in 0..1 by 0.05
            "How often, when noticed in the open or on a sightline, she walks at the player rather than slipping away.";
        StalkAdvanceTime "stalk.advance_time" "Advance for" Seconds 4 in 0.5..15 by 0.5
            "How long she walks at the player before she thinks again.";
        StalkFollowDistance "stalk.follow_distance" "Follow at" Metres 6 in 2..20 by 0.5
            "How far behind she keeps when she trails a player who has their back to her.";
        StalkShadowTime "stalk.shadow_time" "Trails them for at most" Seconds 20 in 2..60 by 1
            "How long she trails the player, or tries to reach one marker.";
        StalkCloseIn "stalk.close_in" "Closes in after" Seconds 28 in 2..120 by 1
            "With no news for this long, she would rather creep up on her best guess than wait at another marker.";
        StalkCoverRange "stalk.cover_range" "Cover within" Metres 10 in 2..30 by 0.5
            "How far she will walk to get out of sight.";
        StalkWithdrawTime "stalk.withdraw_time" "Withdraw for at most" Seconds 8 in 1..30 by 0.5
            "How long she tries to reach cover.";
        StalkLieLow "stalk.lie_low" "Lies low for" Seconds 4 in 0..30 by 0.5
            "How long she keeps still once she has reached cover.";
        StalkRethinkDistance "stalk.rethink_distance" "Rethink after" Metres 6 in 1..30 by 0.5
            "How far her evidence must move before she gives up a marker for a better one.";
        StalkVariety "stalk.variety" "Unpredictability" Fraction 0.3 in 0..1 by 0.05
            "How much luck has a say in which way of stalking she picks.";
        StalkObserveWeight "stalk.observe_weight" "Liking for watching" Factor 1 in 0..3 by 0.1
            "How much she likes to stand and watch. At 2, twice as much as usual.";
        StalkShadowWeight "stalk.shadow_weight" "Liking for following" Factor 1 in 0..3 by 0.1
            "How much she likes to trail the player, or close in on them. At 2, twice as much as usual.";
        StalkMarkerWeight "stalk.marker_weight" "Liking for markers" Factor 1 in 0..3 by 0.1
            "How much she likes to move to a marker. At 0 she stays in the open.";
    }
    "Choice of stalking move" => {
        ScoreObserveArrived "score.observe_arrived" "Watch, on arriving or being noticed" Factor 2 in 0..10 by 0.05
            "How tempting it is to stand still when she has just reached a marker, has a glimpse to make sure of, or sees the player facing her. The most tempting move wins.";
        ScoreObserveSighted "score.observe_sighted" "Watch, with the player in sight" Factor 1 in 0..10 by 0.05
            "How tempting it is to stop and watch a player whom she sees.";
        ScoreObserveIdle "score.observe_idle" "Watch, otherwise" Factor 0.1 in 0..10 by 0.05
            "How tempting it is to watch with nobody in sight, or to go on watching.";
        ScoreFollowLeaving "score.follow_leaving" "Follow, as they leave" Factor 1 in 0..10 by 0.05
            "How tempting it is to trail a player who is walking away.";
        ScoreFollowFresh "score.follow_fresh" "Follow, on fresh news" Factor 0.2 in 0..10 by 0.05
            "How tempting it is to trail a player who is not leaving, or who has just looked at her.";
        ScoreFollowSilent "score.follow_silent" "Follow, after a silence" Factor 1.4 in 0..10 by 0.05
            "How tempting closing in becomes, at most, while she has no news.";
        ScoreFollowAgain "score.follow_again" "Follow, again" Factor 0.05 in 0..10 by 0.05
            "How tempting it is to trail the player when she has only just done so.";
        ScoreMarker "score.marker" "Go to a marker" Factor 0.85 in 0..10 by 0.05
            "How tempting it is to change to another marker.";
        ScoreAdvance "score.advance" "Advance, by choice" Factor 3 in 0..10 by 0.05
            "How tempting it is to walk at the player when her chance to advance comes up, or waiting has failed.";
        ScoreAdvanceCornered "score.advance_cornered" "Advance, otherwise" Factor 0.5 in 0..10 by 0.05
            "How tempting it is to walk at the player when she would rather slip away.";
        ScoreWithdraw "score.withdraw" "Withdraw, once seen" Factor 2 in 0..10 by 0.05
            "How tempting it is to slip out of sight once she has held the player's gaze.";
        ScoreWithdrawPressed "score.withdraw_pressed" "Withdraw, to give them a rest" Factor 10 in 0..20 by 0.05
            "How tempting it is to leave once pressure is at its limit, to let the player breathe.";
    }
    "Ambush and pressure" => {
        AmbushWeight "ambush.weight" "Liking for ambushes" Factor 1 in 0..3 by 0.1
            "How much she likes to lie in wait. At 0 she never does.";
        AmbushLikelihood "ambush.likelihood" "Sure of their way at" Fraction 0.3 in 0..1 by 0.05
            "How likely one doorway must be before she will wait beside it.";
        AmbushNewsWithin "ambush.news_within" "Needs news within" Seconds 8 in 0.5..60 by 0.5
            "How fresh her evidence must be to say where the player is heading.";
        AmbushDistance "ambush.distance" "Waits within" Metres 7 in 1.5..15 by 0.5
            "How near that doorway she waits.";
        AmbushSpringRange "ambush.spring_range" "Springs within" Metres 3 in 0.5..15 by 0.5
            "She springs at a player whom she sees this near her ambush.";
        AmbushDuration "ambush.duration" "Gives up an ambush after" Seconds 22 in 2..120 by 1
            "The longest that an ambush lasts, the walk there included.";
        AmbushCooldown "ambush.cooldown" "Between ambushes" Seconds 40 in 0..300 by 5
            "The least time from the start of one ambush to the next.";
        PressureRange "pressure.range" "Pressure builds within" Metres 8 in 1..30 by 0.5
            "Pressure builds while she believes that the player is this near.";
        PressureNearRate "pressure.near_rate" "Builds when near" Factor 1 in 0..5 by 0.1
            "Pressure gained for each second near the player, times her confidence.";
        PressureFacingRate "pressure.facing_rate" "Builds when faced" Factor 3 in 0..10 by 0.1
            "Pressure gained for each second that she sees the player facing her.";
        PressureReliefRate "pressure.relief_rate" "Eases by" Factor 0.5 in 0..5 by 0.1
            "Pressure lost for each second of neither.";
        PressureLimit "pressure.limit" "Backs off at a pressure of" Factor 30 in 1..300 by 1
            "At this much pressure she withdraws, to let the player breathe.";
        PressureRest "pressure.rest" "Then stays away for" Seconds 10 in 0..60 by 1
            "How long she lies low after withdrawing from pressure.";
        PressureFreshStarts "pressure.fresh_starts" "Restarts her patience" Count 1 in 0..10 by 1
            "How many such withdrawals in one encounter start her patience afresh.";
    }
    "Failures and habits" => {
        SetbackLimit "setback.limit" "Changes tactic after" Count 2 in 1..20 by 1
            "How often one thing must fail in an encounter before she drops it or escalates.";
        SetbackUrge "setback.urge" "Frustration" Fraction 0.15 in 0..1 by 0.05
            "Once something has failed that often, each of its failures adds this much to her urge to strike.";
        SetbackPersistence "setback.persistence" "Chases longer by" Factor 1 in 0..5 by 0.1
            "Each chase that has failed adds this share to how long the next outlasts her sight.";
        SetbackHaste "setback.haste" "Chases faster by" Factor 1.25 in 1..2 by 0.05
            "How many times faster she pursues once her chases keep failing.";
        SetbackMemory "setback.memory" "Forgets failures after" Seconds 90 in 0..600 by 5
            "She forgets them this long after she stands down, unless something rouses her first.";
        HabitLesson "habit.lesson" "Learns a habit by" Fraction 0.4 in 0..1 by 0.05
            "How much a habit's strength grows each time that she perceives the player at it.";
        HabitSure "habit.sure" "Acts on a habit from" Fraction 0.5 in 0.05..1 by 0.05
            "The strength from which a habit changes what she does, and she may speak of it.";
        HabitMemory "habit.memory" "A habit fades in" Seconds 600 in 10..3600 by 10
            "How long a habit takes to fade from full strength to nothing.";
        HabitLockers "habit.lockers" "Learns of lockers" Fraction 0.8 in 0..1 by 0.05
            "What a full habit of hiding in lockers adds to her chance of opening one. At 0 she does not learn it.";
        HabitDecoys "habit.decoys" "Learns of decoys" Fraction 0.8 in 0..1 by 0.05
            "The share of her confidence in a clatter that a full habit of decoys takes away. At 0 she does not learn it.";
        HabitDoors "habit.doors" "Learns of doors" Factor 3 in 0..10 by 0.1
            "How many times more she expects the player at a door that they keep using, and in its rooms when she hunts. At 0 she does not learn it.";
    }
    "Light" => {
        LightBeamConfidence "light.beam_confidence" "Trust in a torch's beam" Fraction 0.6 in 0..1 by 0.05
            "How sure she is that someone is about when she sees a place that a torch has lit. At 0 she ignores it.";
        LightSwitchConfidence "light.switch_confidence" "Trust in a switched light" Fraction 0.5 in 0..1 by 0.05
            "How sure she is that someone is at the switch when a light changes before her eyes. At 0 she ignores it.";
        LightRelights "light.relights" "Puts lights back on" Switch 1 in 0..1 by 1
            "Once calm, a Custodian goes to the switch of a room that she has found dark.";
    }
    "Beats and safe rooms" => {
        StageHold "stage.hold" "Waits to be seen for" Seconds 20 in 1..120 by 1
            "How long she waits to be seen at the marker to which a beat has brought her.";
        LurkDuration "lurk.duration" "Lurks for" Seconds 15 in 0..120 by 1
            "How long she waits outside a place that is closed to her, when her evidence is inside.";
        LurkDistance "lurk.distance" "Lurks as far off as" Metres 5 in 1..20 by 0.5
            "How far from its way out she likes to wait.";
        LurkLinger "lurk.linger" "Lurks on for" Seconds 3 in 0..15 by 0.5
            "How long she keeps her place once her evidence has come out, in case it goes back in. It holds up no chase.";
        LurkRespite "lurk.respite" "Then stays away for" Seconds 45 in 0..300 by 5
            "How long she then takes no notice of anything in there, and hunts elsewhere.";
    }
    "Markers" => {
        MarkersDistanceWeight "markers.distance_weight" "Distance" Factor 2 in 0..5 by 0.1
            "Favours markers at the right distance from where she believes the player is.";
        MarkersVisibilityWeight "markers.visibility_weight" "Visibility" Factor 2 in 0..5 by 0.1
            "Favours markers from which she could watch that place or its doorways.";
        MarkersNavigationWeight "markers.navigation_weight" "Navigation safety" Factor 1 in 0..5 by 0.1
            "Favours a short walk that does not lead past the player.";
        MarkersOccupancyWeight "markers.occupancy_weight" "Occupancy" Factor 1 in 0..5 by 0.1
            "Avoids markers that have someone standing near them.";
        MarkersRecentWeight "markers.recent_weight" "Recent use" Factor 2 in 0..5 by 0.1
            "Avoids markers that she used lately.";
        MarkersViewWeight "markers.view_weight" "Player's view" Factor 1 in 0..5 by 0.1
            "Avoids markers that are in the player's view.";
        MarkersRevealWeight "markers.reveal_weight" "Reveal" Factor 2.5 in 0..5 by 0.1
            "Favours markers hidden from the player now, but in view from the doorway they should take.";
        MarkersNearDistance "markers.near_distance" "Best distance" Metres 7 in 1..30 by 0.5
            "How far from the player she likes a door, corner or alcove to be.";
        MarkersFarDistance "markers.far_distance" "Best distance, sightline" Metres 12 in 1..40 by 0.5
            "How far from the player she likes the end of a sightline to be.";
        MarkersCrowdRadius "markers.crowd_radius" "Crowded within" Metres 2.5 in 0.5..10 by 0.5
            "A marker counts as crowded if anyone is this near it.";
        MarkersMemory "markers.memory" "Counts as recent for" Seconds 60 in 0..300 by 5
            "How long a marker that she stood at counts as recently used.";
        MarkersShortlist "markers.shortlist" "Markers considered" Count 6 in 2..16 by 1
            "How many of her favourite markers are checked for whether she may go there.";
        MarkersDoorWait "markers.door_wait" "Wait at a door" Seconds 13 in 1..60 by 1
            "How long she stands in a doorway. When noticed she backs off and shuts the door.";
        MarkersCornerWait "markers.corner_wait" "Wait at a corner" Seconds 11 in 1..60 by 1
            "How long she watches from a corner. When noticed she slips round it.";
        MarkersAlcoveWait "markers.alcove_wait" "Wait in an alcove" Seconds 18 in 1..60 by 1
            "How long she waits in an alcove. When noticed she has nowhere to go, and steps out.";
        MarkersSightlineWait "markers.sightline_wait" "Wait on a sightline" Seconds 16 in 1..60 by 1
            "How long she stands at the end of a sightline. When noticed she may advance.";
        MarkersDoorBeat "markers.door_beat" "Holds their gaze at a door" Seconds 1.5 in 0..8 by 0.1
            "How long she holds the player's gaze from a doorway.";
        MarkersCornerBeat "markers.corner_beat" "Holds their gaze at a corner" Seconds 0.7 in 0..8 by 0.1
            "How long she holds the player's gaze from a corner.";
        MarkersAlcoveBeat "markers.alcove_beat" "Holds their gaze in an alcove" Seconds 3.5 in 0..8 by 0.1
            "How long she holds the player's gaze from an alcove.";
        MarkersSightlineBeat "markers.sightline_beat" "Holds their gaze on a sightline" Seconds 2.5 in 0..8 by 0.1
            "How long she holds the player's gaze down a sightline.";
        MarkersDoorAdvance "markers.door_advance" "Advances from a door" Fraction 0 in 0..1 by 0.05
            "How often, when noticed in a doorway, she walks at the player.";
        MarkersCornerAdvance "markers.corner_advance" "Advances from a corner" Fraction 0 in 0..1 by 0.05
            "How often, when noticed at a corner, she walks at the player.";
        MarkersAlcoveAdvance "markers.alcove_advance" "Advances from an alcove" Fraction 1 in 0..1 by 0.05
            "How often, when noticed in an alcove, she steps out at the player.";
    }
    "Relocation" => {
        RelocationUnseenTime "relocation.unseen_time" "Unseen for" Seconds 8 in 0..120 by 0.5
            "How long the player must not have seen her.";
        RelocationSightAbsent "relocation.sight_absent" "No sight of the player for" Seconds 4 in 0..120 by 0.5
            "How long she must not have seen the player.";
        RelocationCooldown "relocation.cooldown" "Cooldown" Seconds 25 in 0..600 by 1
            "The least time between two relocations.";
        RelocationMinPlayerDistance "relocation.min_player_distance" "Distance from the player" Metres 10 in 0..100 by 0.5
            "She never appears nearer to the player than this.";
        RelocationRecentDistance "relocation.recent_distance" "Distance from recent markers" Metres 4 in 0..30 by 0.5
            "How far she must appear from any marker that she used lately.";
        RelocationSpeed "relocation.speed" "As if she moved at" Speed 2.6 in 0.5..10 by 0.1
            "She appears only where she could have got to at this speed while the player was not looking.";
        RelocationViewMargin "relocation.view_margin" "Margin round her body" Metres 0.4 in 0..3 by 0.1
            "This much space round the marker must be out of view too.";
        RelocationAngleMargin "relocation.angle_margin" "Margin round the view" Degrees 10 in 0..90 by 1
            "The player's view counts as this much wider on each side.";
    }
    "Pursuit" => {
        EngageAllowed "engage.allowed" "Confronts the player" Switch 1 in 0..1 by 1
            "Whether she ever chases or challenges the player.";
        EngageCombatAllowed "engage.combat_allowed" "Combat allowed" Switch 1 in 0..1 by 1
            "When off, she faces and challenges the player, but never gives chase.";
        EngageFlees "engage.flees" "Flees" Switch 0 in 0..1 by 1
            "When on, she raises the alarm and runs for cover. Only when cornered does she challenge or pursue.";
        EngageAggression "engage.aggression" "Urge to strike" Fraction 0.2 in 0..1 by 0.05
            "Her urge to strike before anything provokes it. She goes for the player when it reaches 1.";
        EngageStrikeRange "engage.strike_range" "Strikes within" Metres 1.8 in 0.5..15 by 0.1
            "A player this near adds 1 to her urge, fading to nothing at three times as far.";
        EngageChallengeAt "engage.challenge_at" "Challenges at" Fraction 1 in 0.05..1 by 0.05
            "The urge at which she stops and challenges. She pursues when it reaches 1.";
        EngagePatience "engage.patience" "Patience" Seconds 180 in 5..600 by 5
            "Stalking for this long adds 1 to her urge, and she goes to find the player.";
        EngageMinTime "engage.min_time" "Confronts for at least" Seconds 3 in 0..15 by 0.5
            "She keeps up a chase or a challenge this long, even if she loses sight at once.";
        EngageDuration "engage.duration" "Confronts for at most" Seconds 20 in 2..120 by 1
            "After this long in a chase or a challenge, she stops and thinks again.";
        EngageLoseTime "engage.lose_time" "Gives up a chase after" Seconds 3 in 0.2..15 by 0.1
            "How long without sight turns a pursuit into a search.";
        PursueTell "pursue.tell" "Warning before a charge" Seconds 0.8 in 0..3 by 0.1
            "How long she stands rigid before she charges.";
        PursueExtrapolate "pursue.extrapolate" "Guesses ahead by" Seconds 1 in 0..4 by 0.1
            "When the player slips out of sight, she takes them to go on the same way for this long.";
        PursueReach "pursue.reach" "Reach" Metres 0.3 in 0.1..2 by 0.05
            "The gap between bodies at which she has reached the player, and attacks.";
    }
    "Attack" => {
        AttackWindUp "attack.wind_up" "Wind-up" Seconds 0.5 in 0.1..3 by 0.1
            "The time from raising her arm to the blow.";
        AttackSpeed "attack.speed" "Closes in at" Speed 3 in 0.2..8 by 0.1
            "Her speed during the wind-up. A player who is faster can get clear.";
        AttackLungeSpeed "attack.lunge_speed" "Lunges at" Speed 5.5 in 0.2..12 by 0.1
            "Her speed during the wind-up once her blows keep missing.";
        AttackRange "attack.range" "Lands within" Metres 0.6 in 0.1..3 by 0.05
            "The widest gap between bodies across which the blow lands.";
        AttackHoldTime "attack.hold_time" "Time to break free" Seconds 1.5 in 0..6 by 0.1
            "How long she holds the player before the capture begins.";
        AttackRecovery "attack.recovery" "Staggers for" Seconds 1.2 in 0..6 by 0.1
            "How long she stands still after a miss, or after the player breaks free.";
        AttackCooldown "attack.cooldown" "Between attacks" Seconds 2 in 0..30 by 0.5
            "The least time from the end of one attack to the start of the next.";
        AttackTruce "attack.truce" "Lets them be for" Seconds 10 in 0..60 by 1
            "After making or seeing a capture she ignores the player this long.";
    }
    CAPTURE => {
        CaptureFadeOut "capture.fade_out" "Fade out" Seconds 1 in 0.1..5 by 0.1
            "How long the screen takes to go black.";
        CaptureMoveTime "capture.move_time" "The move takes" Seconds 0.6 in 0.1..10 by 0.1
            "How long it takes, in the dark, to get the player to the wake point.";
        CaptureFadeIn "capture.fade_in" "Fade in" Seconds 1 in 0.1..5 by 0.1
            "How long the screen takes to come back.";
        CaptureTimeout "capture.timeout" "Gives up after" Seconds 6 in 0.1..30 by 0.1
            "A capture that has not moved the player by now gives up, and fades in.";
        CaptureGrace "capture.grace" "Safe afterwards for" Seconds 2 in 0..30 by 0.5
            "No blow lands this soon after a capture or a stun.";
        WakeGrace "wake.grace" "Safe on waking for" Seconds 5 in 0..30 by 0.5
            "No blow lands this soon after the screen clears, even if “Safe afterwards for” is shorter.";
        WakeMachineDistance "wake.machine_distance" "Wakes no nearer than" Metres 4 in 0..60 by 0.5
            "The least distance from a wake point to any machine.";
    }
    "BOBs and the Pacifier" => {
        BobSight "bob.sight" "A BOB's sight" Fraction 0.3 in 0..1 by 0.05
            "The share of the sight range that a BOB has.";
        BobHearing "bob.hearing" "A BOB's hearing" Fraction 0.35 in 0..1 by 0.05
            "The share of the hearing sensitivity that a BOB has.";
        BobSearchTime "bob.search_time" "A BOB looks about for" Seconds 3 in 1..30 by 1
            "How long a BOB that has lost the player searches, from where it stands.";
        PacifierSight "pacifier.sight" "The Pacifier's sight" Fraction 0.6 in 0..1 by 0.05
            "The share of the sight range that a Pacifier has.";
        PacifierSpeed "pacifier.speed" "The Pacifier chases at" Speed 2.8 in 0.2..8 by 0.1
            "Its speed in a chase.";
        PacifierReach "pacifier.reach" "Its prod adds" Metres 0.5 in 0..3 by 0.1
            "How much further than a Custodian it can strike.";
        PacifierCharges "pacifier.charges" "Charges" Count 2 in 0..10 by 1
            "How many charges it holds. Each blow that lands spends one.";
        PacifierRecharge "pacifier.recharge" "A charge returns in" Seconds 60 in 1..600 by 1
            "How long it takes to regain one charge.";
        PacifierKnocksOut "pacifier.knocks_out" "Knocks out" Switch 1 in 0..1 by 1
            "Whether its blow leads to a capture.";
        PacifierStuns "pacifier.stuns" "Stuns" Switch 1 in 0..1 by 1
            "Whether its blow stuns, if it does not knock out. With neither it only asks for a formation.";
        PacifierStunTime "pacifier.stun_time" "A stun lasts" Seconds 5 in 0.5..20 by 0.5
            "How long a stunned player can look, but not move.";
    }
    FORMATIONS => {
        FormationGap "formation.gap" "Gap between BOBs" Fraction 0.6 in 0.2..0.75 by 0.05
            "The space between two neighbours, as a share of the player's width.";
        FormationMinRadius "formation.min_radius" "Smallest ring" Metres 1.05 in 0.9..5 by 0.05
            "The least radius of a circle or a horseshoe.";
        FormationOpenFloor "formation.open_floor" "Needs open floor" Fraction 0.7 in 0..1 by 0.05
            "The share of a ring that must be open floor when a machine asks, so that a Custodian can get in.";
        FormationOpening "formation.opening" "Way through" Metres 1.6 in 1..5 by 0.1
            "The clear width of a horseshoe's gap, or of a corridor.";
        FormationMaxPace "formation.max_pace" "Rings a player slower than" Speed 1.2 in 0..9 by 0.1
            "A machine's request for a circle is refused if it saw the player moving faster, since they would be gone.";
        FormationMinMembers "formation.min_members" "Fewest members" Count 3 in 1..12 by 1
            "With fewer BOBs to hand, the squad refuses.";
        FormationMaxMembers "formation.max_members" "Most members" Count 12 in 3..32 by 1
            "The most BOBs that one formation takes.";
        FormationRange "formation.range" "Gathers BOBs from" Metres 22 in 2..150 by 1
            "The longest walk that a BOB makes when a machine asks. A script gathers them all.";
        FormationFormTime "formation.form_time" "Time to form" Seconds 15 in 1..60 by 1
            "The time that BOBs have to take their places, on top of the longest walk.";
        FormationHoldTime "formation.hold_time" "Holds for" Seconds 25 in 1..180 by 1
            "The longest that it keeps the player in, from when it has formed.";
        FormationEmptyTime "formation.empty_time" "Gives up after" Seconds 6 in 1..60 by 1
            "One that a machine asked for ends when no BOB has seen the player by it for this long.";
        FormationEntranceTime "formation.entrance_time" "An entrance stays open for" Seconds 6 in 1..20 by 0.5
            "The longest that it waits for a Custodian to pass.";
        FormationRetry "formation.retry" "Between requests" Seconds 5 in 0..60 by 1
            "How long after a refusal, or a formation's end, its machines wait before asking again.";
        FormationRest "formation.rest" "Between formations" Seconds 30 in 0..300 by 5
            "How long after one formation the squad refuses a machine's next request.";
    }
    "Calls for help" => {
        SupportAsks "support.asks" "Asks for formations" Switch 1 in 0..1 by 1
            "Whether a BOB or a Pacifier that challenges or stuns the player asks its squad for a formation.";
        SupportCustodianAsks "support.custodian_asks" "Custodians ask too" Switch 0 in 0..1 by 1
            "Whether a Custodian who challenges the player asks the BOBs for a formation.";
        SupportWarning "support.warning" "Warns for" Seconds 3 in 0..15 by 0.5
            "How long it challenges the player before it asks. They can still walk away.";
        SupportInterval "support.interval" "Asks at most every" Seconds 20 in 1..120 by 1
            "The least time between two requests from one machine.";
        SupportAllowed "support.allowed" "Answers calls" Switch 1 in 0..1 by 1
            "Whether a Custodian will consider a call for help.";
        SupportRange "support.range" "Answers within" Metres 45 in 0..200 by 1
            "The longest walk that she makes to answer a call.";
        SupportDuration "support.duration" "Time to get there" Seconds 35 in 2..120 by 1
            "How long she keeps to a call or an alarm.";
        SupportGuardTime "support.guard_time" "Guards for" Seconds 12 in 1..60 by 1
            "How long she stands guard when called to.";
    }
    "Patrol and hunt" => {
        PatrolPause "patrol.pause" "Pause at each point" Seconds 1.5 in 0..20 by 0.5
            "How long she stops at each point of her route, and before she first sets off.";
        PatrolDuration "patrol.duration" "Patrol for" Seconds 30 in 5..300 by 5
            "How long she patrols before she considers a hunt.";
        HuntAllowed "hunt.allowed" "Hunts" Switch 1 in 0..1 by 1
            "Whether, with no evidence, she checks the rooms that she has longest left unseen.";
        HuntRooms "hunt.rooms" "Rooms in one hunt" Count 5 in 1..20 by 1
            "How many rooms she checks before she returns to her route.";
        HuntRoomTime "hunt.room_time" "Time for one room" Seconds 35 in 5..120 by 1
            "How long she tries to reach and check a room.";
        HuntCoverage "hunt.coverage" "A room is checked at" Fraction 0.7 in 0.1..1 by 0.05
            "The share of a room that she must see before she moves on.";
        HuntReach "hunt.reach" "Prefers rooms within" Metres 12 in 2..80 by 1
            "A room this far away is half as tempting as one beside her.";
        HuntDoorInterest "hunt.door_interest" "A changed door is worth" Seconds 240 in 0..900 by 10
            "A room whose door she finds changed counts as unseen this much longer.";
        HuntGoalInterest "hunt.goal_interest" "Pull of items and exits" Factor 1.6 in 1..5 by 0.1
            "How much more tempting a room is if it has an item or an exit.";
        QuietLimit "quiet.limit" "Restless after" Seconds 120 in 5..900 by 5
            "With no evidence for this long, a machine that hunts leaves her round and hunts harder.";
        QuietSpeed "quiet.speed" "Restless, hunts at" Speed 2.1 in 0.2..5 by 0.1
            "Her speed in a hunt while she is restless.";
        QuietGoalInterest "quiet.goal_interest" "Restless, pull of items and exits" Factor 3 in 1..10 by 0.1
            "How much more tempting a room with an item or an exit is while she is restless.";
        QuietLockerChance "quiet.locker_chance" "Restless, opens a locker" Fraction 0.3 in 0..1 by 0.05
            "How often, while she is restless, she opens a locker in a room that she has checked.";
    }
    "Reports and alarms" => {
        GroupReports "group.reports" "Reports" Switch 1 in 0..1 by 1
            "Whether she tells her group what she has seen.";
        GroupReportTime "group.report_time" "A report takes" Seconds 1.5 in 0.1..10 by 0.1
            "The time from her observation until the others have it.";
        GroupReportInterval "group.report_interval" "Between reports" Seconds 8 in 1..60 by 1
            "The least time between two of her reports. An alarm does not wait.";
        GroupRange "group.range" "A report carries" Metres 25 in 0..150 by 1
            "How far her reports reach, through walls. Within this range machines also share out a search.";
        GroupAlarmRange "group.alarm_range" "An alarm carries" Metres 50 in 0..300 by 1
            "How far the alarm reaches that she raises with a challenge.";
        GroupTrust "group.trust" "Trust in hearsay" Fraction 0.65 in 0..1 by 0.05
            "The share of a report's confidence that she takes on.";
        GroupMaxAge "group.max_age" "Too old after" Seconds 10 in 0.1..120 by 0.1
            "She refuses a report of something that happened longer ago than this.";
        GroupMinConfidence "group.min_confidence" "Too weak below" Fraction 0.3 in 0..1 by 0.05
            "She refuses a report that would leave her less sure than this.";
        GroupFirstHand "group.first_hand" "Trusts her own eyes for" Seconds 10 in 0..120 by 1
            "She keeps to what she perceived herself unless a report is surer, or this much newer.";
        GroupSameLead "group.same_lead" "Same lead within" Metres 6 in 1..20 by 0.5
            "Machines whose evidence is this close together share out the work.";
        GroupWatchTime "group.watch_time" "Watches an exit for" Seconds 8 in 1..60 by 1
            "How long she covers an exit while a colleague goes in.";
    }
    "Work, talk and mood" => {
        RoutineWorkTime "routine.work_time" "Works at a station for" Seconds 12 in 1..120 by 1
            "How long she works at each of her stations.";
        ConverseAllowed "converse.allowed" "Stops to talk" Switch 0 in 0..1 by 1
            "Whether, when calm, she stops for a player who comes up to her.";
        ConverseRange "converse.range" "Talks within" Metres 2.5 in 1..8 by 0.1
            "How near the player must stand, facing her. It ends if they go twice as far.";
        ConverseDuration "converse.duration" "A conversation lasts" Seconds 6 in 1..30 by 0.5
            "How long she holds still and faces the player.";
        ConverseCooldown "converse.cooldown" "Between conversations" Seconds 20 in 0..120 by 1
            "How long she gets on with her work before she will stop again.";
        TemperTheft "temper.theft" "A theft hardens her" Switch 1 in 0..1 by 1
            "Whether seeing a theft shifts her disposition: friendly, suspicious, watchful, hostile.";
        TemperMissing "temper.missing" "A missing item unsettles her" Switch 1 in 0..1 by 1
            "Whether finding an item gone makes a friendly machine suspicious.";
        TemperDuration "temper.duration" "A change of mood lasts" Seconds 120 in 5..900 by 5
            "How long, once calm, until she is her old self.";
    }
    "Movement" => {
        MoveWalkSpeed "move.walk_speed" "Walk" Speed 1.5 in 0.2..5 by 0.1
            "Her speed on patrol and when she hunts.";
        MoveCarefulSpeed "move.careful_speed" "Creep" Speed 1.1 in 0.2..5 by 0.1
            "Her speed when she advances, or investigates a noise or a report.";
        MoveSearchSpeed "move.search_speed" "Search" Speed 1.9 in 0.2..5 by 0.1
            "Her speed when she searches, or goes to something that she saw.";
        MoveShadowSpeed "move.shadow_speed" "Stalk" Speed 2.1 in 0.2..5 by 0.1
            "Her speed when she follows, changes marker or slips away.";
        MovePursueSpeed "move.pursue_speed" "Chase" Speed 3.5 in 0.2..8 by 0.1
            "Her speed in a chase.";
        MoveAlarmSpeed "move.alarm_speed" "To an alarm" Speed 2.8 in 0.2..8 by 0.1
            "Her speed when she goes to a colleague's alarm.";
        MoveFormSpeed "move.form_speed" "Into formation" Speed 2.6 in 0.2..6 by 0.1
            "A BOB's speed when it takes its place in a formation.";
        MoveTurnRate "move.turn_rate" "Turn" TurnRate 240 in 30..900 by 10
            "How fast she turns.";
        MoveDoorTime "move.door_time" "Open a door in" Seconds 0.5 in 0..4 by 0.1
            "How long a closed door holds her up.";
        MoveTolerance "move.tolerance" "Arrives within" Metres 0.25 in 0.05..1 by 0.05
            "How near she must get to a place to have arrived.";
        MoveSnap "move.snap" "Nearest floor within" Metres 1.5 in 0.1..5 by 0.1
            "Sent to a place where she cannot stand, she goes to the nearest floor within this distance.";
        MovePatience "move.patience" "Gives up on a walk at" Factor 2 in 1..6 by 0.1
            "She gives up on a walk that has taken this many times as long as it should.";
        MoveBlockedTime "move.blocked_time" "Blocked after" Seconds 2 in 0.5..10 by 0.1
            "How long she pushes against someone who will not make way before she gives up.";
        MoveAvoidTime "move.avoid_time" "Avoids a blocked door for" Seconds 10 in 0..60 by 1
            "How long she goes another way, if there is one, after finding someone standing in a door.";
        PlanInterval "plan.interval" "Thinks every" Seconds 0.2 in 0.1..2 by 0.1
            "How often she plans and ranks markers. New evidence makes her plan at once.";
        PlanCommitTime "plan.commit_time" "Commits for" Seconds 3 in 0..15 by 0.5
            "How long she keeps to a way of stalking, or a place to check, before news may change it.";
    }
    "Getting past each other" => {
        CrowdRange "crowd.range" "Knows machines within" Metres 7 in 2..15 by 0.5
            "Machines signal their place and pace to others this near.";
        CrowdLookAhead "crowd.look_ahead" "Looks ahead by" Seconds 1.2 in 0.2..4 by 0.1
            "She swerves for a body that she would meet within this time.";
        CrowdNarrow "crowd.narrow" "Takes turns in gaps under" Factor 2.5 in 2..5 by 0.1
            "In body widths: machines do not try to pass each other in a door, passage or aisle narrower than this.";
        CrowdDoorRange "crowd.door_range" "Asks for the way at" Metres 3.5 in 2..6 by 0.1
            "How far before a narrow place she asks for her turn.";
        CrowdTurnTime "crowd.turn_time" "Lets the other side go after" Seconds 8 in 0..30 by 0.5
            "At a narrow place she follows those going her way, unless someone opposite has waited this much longer.";
        CrowdHeadStart "crowd.head_start" "Head start when busy" Seconds 12 in 0..120 by 1
            "On an errand she goes before a machine on its rounds, unless that has waited this much longer. A chase always goes first.";
        CrowdAsideSpeed "crowd.aside_speed" "Makes way at" Speed 2 in 0.5..5 by 0.1
            "Her speed when she gets out of another's way.";
        CrowdWaitTime "crowd.wait_time" "Waits for at most" Seconds 60 in 1..180 by 1
            "When she has waited this long for others without getting on, she gives up on that walk.";
    }
    PLAYER => {
        PlayerFov "player.fov" "Field of view" Degrees 110 in 10..360 by 5
            "The whole angle of the player's view, at any range.";
        PlayerCrouchSpeed "player.crouch_speed" "Crouch" Speed 1 in 0.2..4 by 0.1
            "The player's speed when crouching.";
        PlayerWalkSpeed "player.walk_speed" "Walk" Speed 1.9 in 0.2..6 by 0.1
            "The player's walking speed.";
        PlayerRunSpeed "player.run_speed" "Run" Speed 4.6 in 0.2..9 by 0.1
            "The player's speed in a sprint.";
        PlayerWindedSpeed "player.winded_speed" "Run, out of breath" Speed 3 in 0.2..9 by 0.1
            "The player's running speed once their breath is spent.";
        PlayerStamina "player.stamina" "A sprint lasts" Seconds 4 in 0.5..30 by 0.5
            "How long the player can sprint.";
        PlayerRecovery "player.recovery" "Breath returns in" Seconds 8 in 0.5..60 by 0.5
            "How long the player takes to get all their breath back.";
        PlayerThrowRange "player.throw_range" "Throws as far as" Metres 12 in 1..30 by 0.5
            "How far the player can throw something to make a noise.";
        PlayerThrowSpeed "player.throw_speed" "Throws at" Speed 12 in 2..30 by 0.5
            "How fast a thrown thing flies.";
        PlayerThrowCooldown "player.throw_cooldown" "Throws every" Seconds 3 in 0.2..30 by 0.1
            "The least time between two throws.";
        PlayerTorchRange "player.torch_range" "The torch reaches" Metres 10 in 2..30 by 0.5
            "How far its beam lights the floor, for the player to see by and for a machine to notice.";
        PlayerStruggle "player.struggle" "Presses to break free" Count 5 in 1..30 by 1
            "How many times a held player must press the use key.";
        PlayerStruggleGrowth "player.struggle_growth" "More each time" Count 3 in 0..20 by 1
            "The presses that each escape adds to the next, until a capture.";
    }
    WORLD => {
        NoiseCrouch "noise.crouch" "Crouching steps carry" Metres 1.2 in 0..30 by 0.1
            "How far the player's crouching steps can be heard.";
        NoiseWalk "noise.walk" "Walking steps carry" Metres 11 in 0..40 by 0.5
            "How far the player's walking steps can be heard.";
        NoiseRun "noise.run" "Running steps carry" Metres 22 in 0..60 by 0.5
            "How far the player's running steps can be heard.";
        NoiseCarpet "noise.carpet" "Steps on carpet" Factor 0.5 in 0..1 by 0.05
            "How far any step carries on carpet, against tile.";
        NoiseWater "noise.water" "Steps in water" Factor 1.5 in 1..5 by 0.1
            "How far any step carries in water, against tile.";
        NoiseGlass "noise.glass" "Steps on glass" Factor 2.2 in 1..5 by 0.1
            "How far any step carries on broken glass, against tile.";
        NoiseSwitch "noise.switch" "A switch carries" Metres 4 in 0..40 by 0.5
            "How far the click of a light switch can be heard.";
        NoiseDoor "noise.door" "A door carries" Metres 15 in 0..40 by 0.5
            "How far a door can be heard.";
        NoiseDoorCrouched "noise.door_crouched" "A door, crouched, carries" Metres 4 in 0..40 by 0.5
            "How far a door can be heard when the player eases it from a crouch.";
        NoiseLocker "noise.locker" "A locker carries" Metres 3 in 0..40 by 0.5
            "How far getting into or out of a locker can be heard.";
        NoiseProp "noise.prop" "A vending machine or lever carries" Metres 14 in 0..60 by 0.5
            "How far the clunk of using one can be heard.";
        NoiseThrow "noise.throw" "A thrown thing carries" Metres 22 in 0..60 by 0.5
            "How far the landing can be heard.";
        NoiseMachine "noise.machine" "Her steps carry" Metres 7 in 0..40 by 0.5
            "How far the player can hear her walk.";
        NoiseMachineStalk "noise.machine_stalk" "Her stalking steps carry" Metres 4 in 0..40 by 0.5
            "How far the player can hear her when she stalks.";
        NoiseMachineChase "noise.machine_chase" "Her chasing steps carry" Metres 16 in 0..60 by 0.5
            "How far the player can hear her in a chase.";
        NoiseStride "noise.stride" "Stride" Metres 0.9 in 0.3..3 by 0.1
            "The distance between two footsteps.";
        NoiseDoorMuffle "noise.door_muffle" "Through a closed door" Factor 0.33 in 0..1 by 0.01
            "The share of a sound's remaining range that passes a closed door or a window.";
        BodyRadius "body.radius" "Body radius" Metres 0.35 in 0.2..0.45 by 0.01
            "The radius of every body. It decides which gaps anyone can get through.";
        DoorReach "door.reach" "Reach" Metres 1.2 in 0.7..3 by 0.1
            "How near a body must be to work a door or a locker, take an item, or leave by an exit.";
    }
    STOREYS => {
        StairsPace "stairs.pace" "Speed on stairs" Factor 0.75 in 0.2..1 by 0.05
            "The share of its speed that a body keeps on stairs.";
        LadderPace "ladder.pace" "Speed on a ladder" Factor 0.35 in 0.2..1 by 0.05
            "The share of its speed that a body keeps on a ladder.";
        VentPace "vent.pace" "Speed in a vent" Factor 1 in 0.2..1 by 0.05
            "The share of its speed that a body keeps in a vent.";
        VentTell "vent.tell" "Rattles the grille for" Seconds 1.2 in 0.2..5 by 0.1
            "How long she gives warning at the mouth of a vent before she comes out.";
        NoiseVentTell "noise.vent_tell" "The rattle carries" Metres 16 in 0..60 by 0.5
            "How far off the player hears that she is about to come out of a vent.";
        NoiseVent "noise.vent" "Her crawling carries" Metres 26 in 0..80 by 0.5
            "The range of her movement in a vent, before its side or its grille muffles that.";
        NoiseFloorMuffle "noise.floor_muffle" "Through a floor" Factor 0.33 in 0..1 by 0.01
            "The share of a sound's range that passes a floor, or the side of a vent.";
    }
    SPEECH => {
        SpeechAllowed "speech.allowed" "Machines speak" Switch 1 in 0..1 by 1
            "Whether any line is spoken. It changes no decision.";
        SpeechRange "speech.range" "Earshot" Metres 24 in 2..80 by 1
            "How far a line carries. Two speakers this near never talk at once.";
        SpeechPace "speech.pace" "Letters a second" Factor 14 in 5..30 by 1
            "How fast a line is spoken, which sets how long it lasts.";
        SpeechCooldown "speech.cooldown" "Between a speaker's lines" Seconds 4 in 0..60 by 0.5
            "The least pause after a line, unless the next is urgent or gives up a search.";
        SpeechContextCooldown "speech.context_cooldown" "Between lines on one subject" Seconds 10 in 0..120 by 1
            "The least time between two lines for the same occasion from one kind of speaker in earshot.";
        SpeechRepeatTime "speech.repeat_time" "No repeat within" Seconds 90 in 0..900 by 5
            "The least time before the same line is spoken again, by anyone.";
        SpeechQueueTime "speech.queue_time" "A line waits for" Seconds 3 in 0..15 by 0.5
            "How long a line waits for its turn before it is dropped.";
        SpeechSmallTalk "speech.small_talk" "Small talk every" Seconds 60 in 5..600 by 5
            "About how often a calm machine, or the tannoy, says something of its own accord.";
        SpeechTauntAfter "speech.taunt_after" "Taunts after" Seconds 20 in 5..600 by 5
            "How long a stalker keeps silent before she speaks on the move, so that an unaware player learns of her.";
        SpeechChantInterval "speech.chant_interval" "Chant every" Seconds 10 in 2..120 by 1
            "The least time between two chants, from all the BOBs in the level.";
        SpeechMeetRange "speech.meet_range" "Meets within" Metres 3 in 1..10 by 0.5
            "How near a machine hails another, or a vending machine calls to the player.";
        SpeechDamage "speech.damage" "Broken voices" Fraction 0.35 in 0..1 by 0.05
            "How broken the voices sound: metallic, crackling, cutting out and stuttering.";
    }
    STREAMING => {
        StreamAllowed "stream.allowed" "Streams by distance" Switch 0 in 0..1 by 1
            "Whether zones load and unload as the player nears and leaves them.";
        StreamRange "stream.range" "Loads within" Metres 12 in 1..100 by 1
            "A zone loads when any of its rooms is this near the player.";
        StreamMargin "stream.margin" "Unloads further by" Metres 4 in 0..30 by 1
            "How much further off a loaded zone must be before it unloads.";
    }
    BOTS => {
        BotLingerMin "bot.linger_min" "Lingers at least" Seconds 5 in 0..60 by 1
            "The least time that the bot spends in a room.";
        BotLingerMax "bot.linger_max" "Lingers at most" Seconds 20 in 0..120 by 1
            "The most time that the bot spends in a room.";
        BotLookBack "bot.look_back" "Looks back every" Seconds 9 in 2..60 by 1
            "About how often the bot glances over its shoulder on the way.";
        BotReaction "bot.reaction" "Reacts in" Seconds 0.4 in 0..3 by 0.1
            "How long she must be in view before the bot notices her.";
        BotStare "bot.stare" "Stares for" Seconds 1.6 in 0..6 by 0.1
            "How long the bot stands and stares at a distant machine before it retreats.";
        BotPanicRange "bot.panic_range" "Runs within" Metres 7 in 0..30 by 0.5
            "The bot runs from a machine this near, and walks from one further off.";
        BotTurnRate "bot.turn_rate" "Turns at" TurnRate 300 in 60..1080 by 10
            "How fast the bot turns its head.";
        BotHideTime "bot.hide_time" "Hides for" Seconds 10 in 1..90 by 1
            "About how long a bot stays in a locker or a safe room once all is quiet.";
        BotStruggle "bot.struggle" "Presses a second" Factor 2.5 in 0..15 by 0.5
            "About how fast a held bot presses the use key. One with nerve is up to two and a half times as fast.";
    }
    TENSION => {
        TensionSight "tension.sight" "Seeing her" Fraction 0.4 in 0..1 by 0.05
            "How much the sight of her adds to the curve from close by. From far off it adds half. No slider in this group changes what happens.";
        TensionSound "tension.sound" "Hearing her" Fraction 0.35 in 0..1 by 0.05
            "How much her steps, doors and voice add to the curve from close by. From far off they add half.";
        TensionWatched "tension.watched" "Being watched" Fraction 0.25 in 0..1 by 0.05
            "How much it adds when the player sees that she is facing them.";
        TensionClose "tension.close" "Having her within 3 m" Fraction 0.75 in 0..1 by 0.05
            "How much it adds when the player sees or hears that she is this near. It starts to count at 5 m.";
        TensionHidden "tension.hidden" "Hiding with her near" Fraction 0.2 in 0..1 by 0.05
            "How much it adds to be in a locker, and to see or hear her close by.";
        TensionChased "tension.chased" "Being chased" Fraction 0.85 in 0..1 by 0.05
            "How much it adds when the player sees or hears her give chase.";
        TensionCaught "tension.caught" "Being caught" Fraction 1 in 0..1 by 0.05
            "How much it adds to be held, stunned or carried off.";
        TensionDark "tension.dark" "The dark" Fraction 0.2 in 0..1 by 0.05
            "How much a room with no light adds. The torch halves it.";
        TensionRelief "tension.relief" "Relief afterwards" Fraction 0.6 in 0..1 by 0.05
            "The share by which the dark and lesser threats count for less, just after the worst scare.";
        TensionReliefTime "tension.relief_time" "Relief lasts" Seconds 25 in 1..120 by 1
            "How long the relief after the worst scare takes to wear off.";
        TensionRange "tension.range" "She counts as far from" Metres 15 in 5..60 by 1
            "The distance beyond which she is no less frightening for being further off.";
        TensionDarkSight "tension.dark_sight" "Made out in the dark within" Metres 6 in 0..40 by 0.5
            "How near she must be, where there is no light, to count as seen.";
        TensionMemory "tension.memory" "Borne in mind for" Seconds 8 in 1..60 by 0.5
            "How long she goes on counting, less and less, after the player last saw or heard her.";
        TensionRise "tension.rise" "Rises in" Seconds 0.4 in 0.05..5 by 0.05
            "About how long the curve takes to go two thirds of the way up to a new threat.";
        TensionFall "tension.fall" "Falls in" Seconds 5 in 0.5..60 by 0.5
            "About how long the curve takes to come two thirds of the way down again.";
        TensionLull "tension.lull" "A long lull is" Seconds 45 in 5..600 by 5
            "How long the player must go without sight or sound of a threat for that to be named as a moment.";
    }
}
