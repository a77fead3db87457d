//! Any bytes, as a map or a glTF file. After a line of `=====`, the rest stands for every companion that it names.
#![no_main]

use custodian_import::{Companions, Map, Options, Refusal};

struct Every<'a>(&'a [u8]);

impl Companions for Every<'_> {
    fn read(&self, _: &str) -> Option<Vec<u8>> {
        (!self.0.is_empty()).then(|| self.0.to_vec())
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let split = bytes.windows(5).position(|it| it == b"=====");
    let (own, rest) = split.map_or((bytes, &[][..]), |at| (&bytes[..at], &bytes[at + 5..]));
    let Ok(map) = Map::read("fuzz", own, None, &Every(rest)) else { return };
    let choices: Vec<String> = map.choices().into_iter().map(|choice| choice.name).collect();
    choices.iter().take(2).for_each(|name| drop(map.sketch(name)));
    let storeys = (map.may_have_storeys() && bytes.len() % 3 == 0).then_some(true);
    let mut options = Options { uncropped: bytes.len() % 4 == 0, storeys, ..Options::default() };
    let mut result = map.import(&options);
    if matches!(result, Err(Refusal::WhichWalls(_))) {
        options.walls = choices.into_iter().cycle().skip(bytes.len() % 8).take(1).collect();
        result = map.import(&options);
    }
    match result {
        Ok(import) => {
            let source = custodian_model::Source::new("imported", &import.level.to_text());
            custodian_play::open(source, &custodian_model::NoFiles).expect("an import opens");
        }
        // Only a level's limits may refuse what the importer has made.
        Err(Refusal::Because(cause)) if cause.contains("no valid level") => {
            assert!(cause.contains(" may"), "{cause}")
        }
        Err(_) => {}
    }
});
