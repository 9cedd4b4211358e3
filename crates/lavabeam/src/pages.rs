//! A large list in huge pages. The system hands out fresh memory a page at a time, and with pages of
//! 4 KiB that takes as long as the sweep which fills them. Linux gives pages of 2 MiB on request.

use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};

use bytemuck::Pod;
#[cfg(target_os = "linux")]
use memmap2::{Advice, MmapMut};

use crate::memory::{OutOfMemory, Result};

/// A list of a fixed length. On Linux, one of 1 MiB or more is in huge pages, but not its copy.
pub enum Pages<T: Pod> {
    Plain(Vec<T>),
    #[cfg(target_os = "linux")]
    Huge {
        map: MmapMut,
        bytes: usize,
    },
}

impl<T: Pod> Pages<T> {
    pub fn zeroed(len: usize) -> Result<Self> {
        #[cfg(target_os = "linux")]
        {
            const HUGE_PAGE: usize = 2 << 20;
            let bytes = len.saturating_mul(size_of::<T>());
            if bytes >= HUGE_PAGE / 2 {
                // Linux starts a map on a huge page only if it is a whole number of them.
                let whole = bytes.checked_next_multiple_of(HUGE_PAGE).ok_or(OutOfMemory)?;
                let map = MmapMut::map_anon(whole).map_err(|_| OutOfMemory)?;
                // Where the advice is refused, the map has ordinary pages.
                _ = map.advise(Advice::HugePage);
                return Ok(Self::Huge { map, bytes });
            }
        }
        bytemuck::allocation::try_zeroed_vec(len).map(Self::Plain).map_err(|()| OutOfMemory)
    }

    /// One item, whose `index` must be below the length: past that, huge pages may give zeros. Going
    /// by way of the whole slice would make a plain trace a third slower.
    #[inline]
    pub fn at(&self, index: usize) -> T {
        match self {
            Self::Plain(list) => list[index],
            #[cfg(target_os = "linux")]
            Self::Huge { map, .. } => {
                bytemuck::pod_read_unaligned(&map[index * size_of::<T>()..][..size_of::<T>()])
            }
        }
    }
}

impl<T: Pod> Clone for Pages<T> {
    fn clone(&self) -> Self {
        Self::Plain(self.to_vec())
    }
}

impl<T: Pod + PartialEq> PartialEq for Pages<T> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<T: Pod + Eq> Eq for Pages<T> {}

impl<T: Pod + Hash> Hash for Pages<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}

impl<T: Pod> Deref for Pages<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        match self {
            Self::Plain(list) => list,
            #[cfg(target_os = "linux")]
            Self::Huge { map, bytes } => bytemuck::cast_slice(&map[..*bytes]),
        }
    }
}

impl<T: Pod> DerefMut for Pages<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        match self {
            Self::Plain(list) => list,
            #[cfg(target_os = "linux")]
            Self::Huge { map, bytes } => bytemuck::cast_slice_mut(&mut map[..*bytes]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_of_any_length_starts_as_zeros_and_equals_its_copy() {
        for len in [0, 5, 100_000, 1_000_001] {
            let mut list = Pages::<[u32; 3]>::zeroed(len).unwrap();
            assert!(*list == vec![[0; 3]; len]);
            let blank = list.clone();
            list.iter_mut().zip(0..).for_each(|(item, index)| *item = [1, 2, index]);
            assert!((0..len).all(|index| list.at(index) == [1, 2, index as u32]));
            assert!(list.clone() == list && (list == blank) == (len == 0));
        }
    }

    #[test]
    fn a_list_that_no_machine_holds_is_refused() {
        for len in [usize::MAX, isize::MAX as usize / 8] {
            assert!(Pages::<u64>::zeroed(len).is_err());
        }
    }
}
