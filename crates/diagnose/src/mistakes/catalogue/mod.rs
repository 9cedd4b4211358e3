//! The known mistakes, and the variants in which each is made.

mod forms;
mod known;
mod variant;

use std::sync::LazyLock;

pub use known::{MISTAKES, STEPPED_OVER, WRONG_TURN};
pub use variant::{Form, Mistake, Variant};

pub static VARIANTS: LazyLock<Vec<Variant>> = LazyLock::new(|| {
    let variants_of = |mistake: &'static Mistake| {
        (mistake.forms)().into_iter().map(move |form| Variant { mistake, form })
    };
    MISTAKES.iter().flat_map(variants_of).collect()
});
