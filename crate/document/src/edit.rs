//! The ways in which a designer can change a document. There are no others.

use crate::{BotEdit, Picture, Values, lines};
use custodian_edit::LastEdit;
use custodian_model::{
    Dialogue, Disposition, Driver, Level, Line, Machine, MachineId, Overrides, Param, Setup,
};
use custodian_play::{Layers, Scope};

#[derive(Debug, Clone)]
pub enum Edit {
    Tuning(TuningEdit),
    Line(LineEdit),
    /// Replaces every change to the shipped lines.
    Lines(Dialogue),
    Seed(u64),
    Player(Driver),
    Bot(BotEdit),
    Note(String),
    Level(Box<Level>, LastEdit),
    /// A map imported again: its level, with the script and the expectations that follow it.
    Map(Box<Setup>),
    /// In place of any that its storey has.
    Picture(Picture),
    /// That of the storey with this id, or else of the first.
    RemovePicture(Option<String>),
}

#[derive(Debug, Clone)]
pub enum TuningEdit {
    Slider {
        param: Param,
        /// The one machine that it is for, with the disposition that she has now.
        machine: Option<(MachineId, Disposition)>,
        /// `None` resets it.
        value: Option<f64>,
    },
    /// The one that a machine starts with.
    Disposition(MachineId, Disposition),
    /// Replaces what is set for all machines. What is set for single ones stays.
    Shared(Overrides),
    All(Layers),
    /// Takes a view's values. Those for single machines come only from a level of the same name.
    Use(Values),
}

#[derive(Debug, Clone)]
pub enum LineEdit {
    /// Adds it, or replaces the one with its id.
    Put(Line),
    Delete(String),
    /// Brings back the shipped line with this id.
    Restore(String),
}

impl TuningEdit {
    /// The error says which value no scenario could hold.
    pub(crate) fn applied_to(self, layers: Layers, level: &Level) -> Result<Layers, String> {
        let edited = match self {
            Self::Slider { param, machine: None, value } => {
                layers.moved(Scope::All(level), param, value)?
            }
            Self::Slider { param, machine: Some((who, now)), value } => {
                layers.moved(Scope::One(machine(level, who)?, now), param, value)?
            }
            Self::Disposition(who, nature) => layers.with_nature(machine(level, who)?, nature),
            Self::Shared(shared) => Layers { shared, ..layers },
            Self::All(all) => all,
            Self::Use(values) => {
                let mut used = match &values.since {
                    Some(since) => layers.clone().patched(since, &values.layers),
                    None => values.layers,
                };
                if values.level != level.name {
                    used.machines = layers.machines;
                }
                used
            }
        };
        edited.first_error().map_or_else(|| Ok(edited.within(level)), Err)
    }
}

fn machine(level: &Level, who: MachineId) -> Result<&Machine, String> {
    level.machines.get(who.index()).ok_or_else(|| "there is no such machine".into())
}

impl LineEdit {
    pub(crate) fn apply(self, dialogue: &mut Dialogue) -> Result<(), String> {
        match self {
            Self::Put(line) => match line.error() {
                Some(error) => return Err(error),
                None => lines::put(dialogue, line),
            },
            Self::Delete(id) => lines::delete(dialogue, &id),
            Self::Restore(id) => lines::restore(dialogue, &id),
        }
        Ok(())
    }

    /// The same edit for the designer's `own` lines, when it is made to the lines that a link or a
    /// scenario has `on_show`. Taking out the sender's line takes out nothing of the designer's.
    pub(crate) fn for_own_lines(&self, on_show: &Dialogue, own: &Dialogue) -> Option<Self> {
        let id = match self {
            Self::Put(Line { id, .. }) | Self::Delete(id) | Self::Restore(id) => id,
        };
        let is_shipped = lines::original(on_show, id).is_some();
        let old = lines::in_force(on_show, id);
        // The same added line may have another id in each.
        let own_id = if is_shipped {
            (lines::in_force(own, id) == old).then(|| id.clone())
        } else {
            old.and_then(|old| lines::added_like(own, &old))
        };
        match self {
            Self::Put(_) if is_shipped => Some(self.clone()),
            Self::Put(line) => {
                let id = own_id.unwrap_or_else(|| lines::unused_id(own));
                Some(Self::Put(Line { id, ..line.clone() }))
            }
            Self::Delete(_) => own_id.map(Self::Delete),
            Self::Restore(_) => own_id.map(Self::Restore),
        }
    }
}
