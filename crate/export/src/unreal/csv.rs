//! A table as text that Unreal reads, and that is safe to open in a spreadsheet.

use super::Column;
use custodian_model::printable;
use std::collections::BTreeSet;

/// Each row comes with the id from which its name is made.
pub fn table<'a, R>(columns: &[Column<R>], rows: impl Iterator<Item = (&'a str, R)>) -> String {
    let (ids, rows): (Vec<_>, Vec<_>) = rows.unzip();
    let mut text = line("Name", columns.iter().map(|column| column.name.clone()));
    for (name, row) in row_names(&ids).iter().zip(&rows) {
        text += &line(name, columns.iter().map(|column| (column.cell)(row)));
    }
    text
}

fn line(name: &str, cells: impl Iterator<Item = String>) -> String {
    cells.fold(name.to_owned(), |line, cell| line + "," + &cell) + "\n"
}

/// Unreal drops some characters from a row's name, ignores its case, and takes `None` for no name.
/// An id that would come through all that is kept; any other is made plain and unique.
fn row_names(ids: &[&str]) -> Vec<String> {
    let mut taken = BTreeSet::from(["none".to_owned()]);
    let mut claim = |name: &str| taken.insert(name.to_lowercase());
    let kept: Vec<bool> = ids.iter().map(|id| plain(id) == *id && claim(id)).collect();
    let name = |(id, kept): (&&str, bool)| {
        let (base, mut name) = (plain(id), plain(id));
        for number in 2.. {
            if kept || claim(&name) {
                break;
            }
            name = format!("{base}_{number}");
        }
        name
    };
    ids.iter().zip(kept).map(name).collect()
}

fn plain(id: &str) -> String {
    let keep =
        |(i, c): (usize, char)| if c.is_alphanumeric() || (c == '-' && i > 0) { c } else { '_' };
    id.chars().enumerate().map(keep).collect()
}

/// A user's words. An apostrophe goes before any that a spreadsheet would run as a formula.
pub fn text(words: &str) -> String {
    let words = printable(words);
    let is_formula = words.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    quoted(&if is_formula { format!("'{words}") } else { words })
}

/// The same for words that may be left out, which are then empty.
pub fn optional(words: &Option<String>) -> String {
    text(words.as_deref().unwrap_or_default())
}

/// An array of strings, as Unreal writes one: `("a","b")`, and nothing if it is empty.
pub fn list(items: &[String]) -> String {
    bracketed(items.iter().map(|it| string(it)).collect())
}

/// A map, as Unreal writes one: `(("a", 1),("b", 2))`. Its values are written already.
pub fn map(entries: &[(String, String)]) -> String {
    bracketed(entries.iter().map(|(key, value)| format!("({}, {value})", string(key))).collect())
}

/// A string inside an array or a map.
pub fn string(words: &str) -> String {
    format!("\"{}\"", printable(words).replace('\\', "\\\\").replace('"', "\\\""))
}

fn bracketed(items: Vec<String>) -> String {
    quoted(&if items.is_empty() { String::new() } else { format!("({})", items.join(",")) })
}

pub fn quoted(cell: &str) -> String {
    format!("\"{}\"", cell.replace('"', "\"\""))
}
