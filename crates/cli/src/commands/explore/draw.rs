//! From the session to the screen.

use std::fmt::Display;
use std::path::Path;

use lavabeam::{Beam, OutOfMemory};
use lavabeam_draw::explorer::Snapshot;
use lavabeam_draw::picture::Focus;
use lavabeam_draw::picture::palette::Colour;
use lavabeam_draw::picture::ruler::Ruler;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph};

use super::keys::HELP;
use super::session::{Dialog, Session};
use super::view::View;
use crate::terminal::console::printable;
use crate::terminal::paint::Colours;

const HINTS: [(&str, &str); 8] = [
    ("?", "keys"),
    ("q", "quit"),
    ("[ ]", "start"),
    ("space", "play"),
    ("w", "why"),
    ("o", "overview"),
    (r"./\|-", "edit"),
    ("s", "save"),
];

pub fn draw(
    frame: &mut Frame<'_>,
    session: &mut Session,
    colours: Colours,
) -> Result<(), OutOfMemory> {
    let Session { explorer, view, dialog, message, file, source, hides_answers } = session;
    let snapshot = explorer.snapshot()?;
    let (line, rest) = (Constraint::Length(1), Constraint::Fill(1));
    let [header, _column_numbers, floor, tile, status, footer] =
        Layout::vertical([line, line, rest, line, line, line]).areas(frame.area());
    let gutter = Constraint::Length(Ruler::gutter(snapshot.scene.size()) as u16 + 1);
    let [_row_numbers, floor] = Layout::horizontal([gutter, rest]).areas(floor);
    view.resize(floor, snapshot.cursor);

    let pen = Pen(colours);
    frame.render_widget(Block::new().style(pen.text()), frame.area());
    let name = file.as_deref().and_then(Path::file_name);
    let name = name.map_or_else(|| source.clone(), |name| printable(&name.to_string_lossy()));
    frame.render_widget(pen.header(snapshot, &name, *hides_answers), header);
    pen.floor(frame, view, snapshot);
    rulers(frame, view, snapshot);
    frame.render_widget(pen.tile(snapshot), tile);
    frame.render_widget(pen.status(snapshot), status);
    frame.render_widget(pen.footer(dialog.as_ref(), message.as_deref(), footer.width), footer);
    if *dialog == Some(Dialog::Help) {
        pen.help(frame);
    }
    Ok(())
}

/// The numbers go just outside the part of the grid that shows, so they never scroll away.
fn rulers(frame: &mut Frame<'_>, view: &View, snapshot: Snapshot<'_>) {
    let (area, tiles) = (view.covered(), snapshot.scene.size());
    let Some(first) = view.cell_at(area.as_position()) else { return };
    let ruler = Ruler { layout: view.layout(), tiles };
    let numbers = ruler.above(first.col..first.col + i32::from(area.width));
    frame.render_widget(numbers, Rect { y: area.y.saturating_sub(1), height: 1, ..area });
    let width = Ruler::gutter(tiles) as u16 + 1;
    for (line, row) in (first.row..).zip(area.rows()) {
        frame.render_widget(
            ruler.beside(line),
            Rect { x: row.x.saturating_sub(width), width, ..row },
        );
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

    fn header(self, snapshot: Snapshot<'_>, name: &str, hides_answers: bool) -> Line<'static> {
        let Snapshot { scene, rim, is_edited, .. } = snapshot;
        let shown =
            |count: usize| if hides_answers { "····".into() } else { count.to_string() };
        Line::from(vec![
            self.strong(format_args!(" {}", shown(scene.light.energized())), Colour::lava(0.8)),
            " energized from ".into(),
            self.strong(scene.light.start(), Colour::START),
            "   part 1 ".into(),
            self.strong(shown(rim.count(Beam::PART1)), Colour::LIT_OPTIC),
            "   part 2 ".into(),
            self.strong(shown(rim.most), Colour::BEST),
            format!("   {}{name}", if is_edited { "*" } else { "" }).into(),
        ])
    }

    fn floor(self, frame: &mut Frame<'_>, view: &View, snapshot: Snapshot<'_>) {
        let layout = view.layout();
        let cursor = layout.cell_of(snapshot.cursor);
        for position in view.covered().positions() {
            let Some(cell) = view.cell_at(position) else { continue };
            let glyph = layout.glyph(snapshot.scene, cell, self.0 != Colours::None);
            let mut symbol = glyph.symbol;
            let mut style = Style::new().fg(self.colour(glyph.ink)).bg(self.colour(glyph.paper));
            if cell == cursor {
                style = self.text().fg(self.colour(Colour::LIT_OPTIC)).reversed();
                if view.is_overview && layout.start_mark(snapshot.scene, cell).is_none() {
                    symbol = '+';
                }
            }
            frame.buffer_mut()[position].set_char(symbol).set_style(style);
        }
    }

    /// The tile under the cursor, and how the light gets there.
    fn tile(self, snapshot: Snapshot<'_>) -> Line<'static> {
        let tile = snapshot.scene.contraption.get(snapshot.cursor).unwrap_or_default();
        let mut line = Line::from(
            self.strong(format_args!(" {} {tile} ", snapshot.cursor), Colour::LIT_OPTIC),
        );
        let arrivals = snapshot.arrivals();
        if arrivals.is_empty() {
            line.push_span(" stays dark");
        }
        for (index, arrival) in arrivals.iter().enumerate() {
            let (before, after) =
                if index == 0 { (" lit going ", " at step") } else { (", ", " at") };
            line.push_span(before);
            line.push_span(self.strong(arrival.facing, Colour::lava(0.8)));
            line.push_span(format!("{after} {}", arrival.step));
        }
        line
    }

    fn status(self, snapshot: Snapshot<'_>) -> Line<'static> {
        const BAR: usize = 12;
        let Snapshot { scene, speed, is_playing, .. } = snapshot;
        let (step, duration) = (scene.light.step(), scene.light.duration());
        let done = step * BAR / duration.max(1);
        let focus = match scene.focus {
            Focus::All => "",
            Focus::Route(None) => "no route",
            Focus::Route(Some(_)) | Focus::OnlyRoute(_) => "route to the cursor",
        };
        Line::from(vec![
            if is_playing { " playing " } else { " paused  " }.into(),
            self.strong("━".repeat(done), Colour::lava(0.65)),
            self.strong("─".repeat(BAR - done), Colour::DARK_FLOOR),
            format!(" step {step}/{duration}  {speed}/s   {}   ", scene.size()).into(),
            self.strong(focus, Colour::lava(0.8)),
        ])
    }

    fn footer(self, dialog: Option<&Dialog>, message: Option<&str>, width: u16) -> Line<'static> {
        let (question, hints): (String, &[(&str, &str)]) = match (dialog, message) {
            (Some(Dialog::SaveAs(name)), _) => (
                format!("Save as: {}▏", ending(name, width)),
                &[("Enter", "save"), ("Esc", "cancel")],
            ),
            (Some(Dialog::Overwrite(path)), _) => {
                let name = ending(&path.to_string_lossy(), width);
                (format!("Overwrite {name} with the bare grid?"), &[("Ctrl-Y", "yes"), ("n", "no")])
            }
            (Some(Dialog::Quit), _) => (
                "Quit and lose the unsaved edits?".into(),
                &[("y", "yes"), ("n", "no"), ("s", "save")],
            ),
            (_, Some(message)) => (printable(message), &[]),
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
            .centered(Constraint::Length(62), Constraint::Length(HELP.len() as u16 + 2));
        frame.render_widget(Clear, area);
        frame.render_widget(Paragraph::new(lines.to_vec()).block(block).style(self.text()), area);
    }
}

/// As much of the end of a file's name as leaves room for the question round it.
fn ending(name: &str, width: u16) -> String {
    const QUESTION: usize = 53;
    const SHORTEST: usize = 12;
    let name = printable(name);
    let room = usize::from(width).saturating_sub(QUESTION).max(SHORTEST);
    let excess = name.chars().count().saturating_sub(room);
    if excess == 0 { name } else { format!("…{}", name.chars().skip(excess).collect::<String>()) }
}
