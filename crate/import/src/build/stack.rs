//! Lays out each storey of a drawing as a level of its own, and stacks them into one.

use super::floor::Floor;
use super::floors::Floors;
use super::scene::Scene;
use super::structure::Structure;
use super::{Output, cuts, merge, plan};
use crate::{Options, Refusal, Report, drawing};
use custodian_model::{Level, Storey};
use std::mem::{replace, take};

pub fn lay_out(scene: &Scene, options: &Options, out: &mut Output) -> Result<Floors, Refusal> {
    let storeys = &scene.drawing.storeys;
    // A building of one storey needs no list, unless there is something to say of it.
    let is_plain = matches!(&storeys[..], [only] if only.id.is_empty());
    if storeys.is_empty() || is_plain {
        return Ok(Floors::new(vec![lay_out_one(&scene.on(0), options, out)?], &[]));
    }
    let blank = out.level.clone();
    let mut whole = blank.clone();
    let mut report = take(&mut out.report);
    let mut floors = Vec::new();
    for (place, storey) in storeys.iter().enumerate() {
        let id = &storey.id;
        let on_it = |cause| format!("on the storey `{id}`, {cause}");
        floors.push(lay_out_one(&scene.on(place), options, out).map_err(|it| match it {
            Refusal::WhichWalls(cause) => Refusal::WhichWalls(on_it(cause)),
            Refusal::Because(cause) => Refusal::Because(on_it(cause)),
        })?);
        add_storey(replace(&mut out.level, blank.clone()), id, &mut whole);
        add_lines(take(&mut out.report), id, &mut report);
        let (name, elevation) = (storey.name.clone(), storey.elevation);
        whole.storeys.push(Storey { id: id.clone(), name, elevation });
    }
    out.level = whole;
    out.report = report;
    Ok(Floors::new(floors, &out.level.storeys))
}

/// It comes last, since until then a storey is known by its place in the drawing.
pub fn list_by_rank(drawn: &[drawing::Storey], level: &mut Level) {
    let rank = |id: &str| drawn.iter().find(|storey| storey.id == id).map(|storey| storey.rank);
    level.storeys.sort_by_cached_key(|storey| rank(&storey.id));
}

fn lay_out_one(scene: &Scene, options: &Options, out: &mut Output) -> Result<Floor, Refusal> {
    let mut structure = Structure::new(scene, options, &mut out.report)?;
    let cuts = cuts::cuts(&structure);
    let widest_gap = scene.storey().and_then(|storey| storey.widest_gap);
    let rooms = merge::rooms(&structure, &cuts, widest_gap.unwrap_or(cuts::WIDEST_DOORWAY));
    plan::lay_out(scene, &mut structure, rooms, out)
}

fn add_storey(part: Level, id: &str, whole: &mut Level) {
    macro_rules! add {
        ($($list:ident),+) => {$(
            for mut item in part.$list {
                item.storey = Some(id.into());
                whole.$list.push(item);
            }
        )+};
    }
    add!(rooms, openings, walls, obstacles);
}

fn add_lines(part: Report, id: &str, whole: &mut Report) {
    let on_it = |lines: Vec<String>| lines.into_iter().map(|line| format!("On `{id}`: {line}"));
    whole.found.extend(on_it(part.found));
    whole.assumed.extend(on_it(part.assumed));
    whole.left_out.extend(on_it(part.left_out));
}
