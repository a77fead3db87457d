//! The tuning file that is exported for a game. Its values are written out, so it needs no
//! revision of the defaults to be understood.

mod dialled;

use crate::form::field;
use crate::{
    Adjustment, Dial, Disposition, Findings, Level, Machine, MachineKind, Overrides, Param,
    Problems, Setting, Source, Tuning, suggest,
};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};
use std::collections::{BTreeMap, BTreeSet};

pub(crate) const FORMAT: &str = "custodian-tuning";
const VERSION: u32 = 1;

/// A level, and the tuning that is on show in it.
#[derive(Debug, Clone, Copy)]
pub struct Tuned<'a> {
    pub level: &'a Level,
    pub shared: &'a Overrides,
    pub machines: &'a BTreeMap<String, Adjustment>,
}

impl Tuned<'_> {
    /// For a Custodian with no values of her own.
    pub fn of_disposition(&self, disposition: Disposition) -> Tuning {
        Tuning::resolve(Some(disposition), &[self.shared])
    }

    /// The disposition that a machine starts with, and her values then.
    pub fn of_machine(&self, machine: &Machine) -> (Disposition, Tuning) {
        let own = self.machines.get(&machine.id).cloned().unwrap_or_default();
        (own.nature(machine), own.resolve(machine, own.nature(machine), self.shared))
    }

    /// `zones` has the zone of each marker, which takes geometry to find.
    pub fn to_json(&self, zones: &[Option<&str>]) -> Value {
        let base = Tuning::resolve(None, &[self.shared]);
        let base_before = Tuning::before_dials(None, &[self.shared]);
        let disposition = |it: &Disposition| {
            let tuning = self.of_disposition(*it);
            // Two values that a dial has brought to the same end part again when it is turned back.
            let before = Tuning::before_dials(Some(*it), &[self.shared]);
            let differs =
                |param| tuning[param] != base[param] || before[param] != base_before[param];
            (it.name().to_owned(), written(&tuning, differs))
        };
        let markers = self.level.markers.iter().zip(zones).map(|(it, zone)| {
            json!({
                "id": it.id, "name": it.label(), "kind": it.kind, "at": it.at, "facing": it.facing,
                "zone": zone, "tags": it.tags,
            })
        });
        let mut file = json!({
            "format": FORMAT,
            "version": VERSION,
            "tuning": written(&base, |_| true),
            "dispositions": Disposition::ALL.iter().map(disposition).collect::<Map<_, _>>(),
            "machines": self.level.machines.iter().map(|it| self.machine(it)).collect::<Value>(),
            "markers": markers.collect::<Value>(),
        });
        file["dialled"] = self.dialled(&file);
        file
    }

    /// A value that she was given stays, even if her disposition has it, as that may change.
    fn machine(&self, machine: &Machine) -> Value {
        let (nature, tuning) = self.of_machine(machine);
        let (usual, own) = (self.of_disposition(nature), self.machines.get(&machine.id));
        let is_hers = |param| {
            let given = machine.tuning.get(param).or_else(|| own?.tuning.get(param));
            given.is_some() || tuning[param] != usual[param]
        };
        let tuning = written(&tuning, is_hers);
        json!({
            "id": machine.id, "kind": machine.kind, "disposition": nature,
            "dormant": machine.dormant, "tuning": tuning,
        })
    }
}

fn written(tuning: &Tuning, include: impl Fn(Param) -> bool) -> Value {
    let entry = |param: Param| (param.key(), json!(param.info().setting(decimal(tuning[param]))));
    Param::ALL.iter().copied().filter(|param| include(*param)).map(entry).collect()
}

/// The shortest decimal that reads back as the same `f32`: 0.35, not 0.3499999940395355.
pub fn decimal(value: f32) -> f64 {
    value.to_string().parse().unwrap_or_default()
}

/// The layers of a tuning file, lowest first. A scenario's sliders fit in it too.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct TuningFile {
    pub shared: Overrides,
    /// For a disposition that it lacks, the shipped values serve.
    pub dispositions: BTreeMap<Disposition, Overrides>,
    /// By id.
    pub machines: BTreeMap<String, Adjustment>,
    /// Those values of `shared` and `dispositions` that are only where a dial starts from. All
    /// others are set by hand. Left out, they are those that a preset put in `shared`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub following_dials: Option<BTreeSet<Param>>,
}

impl TuningFile {
    pub fn read(source: &Source) -> Result<Self, Problems> {
        let (mut json, mut found) = source.json()?;
        let version = field(&json, "version").as_f64();
        let mut file = Self::default();
        if field(&json, "format") != FORMAT {
            found.error(
                "format",
                format!("`format` must be \"{FORMAT}\"; export the tuning as JSON"),
            );
        } else if version.is_some_and(|version| version > VERSION.into()) {
            let advice = format!("which reads up to version {VERSION}; update Custodian");
            found.error("version", format!("this file is newer than this build, {advice}"));
        } else if version != Some(VERSION.into()) {
            found.error("version", format!("`version` must be {VERSION}"));
        } else {
            refuse_unknown_keys(&json, &mut found);
            let following = dialled::undo(&mut json, &mut found);
            file.shared = layer(field(&json, "tuning"), "tuning", &mut found);
            file.read_dispositions(field(&json, "dispositions"), &mut found);
            file.set_following_dials(following);
            file.read_machines(field(&json, "machines"), &mut found);
        }
        Problems::sift(source.place(found)).map(|_| file)
    }

    /// For a Custodian with no values of her own.
    pub fn of_disposition(&self, disposition: Disposition) -> Tuning {
        self.resolve(disposition, &[])
    }

    /// For a machine of a level, which need not be in the file.
    pub fn of_machine(&self, machine: &Machine, disposition: Disposition) -> Tuning {
        let mut own = vec![&machine.tuning];
        own.extend(self.machines.get(&machine.id).map(|adjustment| &adjustment.tuning));
        self.resolve(disposition, &own).for_kind(machine.kind, &self.shared, &own)
    }

    fn resolve(&self, disposition: Disposition, own: &[&Overrides]) -> Tuning {
        let written = self.dispositions.get(&disposition);
        let mut layers = vec![&self.shared];
        layers.extend(written);
        layers.extend(own);
        let is_set_by_hand = |param| {
            let sets = |layer: &Overrides| layer.get(param).is_some();
            let is_set_for_all = sets(&self.shared) || written.is_some_and(sets);
            (is_set_for_all && !self.follows_its_dial(param)) || own.iter().copied().any(sets)
        };
        Tuning::before_dials(written.is_none().then_some(disposition), &layers)
            .dialled(&is_set_by_hand)
    }

    /// It is left out if it says nothing new, so that two tunings that play alike are equal.
    fn set_following_dials(&mut self, following: BTreeSet<Param>) {
        self.following_dials = None;
        let is_written = |param: &Param| {
            self.dispositions.values().chain([&self.shared]).any(|it| it.get(*param).is_some())
        };
        let is_news = |param: Param| following.contains(&param) != self.follows_its_dial(param);
        if Dial::all_moved().filter(is_written).any(is_news) {
            self.following_dials = Some(following);
        }
    }

    fn follows_its_dial(&self, param: Param) -> bool {
        match &self.following_dials {
            Some(following) => following.contains(&param),
            None => !self.shared.sets_by_hand(param),
        }
    }

    /// For every disposition and machine, and by hand. A refusal changes nothing.
    pub fn set(&mut self, key: &str, setting: Setting) -> Result<(), String> {
        let param = Param::find(key)?;
        let key = param.key();
        // Found first, since enough new values would hide the preset.
        let following = Dial::all_moved().filter(|it| *it != param && self.follows_its_dial(*it));
        let following = following.collect();
        self.shared.set(key, setting)?;
        self.set_following_dials(following);
        let of_machines = self.machines.values_mut().map(|adjustment| &mut adjustment.tuning);
        for layer in self.dispositions.values_mut().chain(of_machines) {
            layer.remove(key);
        }
        Ok(())
    }

    fn read_dispositions(&mut self, json: &Value, found: &mut Findings) {
        let names = || Disposition::ALL.iter().map(|it| it.name());
        for (name, values) in entries(json, "dispositions", found) {
            let path = format!("dispositions/{name}");
            match names().position(|known| known == name) {
                Some(index) => {
                    self.dispositions.insert(Disposition::ALL[index], layer(values, &path, found));
                }
                None => found.error(path, format!("unknown disposition{}", suggest(name, names()))),
            }
        }
    }

    fn read_machines(&mut self, json: &Value, found: &mut Findings) {
        if !json.is_null() && !json.is_array() {
            found.error("machines", "`machines` must be a list");
        }
        for (i, machine) in json.as_array().into_iter().flatten().enumerate() {
            let path = format!("machines/{i}");
            match field(machine, "id").as_str() {
                Some(id) => {
                    let adjustment = self.read_machine(machine, &path, found);
                    self.machines.insert(id.into(), adjustment);
                }
                None => found.error(path, "a machine needs an `id`"),
            }
        }
    }

    /// The file writes out what a kind's rules make of the shared values. Those are not kept as her
    /// own, since they may be out of range, and must follow a change of disposition or of tuning.
    fn read_machine(&self, json: &Value, path: &str, found: &mut Findings) -> Adjustment {
        let kind: MachineKind = word(json, "kind", path, found).unwrap_or_default();
        let disposition: Option<Disposition> = word(json, "disposition", path, found);
        let path = format!("{path}/tuning");
        let mut written = field(json, "tuning").clone();
        let all = layer(&written, &path, &mut Findings::default());
        let mut unruled = all.clone();
        for (param, _) in kind.rules() {
            unruled.remove(param.key());
        }
        let usual = self.resolve(disposition.unwrap_or_default(), &[&unruled]);
        for (param, by_rule) in kind.values(&usual) {
            let is_her_own = all.get(param).is_some_and(|value| value as f32 != by_rule);
            if let Some(values) = written.as_object_mut().filter(|_| !is_her_own) {
                values.shift_remove(param.key());
            }
        }
        Adjustment { disposition, tuning: layer(&written, &path, found) }
    }
}

fn word<T: DeserializeOwned>(
    json: &Value,
    key: &str,
    path: &str,
    found: &mut Findings,
) -> Option<T> {
    serde_json::from_value(field(json, key).clone()).unwrap_or_else(|error| {
        found.error(format!("{path}/{key}"), error.to_string());
        None
    })
}

fn refuse_unknown_keys(json: &Value, found: &mut Findings) {
    // Those from `markers` on are for the game's own code, and are not read here.
    const KEYS: &str = "format version tuning dispositions machines dialled \
        markers storeys connectors rooms openings items props beats objectives stakes";
    for (key, _) in entries(json, "", found) {
        if !KEYS.split(' ').any(|known| known.eq_ignore_ascii_case(key)) && !found.is_full() {
            found.error(key, format!("unknown key{}", suggest(key, KEYS.split(' '))));
        }
    }
}

fn entries<'a>(json: &'a Value, path: &str, found: &mut Findings) -> Vec<(&'a String, &'a Value)> {
    if !json.is_null() && !json.is_object() {
        found.error(path, format!("`{path}` must be an object"));
    }
    json.as_object().into_iter().flatten().collect()
}

fn layer(json: &Value, path: &str, found: &mut Findings) -> Overrides {
    let mut layer = Overrides::default();
    for (key, value) in entries(json, path, found) {
        let setting = value.as_f64().map(Setting::Number).or(value.as_bool().map(Setting::Switch));
        let setting = setting.ok_or_else(|| "expected a number, or true or false".to_owned());
        if !found.is_full()
            && let Err(message) = setting.and_then(|setting| layer.set(key, setting))
        {
            found.error(format!("{path}/{key}"), message);
        }
    }
    layer
}
