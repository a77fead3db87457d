//! Tiled, LDtk, Universal VTT and glTF maps as levels. Nothing here does I/O.
//!
//! A reader for each format makes a `Drawing`. `walls` offers readings of it, which differ in what
//! the walls are. `build` makes a level from one, the same way for every format, and judges it.
//! A glTF file has only triangles, in which `greybox` finds the storeys, walls and stairs to draw.
//!
//! **Internal:** any release may change this crate. A game uses `custodian_runtime`.

mod again;
mod build;
mod companions;
mod detect;
mod drawing;
mod given;
mod gltf;
mod greybox;
mod hidden;
mod json;
mod ldtk;
mod limits;
mod names;
mod properties;
mod report;
mod shape;
mod stack;
mod text;
mod tiled;
mod uvtt;
mod walls;

pub use again::{Again, AgainReport, Guesses, Shift, import_again};
pub use companions::Companions;
pub use detect::{is_for_import, is_map};
pub use limits::MAX_BYTES;
pub use report::Report;
pub use walls::WallChoice;

use companions::Shelf;
use custodian_model::{Level, Point, Problem};
use detect::{Kind, identify};
use drawing::Drawing;
use serde::{Deserialize, Serialize};
use stack::Drawings;
use ts_rs::TS;
use walls::Reading;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "MapFormat")]
pub enum Format {
    Tiled,
    #[serde(rename = "LDtk")]
    Ldtk,
    #[serde(rename = "Universal VTT")]
    UniversalVtt,
    #[serde(rename = "glTF")]
    Gltf,
}

/// How to make a level from a map. The default finds everything by its name.
#[derive(Debug, Clone, Default, PartialEq, Deserialize, TS)]
#[ts(rename = "ImportOptions")]
pub struct Options {
    /// Layers or types that are the walls, in place of those found by name.
    pub walls: Vec<String>,
    /// Metres to a tile, a grid square or a glTF unit.
    pub scale: Option<f64>,
    /// Keep what lies outside the map's rectangle.
    pub uncropped: bool,
    /// Read every Universal VTT portal that is not closed as an open door, and none as a window.
    pub open_portals: bool,
    /// Whether groups of layers, or LDtk's depths, are storeys. With none, they are if stairs join them.
    pub storeys: Option<bool>,
}

/// A level, and how it was made.
#[derive(Debug, Clone)]
pub struct Import {
    pub level: Level,
    pub report: Report,
    /// For [`import_again`].
    pub guesses: Guesses,
    /// Metres to a tile, a grid square or a glTF unit.
    pub scale: f64,
    /// The top left corner of the map in the level.
    pub corner: Point,
    /// The width and height of the map, in metres.
    pub size: Point,
    /// The top left corner and the width of the map's own rectangle, which its picture fills.
    pub frame: (Point, f64),
    /// Whether any wall or door lies outside that rectangle.
    pub overflows: bool,
    /// The names of the [choices](Map::choices) that are its walls.
    pub walls: Vec<String>,
}

/// Why a map that could be read makes no level.
#[derive(Debug, Clone, PartialEq)]
pub enum Refusal {
    /// The user must say what the walls are, for this reason. See [`Map::choices`] and
    /// [`Map::missing`].
    WhichWalls(String),
    Because(String),
}

impl Refusal {
    /// For when there are no other walls to choose.
    fn settled(self) -> Self {
        let (Self::WhichWalls(cause) | Self::Because(cause)) = self;
        Self::Because(cause)
    }
}

impl From<String> for Refusal {
    fn from(cause: String) -> Self {
        Self::Because(cause)
    }
}

/// A file that could not be read, and what was learned before that.
#[derive(Debug, Clone)]
pub struct Unread {
    pub problem: Problem,
    pub levels: Vec<String>,
    pub missing: Vec<String>,
}

/// A map that has been read, and can be made into a level in many ways.
#[derive(Debug, Clone)]
pub struct Map {
    source: Source,
    levels: Vec<String>,
}

#[derive(Debug, Clone)]
enum Source {
    Drawn(Box<Drawings>),
    Modelled(Box<gltf::Model>),
}

impl Map {
    /// The format is told from the content. `level` picks one of an LDtk project's.
    pub fn read(
        file: &str,
        bytes: &[u8],
        level: Option<&str>,
        companions: &dyn Companions,
    ) -> Result<Self, Box<Unread>> {
        let mut shelf = Shelf::new(companions);
        let mut levels = Vec::new();
        let drawn = draw(file, bytes, level, &mut shelf, &mut levels);
        let Shelf { missing, garbled, .. } = shelf;
        match drawn {
            Ok(mut source) => {
                if let Source::Drawn(drawings) = &mut source {
                    for drawing in drawings.each() {
                        drawing.missing = missing.clone();
                        let lead = "Letters that are not UTF-8 were read as \u{fffd}, in";
                        report::name_any(
                            &mut drawing.assumed,
                            lead,
                            garbled.iter().map(String::as_str),
                        );
                    }
                    drawings.finish();
                }
                Ok(Self { source, levels })
            }
            Err(problem) => Err(Box::new(Unread { problem, levels, missing })),
        }
    }

    /// The map as one storey. That of a glTF file is blank.
    fn drawing(&self) -> &Drawing {
        match &self.source {
            Source::Drawn(drawings) => &drawings.flat,
            Source::Modelled(model) => &model.blank,
        }
    }

    /// Whether [`Options::storeys`] has anything to choose.
    pub fn may_have_storeys(&self) -> bool {
        matches!(&self.source, Source::Drawn(drawings) if drawings.stacked.is_some())
    }

    pub fn format(&self) -> Format {
        self.drawing().format
    }

    /// Those of an LDtk project.
    pub fn levels(&self) -> &[String] {
        &self.levels
    }

    /// Companions that the map names, and that were not found.
    pub fn missing(&self) -> &[String] {
        &self.drawing().missing
    }

    /// What [`Options::walls`] could name, likeliest first.
    pub fn choices(&self) -> Vec<WallChoice> {
        walls::choices(self.drawing())
    }

    /// SVG paths of a choice's areas and of its lines, in a square of side 100.
    pub fn sketch(&self, choice: &str) -> [String; 2] {
        let everything = || build::extent(self.drawing().groups.iter());
        walls::sketch(
            self.drawing(),
            choice,
            self.drawing().bounds.or_else(everything).unwrap_or_default(),
        )
    }

    /// The image file inside a Universal VTT map.
    pub fn picture(&self) -> Option<Vec<u8>> {
        let text = self.drawing().picture.as_deref()?;
        text::base64(text.split_once("base64,").map_or(text, |(_, data)| data))
    }

    pub fn has_picture(&self) -> bool {
        self.drawing().picture.is_some()
    }

    /// With no walls in the options, it tries each guess at them until one makes a sound level.
    pub fn import(&self, options: &Options) -> Result<Import, Refusal> {
        let model = match &self.source {
            Source::Drawn(drawings) => return drawings.import(options),
            Source::Modelled(model) => model,
        };
        if !options.walls.is_empty() || options.storeys == Some(false) {
            let cause = "the walls and storeys of a glTF file are found in its geometry, and cannot be chosen";
            return Err(Refusal::Because(cause.into()));
        }
        let (drawing, scale) = model.draw(options.scale)?;
        let options = Options { uncropped: false, ..options.clone() };
        let import =
            build::build(&Reading::as_drawn(drawing), &options).map_err(Refusal::settled)?;
        let guesses = Guesses { has_all_stairs: true, ..import.guesses };
        Ok(Import { scale, overflows: false, guesses, ..import })
    }
}

fn draw(
    file: &str,
    bytes: &[u8],
    level: Option<&str>,
    shelf: &mut Shelf,
    levels: &mut Vec<String>,
) -> Result<Source, Problem> {
    let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
    let name = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let drawn = |drawings| Source::Drawn(Box::new(drawings));
    let modelled = |model| Source::Modelled(Box::new(model));
    let no_levels = |level| {
        Problem::whole(file, format!("it has no level `{level}`: only an LDtk project has levels"))
    };
    if gltf::is_binary(bytes) {
        return match level {
            Some(level) => Err(no_levels(level)),
            None => gltf::Model::read_binary(file, name, bytes, shelf).map(modelled),
        };
    }
    let text = shelf.text(file, bytes)?;
    let project = match (identify(file, &text)?, level) {
        (Kind::Project, _) => json::parse(file, &text)?,
        (Kind::Level, _) => ldtk::Project::of_one_level(file, &text)?,
        (_, Some(level)) => return Err(no_levels(level)),
        (Kind::Tiled, None) => return tiled::read(file, name, &text, shelf).map(drawn),
        (Kind::UniversalVtt, None) => return Ok(drawn(uvtt::read(file, name, &text)?.into())),
        (Kind::Gltf, None) => {
            return gltf::Model::read(file, name, &text, None, shelf).map(modelled);
        }
    };
    *levels = project.level_names();
    project.draw(file, level, shelf).map(drawn)
}
