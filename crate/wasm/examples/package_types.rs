//! Prints the TypeScript types of the npm package.

fn main() {
    print!("{}", custodian_wasm::package_types());
}
