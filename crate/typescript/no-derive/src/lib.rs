//! See `custodian-typescript`. A derive has to be in a crate of its own.

use proc_macro::TokenStream;

/// Accepts `#[ts(…)]` attributes, and makes no code.
#[proc_macro_derive(TS, attributes(ts))]
pub fn derive_nothing(_: TokenStream) -> TokenStream {
    TokenStream::new()
}
