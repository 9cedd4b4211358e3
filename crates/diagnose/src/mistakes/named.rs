//! A known mistake that fits what a solver did, in words.

use super::catalogue::{MISTAKES, Mistake, Variant};
use crate::blocks::Block;

pub struct Named {
    pub mistake: &'static Mistake,
    /// Those of its variants that fit.
    pub variants: Vec<&'static Variant>,
}

impl Named {
    /// The mistakes of `variants`, in the order of the catalogue.
    pub fn group(variants: &[&'static Variant]) -> Vec<Self> {
        let named = |mistake: &'static Mistake| {
            let own = variants.iter().copied().filter(|variant| variant.mistake.id == mistake.id);
            Some(Self { mistake, variants: own.collect() })
                .filter(|named| !named.variants.is_empty())
        };
        MISTAKES.iter().filter_map(named).collect()
    }

    pub fn blocks(&self) -> Vec<Block> {
        const MOST_DETAILS: usize = 3;
        let Mistake { id, what, fix, .. } = self.mistake;
        let mut details: Vec<&str> =
            self.variants.iter().map(|variant| &*variant.form.detail).collect();
        details.sort_unstable();
        details.dedup();
        // If the plain form fits too, no detail is known to be true.
        if details.contains(&"") {
            details.clear();
        }
        if details.len() > MOST_DETAILS {
            details.splice(MOST_DETAILS.., ["something else of the kind"]);
        }
        let here = if details.is_empty() {
            String::new()
        } else {
            format!(" Here: {}.", details.join("; or "))
        };
        vec![
            Block::Heading((*id).into()),
            Block::Text(format!("{what}{here}")),
            Block::Text(format!("To fix it: {fix}")),
        ]
    }
}
