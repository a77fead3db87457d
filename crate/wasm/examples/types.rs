//! Prints the TypeScript types of both modules. `npm run lint` checks the page against them.

fn main() {
    let mut found = custodian_bridge::Declarations::default();
    custodian_wasm::declare(&mut found);
    custodian_workshop::declare(&mut found);
    print!("{}", found.text());
}
