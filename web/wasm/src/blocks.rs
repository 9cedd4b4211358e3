//! The workbench's words, for the page to lay out.

use lavabeam_diagnose::blocks::{self as words, Block as Words};
use o2o::o2o;
use serde::Serialize;
use tsify::{Ts, Tsify};

use crate::problem::Result;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Block {
    Verdict { tone: Tone, text: String },
    Heading { text: String },
    Text { text: String },
    Checklist { items: Vec<(String, Tone)> },
    Figure { figure: Figure },
    Pair { figures: [Figure; 2] },
    Diagram { text: String },
    Output { title: String, text: String },
}

#[derive(Serialize, Tsify, o2o)]
#[from_owned(words::Tone)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Good,
    Bad,
    Neutral,
}

#[derive(Serialize, Tsify)]
pub struct Figure {
    grid: String,
    start: String,
    caption: String,
}

pub fn for_page(blocks: Vec<Words>) -> Result<Vec<Ts<Block>>> {
    blocks.into_iter().map(|block| Ok(Block::from(block).into_ts()?)).collect()
}

impl From<Words> for Block {
    fn from(block: Words) -> Self {
        match block {
            Words::Verdict(tone, text) => Self::Verdict { tone: tone.into(), text },
            Words::Heading(text) => Self::Heading { text },
            Words::Text(text) => Self::Text { text },
            Words::Checklist(items) => {
                let items = items.into_iter().map(|(name, tone)| (name, tone.into()));
                Self::Checklist { items: items.collect() }
            }
            Words::Figure(figure) => Self::Figure { figure: figure.into() },
            Words::Pair(figures) => Self::Pair { figures: figures.map(Figure::from) },
            Words::Diagram(text) => Self::Diagram { text },
            Words::Output { title, lines } => Self::Output { title, text: lines.join("\n") },
        }
    }
}

impl From<words::Figure> for Figure {
    fn from(words::Figure { contraption, start, caption }: words::Figure) -> Self {
        Self { grid: contraption.to_string(), start: start.to_string(), caption }
    }
}
