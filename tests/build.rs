//! Makes a test of each file in `scenarios/`, the gallery and the tour, and embeds those files and `levels/`, because a
//! browser cannot read the disk.

use std::fmt::Write;
use std::path::{Path, PathBuf};

const GALLERY: &str = "../levels/gallery";
const TOUR: &str = "../levels/tour";

fn json_files(folder: &str) -> Vec<PathBuf> {
    println!("cargo::rerun-if-changed={folder}");
    let entries = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    files.retain(|file| file.extension().is_some_and(|extension| extension == "json"));
    files.sort();
    files
}

/// A saved test keeps its level beside it.
fn is_level(file: &Path) -> bool {
    let text = String::from_utf8_lossy(&std::fs::read(file).unwrap()).into_owned();
    text.contains("custodian-level") && !text.contains("custodian-scenario")
}

fn main() {
    let (mut table, mut tests) = (String::new(), String::new());
    for folder in ["scenarios", "levels", "../levels", GALLERY, "../levels/gallery/level", TOUR] {
        for file in json_files(folder) {
            // As a scenario would name it.
            let path = format!("../{folder}/{}", file.file_name().unwrap().to_string_lossy());
            writeln!(table, "({path:?}, include_bytes!({file:?})),").unwrap();
            if ["scenarios", GALLERY, TOUR].contains(&folder) && !is_level(&file) {
                let stem = file.file_stem().unwrap().to_string_lossy().to_lowercase();
                let name = stem.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
                let kind = folder.strip_prefix("../levels/").unwrap_or("file");
                let attribute = "#[wasm_bindgen_test(unsupported = test)]";
                writeln!(tests, "{attribute} fn {kind}_{name}() {{ check({path:?}) }}").unwrap();
            }
        }
    }
    let out = Path::new(&std::env::var("OUT_DIR").unwrap()).join("scenarios.rs");
    std::fs::write(out, format!("const FILES: &[(&str, &[u8])] = &[{table}];\n{tests}")).unwrap();
}
