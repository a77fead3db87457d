//! Prints the page's TypeScript types. `npm run lint` checks the page against them.

fn main() {
    print!("{}", custodian_wasm::page_types());
}
