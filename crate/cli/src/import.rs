//! `custodian import`: another tool's map as a level. The report goes to standard error.

use crate::{failure::Failure, import_again, input, shell::flag};
use custodian_import::{Companions, Format, Import, MAX_BYTES, Map, Refusal};
use custodian_model::{Problem, printable};
use std::io::Write;
use std::path::Path;

#[derive(clap::Args)]
pub struct Options {
    /// A Tiled, LDtk or Universal VTT map, or a .glb or .gltf grey box. Files that it names are looked for beside it
    file: String,
    /// What the walls are: a layer, an object type, LAYER:TILES, around:LAYER or `none`. May be repeated
    #[arg(long, value_name = "NAME")]
    walls: Vec<String>,
    /// Which level of an LDtk project [default: the first]
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// Metres to a tile, a grid square or a glTF unit [default: 1, or 1.5 for Universal VTT]
    #[arg(long, value_name = "METRES", allow_negative_numbers = true)]
    scale: Option<f64>,
    /// Keep walls that lie outside the map's rectangle
    #[arg(long)]
    uncropped: bool,
    /// Read every Universal VTT portal that is not closed as an open door, and none as a window
    #[arg(long)]
    open_portals: bool,
    /// Make storeys of Tiled's groups of layers, or of LDtk's depths, even if no stairs join them
    #[arg(long)]
    storeys: bool,
    /// Read such a map as one storey
    #[arg(long, conflicts_with = "storeys")]
    one_storey: bool,
    /// Put the map into this level or scenario, keeping its markers, beats and tuning, and print that
    #[arg(long, value_name = "FILE_OR_LINK")]
    into: Option<String>,
}

pub fn import(options: Options, out: &mut impl Write) -> Result<(), Failure> {
    let Options { file, walls, level, scale, uncropped, open_portals, storeys, one_storey, into } =
        options;
    let path = Path::new(&file);
    let bytes = input::bytes(path, MAX_BYTES)?;
    let map = Map::read(&file, &bytes, level.as_deref(), &Beside(path)).map_err(|unread| {
        let levels = unread.levels.iter().map(|name| flag("--level", name));
        list("Its levels:", levels.collect());
        unread.problem
    })?;
    let storeys = (storeys || one_storey).then_some(storeys);
    let options = custodian_import::Options { walls, scale, uncropped, open_portals, storeys };
    match map.import(&options) {
        Ok(import) => {
            tell(&file, &map, &import, &options, level.is_none());
            match into {
                Some(into) => import_again::merge(&import, &into, out),
                None => Ok(writeln!(out, "{}", import.level.to_text())?),
            }
        }
        Err(Refusal::Because(cause)) => Err(Problem::whole(&file, cause).into()),
        Err(Refusal::WhichWalls(cause)) => Err(ask(&file, &map, &cause).into()),
    }
}

fn wall_flags(map: &Map) -> Vec<String> {
    map.choices().iter().map(|it| format!("{} ({})", flag("--walls", &it.name), it.about)).collect()
}

fn ask(file: &str, map: &Map, cause: &str) -> Problem {
    list("These could be the walls:", [wall_flags(map), vec!["--walls none".into()]].concat());
    let cure = match map.missing() {
        [] => "choose with --walls".into(),
        files => format!("supply the missing `{}`, or choose with --walls", files.join("`, `")),
    };
    Problem::whole(file, format!("{cause}; {cure}"))
}

fn tell(
    file: &str,
    map: &Map,
    import: &Import,
    options: &custodian_import::Options,
    is_first: bool,
) {
    let unit = match map.format() {
        Format::UniversalVtt => "square",
        Format::Gltf => "unit",
        Format::Tiled | Format::Ldtk => "tile",
    };
    let ([width, height], scale, report) = (import.size, import.scale, &import.report);
    say!("{}: {width} by {height} m, at {scale} m to a {unit} (--scale)", printable(file));
    let mut left_out = report.left_out.clone();
    if import.overflows && !options.uncropped {
        left_out.push("(--uncropped keeps what lies outside the rectangle)".into());
    }
    let storeys = &import.level.storeys;
    if let ([first, others @ ..], true) = (map.levels(), is_first) {
        let is_unused = |name: &&str| storeys.iter().all(|storey| storey.label() != *name);
        let others = Vec::from_iter(others.iter().map(String::as_str).filter(is_unused));
        let used = if storeys.is_empty() { "" } else { " and its storeys" };
        if !others.is_empty() {
            let others = others.join("`, `");
            left_out
                .push(format!("All levels but `{first}`{used}; choose with --level: `{others}`"));
        }
    }
    let mut assumed = report.assumed.clone();
    if map.may_have_storeys() && options.storeys.is_none() {
        let other = if storeys.is_empty() {
            "--storeys makes storeys of them"
        } else {
            "--one-storey reads it as one storey"
        };
        assumed.push(format!("({other})"));
    }
    list("Found:", report.found.clone());
    list("Assumed:", assumed);
    list("Left out:", left_out);
    if import.walls.is_empty() {
        list("These could be the walls:", wall_flags(map));
    }
}

pub fn list(heading: &str, lines: Vec<String>) {
    if !lines.is_empty() {
        say!("{heading}");
        lines.iter().for_each(|line| say!("  {}", printable(line)));
    }
}

/// Looks where the map says, and then in the map's own folder.
struct Beside<'a>(&'a Path);

impl Companions for Beside<'_> {
    fn read(&self, path: &str) -> Option<Vec<u8>> {
        let places = [path, path.rsplit('/').next()?].map(|it| self.0.with_file_name("").join(it));
        // A map could name a pipe or a device, which would never end.
        places
            .iter()
            .filter(|place| place.is_file())
            .find_map(|place| input::bytes(place, MAX_BYTES).ok())
    }
}
