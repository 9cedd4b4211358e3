//! Any bytes give a safe error, or a grid that the engine and the plain trace agree on.

#![no_main]

use lavabeam::{Reading, Trace};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match lavabeam::read(bytes) {
        Ok(Reading { contraption, notes, .. }) => {
            let text = contraption.to_string();
            // Without a note, nothing but white space may have gone.
            if let (Ok(source), []) = (str::from_utf8(bytes), &notes[..]) {
                let blank = |c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}');
                assert!(source.split(blank).filter(|row| !row.is_empty()).eq(text.lines()));
            }
            // With one, tiles may have gone too, but none may have come or moved.
            let mut source = bytes.iter();
            assert!(text.lines().flat_map(str::bytes).all(|tile| source.any(|&byte| byte == tile)));
            let count = |entry| Trace::new(&contraption, entry).unwrap().energized();
            let most = contraption.entries().map(count).max();
            assert_eq!(lavabeam::solve(&text).ok().map(|answers| answers.part2), most);
        }
        Err(error) => {
            for line in error.to_string().split('\n') {
                assert!(line.chars().count() <= 120 && !line.contains(char::is_control));
            }
        }
    }
});
