//! A level with each list turned on its side, so that like stands with like and compresses well.
//!
//! `[{"id":"a"},{"id":"b","zone":"z"}]` becomes `{"id":["a","b"],"zone":[null,"z"]}`, and the points
//! of a polygon, wall or route become steps in whole centimetres, if that loses nothing.

use serde_json::{Map, Value};

/// Each cell repeats its key when unpacked, so a longer one could make a short link huge.
const LONGEST_KEY: usize = 32;

pub fn pack(level: &Value) -> Value {
    let mut level = level.clone();
    for list in level.as_object_mut().into_iter().flat_map(Map::values_mut) {
        if let Value::Array(items) = list {
            *list = columns_of(items).into();
        }
    }
    level
}

fn columns_of(items: &[Value]) -> Map<String, Value> {
    let mut columns = Map::new();
    for key in items.iter().filter_map(Value::as_object).flat_map(Map::keys) {
        if !columns.contains_key(key) {
            let cell = |item: &Value| {
                holds_points(key)
                    .then(|| steps_of(&item[key]))
                    .flatten()
                    .unwrap_or_else(|| item[key].clone())
            };
            columns.insert(key.clone(), items.iter().map(cell).collect());
        }
    }
    columns
}

/// `None` if it was not written by [`pack`].
pub fn unpack(mut level: Map<String, Value>) -> Option<Value> {
    for list in level.values_mut().filter(|it| it["id"].is_array()) {
        let mut items = vec![Value::Null; list["id"].as_array()?.len()];
        for (key, column) in list.as_object_mut()? {
            let cells = column.as_array_mut().filter(|_| key.len() <= LONGEST_KEY)?;
            for (item, cell) in items.iter_mut().zip(cells).filter(|(_, cell)| !cell.is_null()) {
                let is_steps = holds_points(key) && cell[0].is_number();
                item[key] = if is_steps { points_of(cell)? } else { cell.take() };
            }
        }
        *list = items.into();
    }
    Some(level.into())
}

fn holds_points(key: &str) -> bool {
    matches!(key, "polygon" | "points")
}

fn steps_of(points: &Value) -> Option<Value> {
    let (mut steps, mut last) = (Vec::<Value>::new(), [0.0; 2]);
    for point in points.as_array()? {
        for (axis, last) in last.iter_mut().enumerate() {
            let metres = point[axis].as_f64()?;
            let centimetres = Some((metres * 100.0).round()).filter(|it| it / 100.0 == metres)?;
            steps.push((centimetres - std::mem::replace(last, centimetres)).into());
        }
    }
    Some(steps.into())
}

fn points_of(steps: &Value) -> Option<Value> {
    let (mut points, mut at) = (Vec::<Value>::new(), [0.0; 2]);
    for step in steps.as_array()?.chunks(2) {
        at = [at[0] + step[0].as_f64()?, at[1] + step.get(1)?.as_f64()?];
        points.push(Value::Array(at.map(|centimetres| (centimetres / 100.0).into()).into()));
    }
    Some(points.into())
}
