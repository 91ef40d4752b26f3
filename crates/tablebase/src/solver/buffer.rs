//! Large blocks of memory.

use std::alloc::{Layout, handle_alloc_error};
use std::ops::{Deref, DerefMut};

use memmap2::MmapMut;

use super::kernel::Vector;

const HUGE_PAGE: usize = 2 << 20;

/// Zeroed vectors on whole cache lines, and on huge pages where the system has them.
pub(super) struct Buffer {
    memory: MmapMut,
    bytes: usize,
}

impl Buffer {
    pub fn zeroed(vectors: usize) -> Buffer {
        let layout = Layout::array::<Vector>(vectors).expect("a table fits the address space");
        let bytes = layout.size();
        // Only a mapping of whole huge pages is sure to be aligned to them.
        let mapped = if bytes > HUGE_PAGE / 4 {
            bytes.next_multiple_of(HUGE_PAGE)
        } else {
            bytes
        };
        let memory = MmapMut::map_anon(mapped).unwrap_or_else(|_| handle_alloc_error(layout));
        // Refused advice costs only speed.
        #[cfg(target_os = "linux")]
        let _ = memory.advise(memmap2::Advice::HugePage);
        Buffer { memory, bytes }
    }
}

impl Deref for Buffer {
    type Target = [Vector];

    fn deref(&self) -> &[Vector] {
        bytemuck::cast_slice(&self.memory[..self.bytes])
    }
}

impl DerefMut for Buffer {
    fn deref_mut(&mut self) -> &mut [Vector] {
        bytemuck::cast_slice_mut(&mut self.memory[..self.bytes])
    }
}
