//! What must hold of anything that opens.

use custodian_model::{Level, NoFiles, Setup, Source, link};

/// Opens and bakes it. If it is accepted, its file and its link must open as the same again.
pub fn open_and_share(source: Source) {
    let Ok(loaded) = custodian_play::open(source, &NoFiles) else { return };
    let setup = loaded.setup;
    let file = reopen(Source::new("saved", &setup.saved_text()));
    assert_eq!(file.saved_text(), setup.saved_text());
    let link = reopen(link::decode(&link::encode(&setup, "")).expect("its link unpacks"));
    assert_eq!(link.saved_text(), setup.saved_text());
    let shared = Level { schema: None, ..(*setup.level).clone() };
    assert_eq!((&*file.level, &*link.level), (&shared, &shared));
}

fn reopen(source: Source) -> Setup {
    custodian_model::load(source, &NoFiles).expect("what was written can be read").setup
}
