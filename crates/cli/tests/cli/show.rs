use std::collections::HashSet;
use std::fs;
use std::io::Cursor;

use lavabeam_draw::picture::palette::Colour;
use snapbox::cmd::Command;

use crate::{GRID, command, lavabeam, stdout};

fn picture(name: &str, args: &str, grid: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    command(&format!("show -o {name} {args}"))
        .current_dir(folder.path())
        .stdin(grid)
        .assert()
        .success();
    fs::read(folder.path().join(name)).unwrap()
}

fn png(args: &str, grid: &str) -> (u32, u32, Vec<u8>) {
    let mut reader =
        png::Decoder::new(Cursor::new(picture("a.png", args, grid))).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut pixels).unwrap();
    (info.width, info.height, pixels)
}

fn count(colour: Colour, pixels: &[u8]) -> usize {
    pixels.iter().map(|&pixel| usize::from(pixel == colour.0)).sum()
}

#[test]
fn beams_bend_at_mirrors_and_the_start_is_marked() {
    let expected = r"    0 1 2 3 4

0 ► ┓ · │ | ·
1   │ - │ / ·
2   ┗───┛ · ·

7 of 15 tiles energized from 0,0,right
";
    assert_eq!(stdout(&lavabeam("show", GRID).success()), expected);
}

#[test]
fn piped_the_energized_map_is_bare() {
    assert_eq!(
        stdout(&lavabeam("show --style energized --color always", "\\.\n-|\n..")),
        "##\n##\n.#\n"
    );
}

#[test]
fn piped_the_arrows_are_the_diagram_of_the_puzzle() {
    let drawn = lavabeam("show --style arrows --color always", ".|.\\.\n...-.\n.\\./.").success();
    assert_eq!(stdout(&drawn), ">|.\\.\n<2<->\n.\\>/.\n");
}

#[test]
fn best_starts_at_the_entry_of_part_2() {
    for args in ["show --best", "show --best --color always"] {
        assert!(stdout(&lavabeam(args, GRID)).ends_with("8 of 15 tiles energized from 0,0,down\n"));
    }
    lavabeam("show --best --from 0,0,up", GRID).code(2);
}

/// From 1,0 light comes to 2,3 by the lower way at step 5, and by the upper way at step 9.
const TWO_WAYS: &str = "./..\\\n.|...\n.\\../\n";

#[test]
fn a_route_is_the_shortest_and_nothing_else_is_drawn() {
    let route = |style| {
        stdout(&lavabeam(&format!("show --from 1,0,right --to 2,3 --style {style}"), TWO_WAYS))
    };
    assert_eq!(route("energized"), ".....\n##...\n.###.\n");
    assert_eq!(route("arrows"), "./..\\\n>|...\n.\\>>/\n");
    let expected = r"    0 1 2 3 4

0   · / · · \
1 ► ──┨ · · ·
2   · ┗───►─/

light from 1,0,right reaches 2,3 at step 5, facing right
";
    assert_eq!(route("beams"), expected);
}

#[test]
fn a_dark_target_is_marked_among_all_the_light() {
    let expected = r"    0 1 2 3 4

0 ► ┓ × │ | ·
1   │ - │ / ·
2   ┗───┛ · ·

light from 0,0,right never reaches 0,1
";
    let drawn = lavabeam("show --to 0,1", GRID)
        .code(2)
        .stderr_eq("error: 0,1 stays dark: no light from 0,0,right reaches it\n");
    assert_eq!(stdout(&drawn), expected);

    let folder = tempfile::tempdir().unwrap();
    command("show --to 0,1 -o a.svg").current_dir(folder.path()).stdin(GRID).assert().code(2);
    let svg = fs::read_to_string(folder.path().join("a.svg")).unwrap();
    assert!(svg.contains(r#"<circle cx="15" cy="5""#), "{svg}");
}

#[test]
fn a_target_can_be_seen_on_a_real_input_and_is_in_the_legend() {
    let grid = format!("{}\n", ".".repeat(110)).repeat(110);
    let marked = |args| {
        let (width, height, pixels) = png(&format!("--from 50,0,right {args}"), &grid);
        let (floor, legend) = pixels.split_at((width * (height - 56)) as usize);
        [floor, legend].map(|part| count(Colour::START, part))
    };
    let (without, with) = (marked(""), marked("--to 50,70"));
    // A whole tile has 121 pixels.
    assert!(with[0] > without[0] + 300 && with[1] > without[1], "{with:?} {without:?}");
}

#[test]
fn the_start_never_hides_the_best_entry() {
    let pink = |args| count(Colour::BEST, &png(args, GRID).2);
    assert_eq!(pink("--best"), pink("--from 1,2,up"));

    let coloured = command("show --best --color always").env("COLORTERM", "truecolor").stdin(GRID);
    let drawn = stdout(&coloured.assert().success());
    assert!(drawn.contains("\x1b[38;2;255;150;255m\x1b[48;2;9;7;12m▼"), "{drawn}");
}

#[test]
fn hidden_answers_are_in_no_caption() {
    let drawn = stdout(&lavabeam("show --best --hide-answers", GRID).success());
    assert!(drawn.ends_with("\n\nthe light from 0,0,down\n"), "{drawn}");
    let svg = String::from_utf8(picture("a.svg", "--hide-answers", GRID)).unwrap();
    assert!(svg.contains("<title>the light from 0,0,right</title>"));

    // The counts are 3 and 1, and yet the legends are the same.
    let legend = |grid| {
        let (width, _, pixels) = png("--hide-answers", grid);
        pixels[pixels.len() - 28 * width as usize..].to_vec()
    };
    assert!(legend("...") == legend("|.."));
}

#[test]
fn an_outside_target_is_refused() {
    let refused = |args| lavabeam(args, GRID).code(2).stdout_eq("");
    refused("show --to -1,2").stderr_eq("error: -1,2 is outside the 3 × 5 grid[..]\n");
    refused("show --to 1").stderr_eq("error: invalid value '1' for '--to <ROW,COL>': [..]\n...");
}

#[test]
fn every_format_draws_a_route_in_every_style() {
    let mut pictures = HashSet::new();
    for name in ["a.svg", "a.png", "a.gif"] {
        for style in ["beams", "arrows", "energized"] {
            for to in ["", "--to 2,1"] {
                let args = format!("--style {style} {to}");
                assert!(pictures.insert(picture(name, &args, GRID)), "{name} ignores {args}");
            }
        }
    }
}

#[test]
fn colour_follows_the_option_and_the_terminal() {
    const INDEXED: &str = "\x1b[38;5;";
    const FULL: &str = "\x1b[38;2;";
    for (option, variable, value, expected) in [
        ("auto", "COLORTERM", "truecolor", None),
        ("auto", "CLICOLOR_FORCE", "1", Some(INDEXED)),
        ("never", "CLICOLOR_FORCE", "1", None),
        ("always", "NO_COLOR", "1", Some(INDEXED)),
        ("always", "COLORTERM", "truecolor", Some(FULL)),
        ("always", "WT_SESSION", "1", Some(FULL)),
    ] {
        let plain = command(&format!("show --color {option}")).stdin(GRID);
        let plain = ["NO_COLOR", "COLORTERM", "WT_SESSION"].iter().fold(plain, Command::env_remove);
        let drawn = stdout(&plain.env(variable, value).assert().success());
        let found = [INDEXED, FULL, "\x1b"].into_iter().find(|escape| drawn.contains(escape));
        assert_eq!(found, expected, "--color {option} with {variable}");
    }
}

#[test]
fn the_animation_starts_and_ends_on_the_still_picture() {
    for (args, steps) in [("", 7), ("--to 2,1", 4)] {
        let (bytes, (_, _, still)) = (picture("a.gif", args, GRID), png(args, GRID));
        let mut decoder = gif::Decoder::new(&bytes[..]).unwrap();
        let (mut frames, mut shown) = (0, vec![0; still.len()]);
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            for (old, &new) in shown.iter_mut().zip(frame.buffer.iter()) {
                *old = if Some(new) == frame.transparent { *old } else { new };
            }
            frames += 1;
            assert_eq!(shown == still, frames == 1 || frames == steps + 1, "{args}: {frames}");
        }
        assert_eq!(frames, steps + 1);
    }
}

#[test]
fn a_picture_marks_the_best_entry_and_has_a_legend() {
    let (width, _, pixels) = png("", GRID);
    let rows_with = |colour: Colour| {
        let rows = pixels.chunks(width as usize).enumerate();
        rows.filter(|(_, row)| row.contains(&colour.0)).map(|(at, _)| at).collect::<Vec<_>>()
    };
    let (best, text) = (rows_with(Colour::BEST), rows_with(Colour::TEXT));
    // The best entry is on the top, and its colour comes again in the legend.
    assert!(best[0] < 30 && best.contains(&text[0]), "{best:?} {text:?}");
}

#[test]
fn a_long_thin_grid_gives_a_bounded_picture() {
    let (width, height, _) = png("", &".".repeat(100_000));
    assert!(width <= 2108 && height < 130);
}

#[test]
fn svg_merges_runs_and_refuses_a_huge_grid() {
    let svg = String::from_utf8(picture("a.SVG", "", &".".repeat(24))).unwrap();
    assert!(svg.contains("<title>24 of 24 tiles") && svg.contains("M0 5l20 0"));
    lavabeam("show -o a.svg", &".".repeat(250_001)).code(2).stderr_eq("error: [..].png[..]\n");
}

#[test]
fn a_refusal_leaves_the_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    for (name, args) in [("a.jpg", ""), ("a.png", "--from 9,9,up"), ("a.gif", "--to 9,9")] {
        fs::write(folder.path().join(name), "mine").unwrap();
        command(&format!("show -o {name} {args}"))
            .current_dir(folder.path())
            .stdin(GRID)
            .assert()
            .code(2);
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), "mine");
    }
    lavabeam("show -o no/such/folder.png", GRID)
        .code(2)
        .stderr_eq("error: can't write no/such/folder.png: [..]\n");

    // A limit on the size of files fails a write half-way, as a full disk does.
    #[cfg(unix)]
    for (name, other_name) in [("a.png", None), ("a.gif", Some("link.gif"))] {
        let path = folder.path().join(name);
        if let Some(other_name) = other_name {
            fs::hard_link(&path, folder.path().join(other_name)).unwrap();
        }
        let files = || fs::read_dir(folder.path()).unwrap().count();
        let files_before = files();
        crate::save::shell(
            &format!("trap '' XFSZ; ulimit -f 1; lavabeam show -o {name}"),
            folder.path(),
        )
        .code(2)
        .stderr_eq(format!("error: can't write {name}: file too large\n"));
        assert_eq!((fs::read(&path).unwrap(), files()), (b"mine".into(), files_before));
    }
}

#[test]
fn the_explorer_refuses_without_a_terminal() {
    lavabeam("explore -", GRID).code(2).stderr_eq("error: the explorer needs a terminal[..]\n");
}
