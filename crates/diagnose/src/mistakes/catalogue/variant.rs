//! What the catalogue is made of.

use crate::mistakes::model::Model;

pub struct Mistake {
    pub id: &'static str,
    pub what: &'static str,
    pub fix: &'static str,
    pub(super) forms: fn() -> Vec<Form>,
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
    pub(super) change: Box<dyn Fn(&mut Model) + Send + Sync>,
}

impl Form {
    pub(super) fn rare_if(self, is_rare: bool) -> Self {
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
