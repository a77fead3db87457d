//! Prints the API's TypeScript types. `npm run lint` checks the page against them.

fn main() {
    print!("{}", custodian_wasm::declarations());
}
