//! The workbench's words, for the page to lay out.

use lavabeam::workbench::blocks::{Block as Words, Tone};
use serde::Serialize;
use tsify::{Ts, Tsify};

use crate::problem::Result;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Block {
    Verdict {
        #[tsify(type = r#""good" | "bad" | "neutral""#)]
        tone: &'static str,
        text: String,
    },
    Heading {
        text: String,
    },
    Text {
        text: String,
    },
    Figure {
        grid: String,
        start: String,
        caption: String,
    },
    Diagram {
        text: String,
    },
    Output {
        title: String,
        text: String,
    },
}

pub fn for_page(blocks: Vec<Words>) -> Result<Vec<Ts<Block>>> {
    blocks.into_iter().map(|block| Ok(Block::from(block).into_ts()?)).collect()
}

impl From<Words> for Block {
    fn from(block: Words) -> Self {
        match block {
            Words::Verdict(Tone::Good, text) => Self::Verdict { tone: "good", text },
            Words::Verdict(Tone::Bad, text) => Self::Verdict { tone: "bad", text },
            Words::Verdict(Tone::Neutral, text) => Self::Verdict { tone: "neutral", text },
            Words::Heading(text) => Self::Heading { text },
            Words::Text(text) => Self::Text { text },
            Words::Diagram(text) => Self::Diagram { text },
            Words::Output { title, lines } => Self::Output { title, text: lines.join("\n") },
            Words::Figure { contraption, start, caption } => {
                Self::Figure { grid: contraption.to_string(), start: start.to_string(), caption }
            }
        }
    }
}
