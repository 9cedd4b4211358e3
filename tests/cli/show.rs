use std::fs;
use std::io::Cursor;

use crate::{GRID, command, lavabeam, stdout};

fn picture(name: &str, grid: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    command(&format!("show -o {name}")).current_dir(folder.path()).stdin(grid).assert().success();
    fs::read(folder.path().join(name)).unwrap()
}

fn png(grid: &str) -> (u32, u32, Vec<u8>) {
    let mut reader = png::Decoder::new(Cursor::new(picture("a.png", grid))).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut pixels).unwrap();
    (info.width, info.height, pixels)
}

#[test]
fn beams_bend_at_mirrors_and_the_start_is_marked() {
    let expected = r"
► ┓ · │ | ·
  │ - │ / ·
  ┗───┛ · ·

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
fn colour_follows_the_option() {
    assert!(stdout(&lavabeam("show --color always", GRID)).contains('\x1b'));
}

#[test]
fn the_animation_ends_on_the_full_picture() {
    let bytes = picture("a.gif", GRID);
    let mut decoder = gif::Decoder::new(&bytes[..]).unwrap();
    let (mut frames, mut shown) = (0, png(GRID).2.iter().map(|_| 0).collect::<Vec<u8>>());
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (old, &new) in shown.iter_mut().zip(frame.buffer.iter()) {
            *old = if Some(new) == frame.transparent { *old } else { new };
        }
        frames += 1;
    }
    assert!(frames > 3 && shown == png(GRID).2);
}

#[test]
fn a_long_thin_grid_gives_a_bounded_picture() {
    let (width, height, _) = png(&".".repeat(100_000));
    assert!(width <= 2108 && height < 100);
}

#[test]
fn svg_merges_runs_and_refuses_a_huge_grid() {
    let svg = String::from_utf8(picture("a.SVG", &".".repeat(24))).unwrap();
    assert!(svg.contains("<title>24 of 24 tiles") && svg.contains("M0 5l20 0"));
    lavabeam("show -o a.svg", &".".repeat(250_001)).code(2).stderr_eq("error: [..].png[..]\n");
}

#[test]
fn a_refusal_leaves_the_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    for (name, args) in [("a.jpg", ""), ("a.png", "--from 9,9,up")] {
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
}

#[test]
fn the_explorer_refuses_without_a_terminal() {
    lavabeam("explore -", GRID).code(2).stderr_eq("error: the explorer needs a terminal[..]\n");
}
