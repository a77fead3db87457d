//! glTF 2.0, as `.glb` or `.gltf`. `tree` reads the scene, `sorting` tells its things from its
//! geometry, `greybox` finds the building in the geometry, and `draw` puts the two together.

mod accessors;
mod container;
mod draw;
mod file;
mod leaf;
mod naming;
mod sorting;
mod thing;
mod tree;
mod units;

pub use container::is_binary;

use crate::companions::Shelf;
use crate::drawing::Drawing;
use crate::{Format, greybox, json, names};
use accessors::Accessors;
use custodian_model::{Problem, clipped};
use file::{File, Header};
use serde_json::Value;
use sorting::Sorted;
use thing::Thing;
use tree::Node;
use units::{Guess, Unit};

/// The extensions that put geometry in a form that is not read, with what editors call each.
const COMPRESSIONS: [(&str, &str); 3] = [
    ("KHR_draco_mesh_compression", "Draco"),
    ("EXT_meshopt_compression", "meshopt"),
    ("KHR_meshopt_compression", "meshopt"),
];

/// A scene in its own units.
#[derive(Debug, Clone)]
pub struct Model {
    /// With all that does not depend on the scale.
    pub blank: Drawing,
    nodes: Vec<Node>,
}

impl Model {
    pub fn read_binary(
        file: &str,
        name: &str,
        bytes: &[u8],
        shelf: &mut Shelf,
    ) -> Result<Self, Problem> {
        let (json, own) = container::chunks(bytes).map_err(|cause| Problem::whole(file, cause))?;
        shelf.count(file, own.unwrap_or_default())?;
        let text = shelf.text(file, json)?;
        // A line and a column would be of no use in a file that is not text.
        let read = Self::read(file, name, text.trim_end_matches('\0'), own, shelf);
        read.map_err(|problem| Problem { place: None, ..problem })
    }

    /// `own` is the buffer inside a `.glb`.
    pub fn read(
        file: &str,
        name: &str,
        text: &str,
        own: Option<&[u8]>,
        shelf: &mut Shelf,
    ) -> Result<Self, Problem> {
        let refuse = |cause| Problem::whole(file, cause);
        json::check_depth(file, text)?;
        let Header { asset } = json::parse(file, text)?;
        if asset.version.split('.').next() != Some("2") {
            return Err(refuse(container::other_version(&clipped(&asset.version, 20))));
        }
        let source: File = json::parse(file, text)?;
        let is_required = |extension| source.extensions_required.iter().any(|it| it == extension);
        if let Some((_, method)) = COMPRESSIONS.into_iter().find(|it| is_required(it.0)) {
            return Err(refuse(format!(
                "its meshes are compressed with {method}, which is not read; export it without compression"
            )));
        }
        let buffers = container::buffers(file, &source.buffers, own, shelf)?;
        let nodes = tree::nodes(&source, Accessors::new(&source, &buffers)).map_err(refuse)?;
        Ok(Self { blank: blank(name, &source), nodes })
    }

    /// `scale` is the metres to a unit, which is guessed if it is not given. It is returned too.
    pub fn draw(&self, scale: Option<f64>) -> Result<(Drawing, f64), String> {
        if let Some(metres) = scale {
            return self.survey(Unit { metres, note: None })?.draw();
        }
        let Guess { likely, other, doubt } = units::guess(&self.nodes);
        let first = match self.survey(likely) {
            Ok(survey) if survey.has_doorways() => return survey.draw(),
            first => first,
        };
        match other.and_then(|unit| self.survey(unit).ok()).filter(Survey::has_doorways) {
            Some(second) => second.draw(),
            None => doubt.map_or(first, Err)?.draw(),
        }
    }

    fn survey(&self, unit: Unit) -> Result<Survey, String> {
        let mut drawing = self.blank.clone();
        drawing.assumed.extend(unit.note);
        let nodes = units::in_metres(&self.nodes, unit.metres, &mut drawing.assumed)?;
        let Sorted { things, solids } = sorting::sort(&nodes, &mut drawing);
        let feet = Vec::from_iter(things.iter().flat_map(Thing::feet));
        let building = greybox::survey(solids, &feet)?;
        Ok(Survey { drawing, building, things, scale: unit.metres })
    }
}

/// What a scene holds, at one scale.
struct Survey {
    drawing: Drawing,
    building: greybox::Building,
    things: Vec<Thing>,
    scale: f64,
}

impl Survey {
    /// A lintel is found only at about the height of a door, so it bears the scale out.
    fn has_doorways(&self) -> bool {
        self.building.plans.iter().any(|plan| !plan.doorways.is_empty())
    }

    fn draw(mut self) -> Result<(Drawing, f64), String> {
        draw::draw(&self.building, &self.things, &mut self.drawing)?;
        Ok((self.drawing, self.scale))
    }
}

fn blank(name: &str, source: &File) -> Drawing {
    let extras = source.scenes.get(source.scene).map_or(&Value::Null, |scene| &scene.extras);
    let mut drawing = Drawing::new(Format::Gltf, extras["name"].as_str().unwrap_or(name), None);
    for (key, value) in extras.as_object().into_iter().flatten() {
        match key.as_str() {
            "name" => {}
            "beats" | "objectives" | "stakes" => {
                drop(drawing.game.insert(key.clone(), value.clone()))
            }
            _ => drawing.own_properties.push(names::kept(key)),
        }
    }
    if source.scenes.len() > 1 {
        drawing.left_out.push("All scenes but the one that the file shows".into());
    }
    drawing
}
