//! Making a beat or an objective, and changing its trigger and its actions.

use super::actions::ACTIONS;
use super::mentions::{Mention, in_action, in_trigger, mentions};
use super::triggers::{TIME, TRIGGERS, waits_for_nothing};
use super::wording::Wording;
use super::{Scene, THEN, actions_of, prose, trigger_key, trigger_of};
use crate::draft::{Draft, Keys};
use crate::piece::{Key, List, Piece};
use crate::tool::{capitalised, name_after_id};
use serde_json::{Value, json};

/// A beat or an objective, for the piece that is selected if a trigger can name it. Otherwise it
/// waits for the first item that nothing of its kind waits for, or else for a time.
pub fn add(draft: &mut Draft, scene: Scene, list: List, selection: &Keys) -> Key {
    let selected = scene.draft.only(selection).filter(|piece| piece.list.is_on_the_plan());
    let likely = selected.into_iter().chain(unawaited_item(scene.draft, list));
    let trigger = likely.into_iter().find_map(|piece| trigger_for(scene, piece));
    let timer = || TIME.start(scene, &[]).expect("a time names nothing");
    let trigger = trigger.unwrap_or_else(timer);
    let fields = if list == List::Beats {
        json!({ "id": "beat-1", "when": trigger, THEN: [] })
    } else {
        json!({ "id": "objective-1", "text": as_an_order(scene, &trigger), "until": trigger })
    };
    let key = draft.add(vec![Piece::new(list, Vec::new(), fields)])[0];
    if list == List::Beats {
        draft.change(key, name_after_id);
    }
    key
}

fn unawaited_item(draft: &Draft, list: List) -> Option<&Piece> {
    let awaited = draft.of(list).flat_map(|it| named(draft, in_trigger(trigger_of(it))));
    let awaited: Keys = awaited.map(|piece| piece.key).collect();
    draft.of(List::Items).find(|item| !awaited.contains(&item.key))
}

fn trigger_for(scene: Scene, piece: &Piece) -> Option<Value> {
    let wording = TRIGGERS.iter().find(|wording| {
        wording.blanks().filter_map(|it| it.subject()).any(|it| it.name_of(piece).is_some())
    })?;
    wording.start(scene, &[piece]).ok()
}

/// "The player takes the key" as the player would be told it: "Take the key".
fn as_an_order(scene: Scene, trigger: &Value) -> String {
    let words = prose::trigger(scene, trigger);
    let deed = words.strip_prefix("the player ").and_then(|deed| deed.split_once(' '));
    match deed {
        Some((verb, rest)) if verb != "is" => {
            capitalised(&format!("{} {rest}", verb.trim_end_matches('s')))
        }
        _ => "Survive".into(),
    }
}

/// An objective whose text the designer has not typed follows its trigger, and the names in that.
pub fn reword_objectives(before: Scene, after: &mut Draft) {
    let mut reworded = Vec::new();
    for new in after.of(List::Objectives).filter(|it| !waits_for_nothing(it)) {
        let Some(old) = before.draft.get(new.key) else { continue };
        let unworded = as_an_order(before, trigger_of(old));
        if [old, new].iter().all(|it| it.text("text") == Some(&unworded)) {
            reworded
                .push((new.key, as_an_order(Scene { draft: after, ..before }, trigger_of(new))));
        }
    }
    for (key, text) in reworded {
        after.change(key, |objective| objective.set("text", text.into()));
    }
}

/// Sets a field of the [sentence](super::form). `Ok(false)` if the key is none of its own.
pub fn set(piece: &mut Piece, scene: Scene, key: &str, given: &Value) -> Result<bool, String> {
    if key == "repeat" {
        piece.set(key, (*given == "true").into());
    } else if let Some(path) = key.strip_prefix(trigger_key(piece)) {
        let old = trigger_of(piece);
        let mut likely = named(scene.draft, in_trigger(old));
        // A beat that waits for another most likely follows the one before it.
        let earlier = scene.draft.of(List::Beats).take_while(|beat| beat.key != piece.key);
        likely.extend(earlier.last());
        likely.extend(scene.draft.of(List::Beats).filter(|beat| beat.key != piece.key));
        let new = changed(scene, TRIGGERS, old, path, given, &likely)?;
        piece.set(trigger_key(piece), new);
    } else if let Some(rest) = key.strip_prefix("then/") {
        let (index, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let mut actions = actions_of(piece).to_vec();
        let action = index.parse().ok().and_then(|index: usize| actions.get_mut(index));
        let action = action.ok_or(NO_SUCH_ACTION)?;
        let mut likely = named(scene.draft, in_action(action));
        likely.extend(likely_for_action(scene.draft, piece));
        *action = changed(scene, ACTIONS, action, path, given, &likely)?;
        piece.set(THEN, actions.into());
    } else {
        return Ok(false);
    }
    Ok(true)
}

const NO_SUCH_ACTION: &str = "the beat has no such action";

/// A trigger or an action with one blank filled in, or with no path one of another kind.
fn changed(
    scene: Scene,
    wordings: &'static [Wording],
    old: &Value,
    path: &str,
    given: &Value,
    likely: &[&Piece],
) -> Result<Value, String> {
    if path.is_empty() {
        return start(scene, wordings, given.as_str().unwrap_or_default(), likely);
    }
    let blank = Wording::find(wordings, old).and_then(|it| it.blanks().find(|it| it.path == path));
    let mut new = old.clone();
    blank.ok_or_else(|| format!("it has no `{path}`"))?.fill(&mut new, given.clone());
    Ok(new)
}

fn start(
    scene: Scene,
    wordings: &[Wording],
    lead: &str,
    likely: &[&Piece],
) -> Result<Value, String> {
    let wording = wordings.iter().find(|wording| wording.lead == lead);
    let wording = wording.ok_or_else(|| format!("there is no `{lead}` to choose"))?;
    wording.start(scene, likely).map_err(|lacking| format!("the level has no {lacking} yet"))
}

/// Returns the key of its kind's field.
pub fn add_action(beat: &mut Piece, scene: Scene, lead: &str) -> Result<String, String> {
    let mut actions = actions_of(beat).to_vec();
    actions.push(start(scene, ACTIONS, lead, &likely_for_action(scene.draft, beat))?);
    let key = format!("{THEN}/{}", actions.len() - 1);
    beat.set(THEN, actions.into());
    Ok(key)
}

pub fn remove_action(beat: &mut Piece, index: usize) -> Result<Value, String> {
    let mut actions = actions_of(beat).to_vec();
    if index >= actions.len() {
        return Err(NO_SUCH_ACTION.into());
    }
    let removed = actions.remove(index);
    beat.set(THEN, actions.into());
    Ok(removed)
}

pub fn move_action(beat: &mut Piece, from: usize, to: usize) -> Result<(), String> {
    let moved = remove_action(beat, from)?;
    let mut actions = actions_of(beat).to_vec();
    actions.insert(to.min(actions.len()), moved);
    beat.set(THEN, actions.into());
    Ok(())
}

/// What the beat named last, and then the machines that beats are most often for.
fn likely_for_action<'a>(draft: &'a Draft, beat: &Piece) -> Vec<&'a Piece> {
    let mut likely = named(draft, mentions(beat));
    likely.reverse();
    likely.extend(draft.of(List::Machines).filter(|machine| machine.is_dormant()));
    likely.extend(draft.of(List::Machines).filter(|it| it.text("kind") == Some("custodian")));
    likely
}

fn named(draft: &Draft, mentions: Vec<Mention>) -> Vec<&Piece> {
    let bearers = mentions.iter().flat_map(|it| it.subject.named(draft, &it.name));
    bearers.map(|bearer| bearer.piece).collect()
}
