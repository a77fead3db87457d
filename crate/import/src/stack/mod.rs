//! A Tiled or LDtk map that may be a building of several storeys, and whether to import it as one.

mod ways;

pub use ways::pair_ends;

use crate::drawing::{Drawing, Storey};
use crate::names::{kept, slug};
use crate::report::quoted_list;
use crate::{Import, Options, Refusal, build, hidden, walls};
use custodian_model::limits::MAX_STOREYS;
use custodian_model::{Problem, to_places};

/// In metres, where a map gives no elevations.
pub const STOREY_HEIGHT: f64 = 3.5;

#[derive(Debug, Clone)]
pub struct Drawings {
    /// The map as one storey.
    pub flat: Drawing,
    /// The map as several, if it seems to have them.
    pub stacked: Option<Result<Drawing, Problem>>,
}

impl From<Drawing> for Drawings {
    fn from(flat: Drawing) -> Self {
        Self { flat, stacked: None }
    }
}

impl Drawings {
    /// Settles what only the map as a whole can tell.
    pub fn finish(&mut self) {
        if let Some(Ok(stacked)) = &mut self.stacked {
            ways::mark_ends(stacked);
            pair_ends(stacked);
        }
        for drawing in self.each() {
            drawing.doubt_mixed_layers();
            hidden::set_aside_other_storeys(drawing);
        }
    }

    pub fn each(&mut self) -> impl Iterator<Item = &mut Drawing> {
        [&mut self.flat].into_iter().chain(self.stacked.iter_mut().flatten())
    }

    /// Unless the options say, it is several storeys if stairs join them and they make a sound level.
    pub fn import(&self, options: &Options) -> Result<Import, Refusal> {
        let stacked = match (&self.stacked, options.storeys) {
            (None, Some(true)) => {
                let cause = "the map has no storeys: they are groups of layers called, say, \
                    `Floor 1` and `Floor 2`, or LDtk levels that overlap at different depths";
                return Err(Refusal::Because(cause.into()));
            }
            (None, _) | (_, Some(false)) => return import_one(&self.flat, options),
            (Some(stacked), _) => stacked,
        };
        let doubt = match (import_stacked(stacked, options), options.storeys) {
            (Err(Refusal::WhichWalls(cause) | Refusal::Because(cause)), None) => cause,
            (settled, _) => return settled,
        };
        let mut import = import_one(&self.flat, options)?;
        let storeys = stacked.iter().flat_map(|drawing| &drawing.storeys);
        let names = quoted_list(storeys.filter_map(|storey| storey.name.as_deref()));
        let lead = if names.is_empty() { "Other levels".into() } else { names };
        let line = format!("{lead} could be storeys, but the map was read as one, since {doubt}");
        import.report.assumed.push(line);
        Ok(import)
    }
}

fn import_stacked(drawn: &Result<Drawing, Problem>, options: &Options) -> Result<Import, Refusal> {
    let drawing = drawn.as_ref().map_err(|problem| problem.message.clone())?;
    if drawing.storeys.len() > MAX_STOREYS {
        return Err(format!("a level may have {MAX_STOREYS} storeys at most").into());
    }
    let import = import_one(drawing, options)?;
    let climbs = import.level.connectors.iter().any(|it| it.from_storey != it.to_storey);
    if options.storeys.is_none() {
        // Groups such as `Ground` and `Upper` more often give the order in which tiles are drawn.
        let is_walled =
            |storey| drawing.groups.iter().any(|it| it.storey == storey && it.is_wall());
        let walled = (0..drawing.storeys.len()).filter(|storey| is_walled(*storey)).count();
        if !climbs {
            return Err(Refusal::Because("no stairs or ladder join them".into()));
        } else if (1..drawing.storeys.len()).contains(&walled) {
            return Err(Refusal::Because("not each of them has walls".into()));
        }
    }
    Ok(import)
}

/// With no walls in the options, it tries each guess at them until one makes a sound level.
fn import_one(drawing: &Drawing, options: &Options) -> Result<Import, Refusal> {
    if !options.walls.is_empty() {
        let reading = walls::chosen(drawing, &options.walls)?;
        return build::build(&reading, options).map_err(Refusal::settled);
    }
    let (first, others) = walls::guesses(drawing)?;
    let doubt = match build::build(&first, options) {
        Err(Refusal::WhichWalls(doubt)) => doubt,
        settled => return settled,
    };
    let sound = others.iter().find_map(|reading| build::build(reading, options).ok());
    sound.ok_or(Refusal::WhichWalls(doubt))
}

/// From each one's name and elevation. No two get the same id.
pub fn named_storeys<'a>(all: impl Iterator<Item = (&'a str, f64)>) -> Vec<Storey> {
    let mut storeys: Vec<Storey> = Vec::new();
    for (name, elevation) in all {
        let mut id = slug(name);
        if id.is_empty() || storeys.iter().any(|storey| storey.id == id) {
            // No slug has an underscore.
            id = format!("storey_{}", storeys.len() + 1);
        }
        let elevation = to_places(elevation, 3);
        storeys.push(Storey { id, name: Some(kept(name)), elevation, ..Storey::default() });
    }
    storeys
}
