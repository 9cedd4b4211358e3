//! Random contraptions that a seed fixes for good.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::contraption::{Contraption, SizeError};
use crate::grid::{Point, Size};
use crate::memory::OutOfMemory;
use crate::tile::Tile;

/// A contraption in which each tile is an optic with probability `density`, all four being equally
/// likely. As in real inputs, which are 110 × 110 with a density of 0.1, the first tile is `\`,
/// unless the density is 0.
///
/// The same arguments give the same tiles on every platform and in every release.
///
/// ```
/// use lavabeam::grid::Size;
///
/// let contraption = lavabeam::generate(Size::new(2, 8), 0.5, 7)?;
/// assert!(contraption.to_string().starts_with('\\'));
/// # Ok::<(), lavabeam::GenerateError>(())
/// ```
///
/// # Errors
/// If `size` holds no tiles or too many, `density` is not from 0 to 1, or memory runs out.
pub fn generate(size: Size, density: f64, seed: u64) -> Result<Contraption, GenerateError> {
    if !(0.0..=1.0).contains(&density) {
        return Err(GenerateError::Density(density));
    }
    // Scaling by a power of two is exact, so no platform rounds it differently.
    let threshold = (density * 4_294_967_296.0) as u64;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    SizeError::check(size)?;
    Ok(Contraption::empty(size)?.filled_with(|point| {
        let bits = random.next_u64();
        if point == Point::ORIGIN && density > 0.0 {
            Tile::BackMirror
        } else if bits >> 32 < threshold {
            Tile::OPTICS[bits as usize % 4]
        } else {
            Tile::Empty
        }
    }))
}

/// Why [`generate`] can't make a contraption.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The size is out of range.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The density is out of range.
    #[error("the density is a share of the tiles, from 0 to 1, so it can't be {0}")]
    Density(f64),
    /// There is no room for the tiles.
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
}
