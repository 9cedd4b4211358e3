//! The known mistakes, and the variants in which each is made.

mod forms;
mod known;

use std::sync::LazyLock;

use super::model::Model;
pub use known::{MISTAKES, STEPPED_OVER, WRONG_TURN};

pub struct Mistake {
    pub id: &'static str,
    pub what: &'static str,
    pub fix: &'static str,
    forms: fn() -> Vec<Form>,
}

/// One way to make a mistake.
pub struct Variant {
    pub mistake: &'static Mistake,
    pub form: Form,
}

pub struct Form {
    /// What sets it apart from the mistake's other variants, if that is worth saying.
    pub detail: String,
    /// Too unlikely to name on the evidence of one number, which any variant can match by chance.
    pub is_rare: bool,
    change: Box<dyn Fn(&mut Model) + Send + Sync>,
}

impl Form {
    fn rare_if(self, is_rare: bool) -> Self {
        Self { is_rare: self.is_rare || is_rare, ..self }
    }
}

impl Variant {
    /// A solver that is right but for these variants.
    pub fn model(variants: &[&Self]) -> Model {
        let mut model = Model::right();
        for variant in variants {
            (variant.form.change)(&mut model);
        }
        model
    }
}

pub static VARIANTS: LazyLock<Vec<Variant>> = LazyLock::new(|| {
    let variants_of = |mistake: &'static Mistake| {
        (mistake.forms)().into_iter().map(move |form| Variant { mistake, form })
    };
    MISTAKES.iter().flat_map(variants_of).collect()
});
