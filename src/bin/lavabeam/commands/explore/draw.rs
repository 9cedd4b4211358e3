//! From the explorer's state to the screen.

use std::fmt::Display;

use lavabeam::Beam;
use lavabeam::grid::{Point, Size};
use lavabeam::workbench::picture::palette::Colour;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph};

use super::keys::HELP;
use super::state::{Dialog, Explorer};
use crate::terminal::console::printable;
use crate::terminal::paint::Colours;

pub const HEADER_LINES: u16 = 1;

const HINTS: [(&str, &str); 8] = [
    ("?", "keys"),
    ("q", "quit"),
    ("[ ]", "start"),
    ("b", "best"),
    ("space", "play"),
    ("o", "overview"),
    (r"./\|-", "edit"),
    ("s", "save"),
];

/// The header, the floor, the status line and the footer.
fn areas(screen: Rect) -> [Rect; 4] {
    let line = Constraint::Length(1);
    Layout::vertical([Constraint::Length(HEADER_LINES), Constraint::Fill(1), line, line])
        .areas(screen)
}

pub fn floor_size(screen: Rect) -> Size {
    let [_, floor, ..] = areas(screen);
    Size::new(floor.height.into(), floor.width.into())
}

pub fn draw(frame: &mut Frame<'_>, explorer: &Explorer, colours: Colours) {
    let [header, floor, status, footer] = areas(frame.area());
    let pen = Pen(colours);
    frame.render_widget(Block::new().style(pen.text()), frame.area());
    frame.render_widget(pen.header(explorer), header);
    pen.floor(frame, floor, explorer);
    frame.render_widget(pen.status(explorer), status);
    frame.render_widget(pen.footer(explorer, footer.width), footer);
    if explorer.dialog == Some(Dialog::Help) {
        pen.help(frame);
    }
}

#[derive(Clone, Copy)]
struct Pen(Colours);

impl Pen {
    fn colour(self, colour: Colour) -> Color {
        match self.0.nearest(colour) {
            Some(anstyle::Color::Rgb(rgb)) => Color::Rgb(rgb.0, rgb.1, rgb.2),
            Some(anstyle::Color::Ansi256(index)) => Color::Indexed(index.0),
            _ => Color::Reset,
        }
    }

    fn text(self) -> Style {
        Style::new().fg(self.colour(Colour::TEXT)).bg(self.colour(Colour::MARGIN))
    }

    fn strong(self, text: impl Display, colour: Colour) -> Span<'static> {
        Span::raw(text.to_string()).bold().fg(self.colour(colour))
    }

    fn header(self, explorer: &Explorer) -> Line<'static> {
        let file = explorer.file.as_deref().and_then(|file| file.file_name());
        let name = file.map_or("standard input".into(), |name| printable(&name.to_string_lossy()));
        Line::from(vec![
            self.strong(format_args!(" {}", explorer.light.energized()), Colour::lava(0.8)),
            " energized from ".into(),
            self.strong(explorer.light.start(), Colour::START),
            "   part 1 ".into(),
            self.strong(explorer.rim.count(Beam::PART1), Colour::LIT_OPTIC),
            "   part 2 ".into(),
            self.strong(explorer.rim.most, Colour::rim(1.0)),
            format!("   {}{name}", if explorer.is_edited() { "*" } else { "" }).into(),
        ])
    }

    fn floor(self, frame: &mut Frame<'_>, area: Rect, explorer: &Explorer) {
        let (layout, scene) = (explorer.view.layout(), explorer.scene());
        let cursor = layout.cell_of(explorer.cursor);
        for position in area.positions() {
            let place = Point::new((position.y - area.y).into(), (position.x - area.x).into());
            let Some(cell) = explorer.view.cell_at(place) else { continue };
            let glyph = layout.glyph(scene, cell, self.0 != Colours::None);
            let (symbol, style) = if cell == cursor {
                let symbol = if explorer.view.is_overview && glyph.ink != Colour::START {
                    '+'
                } else {
                    glyph.symbol
                };
                (symbol, self.text().fg(self.colour(Colour::LIT_OPTIC)).reversed())
            } else {
                (glyph.symbol, Style::new().fg(self.colour(glyph.ink)).bg(self.colour(glyph.paper)))
            };
            frame.buffer_mut()[position].set_char(symbol).set_style(style);
        }
    }

    fn status(self, explorer: &Explorer) -> Line<'static> {
        const BAR: usize = 12;
        let (step, duration) = (explorer.light.step(), explorer.light.duration());
        let done = step * BAR / duration.max(1);
        let tile = explorer.contraption.get(explorer.cursor).unwrap_or_default();
        Line::from(vec![
            if explorer.playing { " playing " } else { " paused  " }.into(),
            self.strong("━".repeat(done), Colour::lava(0.65)),
            self.strong("─".repeat(BAR - done), Colour::DARK_FLOOR),
            format!(
                " step {step}/{duration}  {}/s   cursor {} ",
                explorer.speed(),
                explorer.cursor
            )
            .into(),
            self.strong(tile, Colour::LIT_OPTIC),
            format!("   {}", explorer.contraption.size()).into(),
        ])
    }

    fn footer(self, explorer: &Explorer, width: u16) -> Line<'static> {
        let (question, hints): (String, &[(&str, &str)]) =
            match (&explorer.dialog, &explorer.message) {
                (Some(Dialog::SaveAs(name)), _) => (
                    format!("Save as: {}▏", ending(name, width)),
                    &[("Enter", "save"), ("Esc", "cancel")],
                ),
                (Some(Dialog::Overwrite(path)), _) => (
                    format!(
                        "Overwrite {} with the bare grid?",
                        ending(&path.to_string_lossy(), width)
                    ),
                    &[("y", "yes"), ("n", "no")],
                ),
                (Some(Dialog::Quit), _) => (
                    "Quit and lose the unsaved edits?".into(),
                    &[("y", "yes"), ("n", "no"), ("s", "save")],
                ),
                (_, Some(message)) => (message.clone(), &[]),
                _ => (String::new(), &HINTS),
            };
        let mut line = Line::raw(" ");
        if !question.is_empty() {
            line.push_span(self.strong(question + "  ", Colour::lava(0.85)));
        }
        for (key, action) in hints {
            line.extend([self.strong(key, Colour::LIT_OPTIC), format!(" {action}  ").into()]);
        }
        line
    }

    fn help(self, frame: &mut Frame<'_>) {
        let lines = HELP.map(|(keys, action)| {
            Line::from(vec![
                self.strong(format_args!("{keys:19}"), Colour::LIT_OPTIC),
                action.into(),
            ])
        });
        let block =
            Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(1));
        let block = block
            .title(self.strong(" Keys ", Colour::lava(0.8)))
            .title_bottom(" any key closes this ");
        let area = frame
            .area()
            .centered(Constraint::Length(60), Constraint::Length(HELP.len() as u16 + 2));
        frame.render_widget(Clear, area);
        frame.render_widget(Paragraph::new(lines.to_vec()).block(block).style(self.text()), area);
    }
}

/// As much of the end of a file's name as leaves room for the question round it.
fn ending(name: &str, width: u16) -> String {
    let name = printable(name);
    let excess = name.chars().count().saturating_sub(usize::from(width).saturating_sub(48).max(12));
    if excess == 0 { name } else { format!("…{}", name.chars().skip(excess).collect::<String>()) }
}
