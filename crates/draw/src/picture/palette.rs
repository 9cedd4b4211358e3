//! The 256 colours of every picture. Few colours keep PNG small and make GIF exact.

/// An index into the palette: two ramps, then the named colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(pub u8);

type Rgb = [u8; 3];

const LAVA_STEPS: u8 = 192;
const LAVA: [Rgb; 7] = [
    [18, 14, 20],
    [62, 16, 22],
    [128, 22, 20],
    [206, 48, 16],
    [252, 116, 18],
    [255, 192, 58],
    [255, 250, 214],
];

const RIM_STEPS: u8 = 32;
const RIM: [Rgb; 4] = [[32, 28, 54], [58, 44, 112], [98, 68, 172], [150, 112, 232]];

const NAMED: [Rgb; 7] = [
    [9, 7, 12],      // the margin
    [92, 104, 134],  // a dark optic
    [214, 236, 255], // a lit optic
    [64, 240, 224],  // the start and the target
    [52, 44, 58],    // dark floor
    [156, 150, 170], // text
    [255, 150, 255], // the best entry
];

impl Colour {
    pub const FLOOR: Self = Self(0);
    /// Light that is not in focus. It is colder than any that is.
    pub const DIM: Self = Self(LAVA_STEPS / 4 - 1);
    pub const MARGIN: Self = Self(LAVA_STEPS + RIM_STEPS);
    pub const DARK_OPTIC: Self = Self(Self::MARGIN.0 + 1);
    pub const LIT_OPTIC: Self = Self(Self::MARGIN.0 + 2);
    pub const START: Self = Self(Self::MARGIN.0 + 3);
    pub const DARK_FLOOR: Self = Self(Self::MARGIN.0 + 4);
    pub const TEXT: Self = Self(Self::MARGIN.0 + 5);
    pub const BEST: Self = Self(Self::MARGIN.0 + 6);
    /// In a frame of an animation: as in the frame before.
    pub const UNCHANGED: Self = Self(255);

    /// From the cold floor at 0 to white heat at 1.
    pub fn lava(heat: f32) -> Self {
        Self(step(heat, LAVA_STEPS))
    }

    /// From an entry with no tiles at 0 to nearly the best at 1.
    pub fn rim(level: f32) -> Self {
        Self(LAVA_STEPS + step(level, RIM_STEPS))
    }

    /// How far up its ramp this colour is, from 0 to 1.
    pub fn level(self) -> f32 {
        match self.0.checked_sub(LAVA_STEPS) {
            None => f32::from(self.0) / f32::from(LAVA_STEPS - 1),
            Some(step @ ..RIM_STEPS) => f32::from(step) / f32::from(RIM_STEPS - 1),
            Some(_) => f32::from(self == Self::BEST),
        }
    }

    pub fn rgb(self) -> Rgb {
        match self.0.checked_sub(Self::MARGIN.0) {
            Some(named) => NAMED.get(usize::from(named)).copied().unwrap_or_default(),
            None => blend(if self.0 < LAVA_STEPS { &LAVA } else { &RIM }, self.level()),
        }
    }
}

/// Red, green and blue for each index.
pub fn table() -> Vec<u8> {
    (0..=u8::MAX).flat_map(|index| Colour(index).rgb()).collect()
}

fn step(level: f32, steps: u8) -> u8 {
    // Adding a half rounds as well as `round`, which is a slow call on some processors.
    (level.clamp(0.0, 1.0) * f32::from(steps - 1) + 0.5) as u8
}

fn blend(stops: &[Rgb], level: f32) -> Rgb {
    let position = level * (stops.len() - 1) as f32;
    let index = (position as usize).min(stops.len() - 2);
    std::array::from_fn(|channel| {
        let (from, to) = (f32::from(stops[index][channel]), f32::from(stops[index + 1][channel]));
        (from + (to - from) * (position - index as f32)).round() as u8
    })
}
