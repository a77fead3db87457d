//! A sample of the hospital's balance. `docs/balancing.md` has the command that checks it in full.

use super::*;
use Metric::*;
use custodian_model::BotKind;

#[test]
fn care_pays_in_the_hospital_and_it_builds_to_its_end() {
    let hospital = custodian_model::shipped::level("hospital").unwrap();
    let setup = custodian_model::load(hospital, &NoFiles).unwrap().setup;
    let bots = vec![BotKind::Novice, BotKind::Veteran, BotKind::Runner];
    let plan = StudyPlan { bots, seconds: 600.0, ..plan(&setup, 30, json!({ "kind": "batch" })) };
    let StudyFindings::Batch { metrics, by_bot, .. } = carry_out(&setup, plan).report().findings
    else {
        panic!("not a batch");
    };

    let overall = |metric| metrics[&metric].value.unwrap();
    assert!(overall(TimedOutRate) < 0.15);
    assert!(overall(NearLastShare) > overall(NearFirstShare));

    // Ten runs each are too few to tell the novice from the runner.
    let escapes = |bot: &str| by_bot[bot][&EscapeRate].value.unwrap();
    assert!(escapes("veteran") >= 0.6);
    assert!(escapes("veteran") > escapes("novice").max(escapes("runner")));
}
