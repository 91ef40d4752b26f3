//! Taking bytes from the front of a slice.

/// Each method gives `None` if too few bytes are left.
pub struct Reader<'a>(pub &'a [u8]);

impl<'a> Reader<'a> {
    pub(crate) fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    pub(crate) fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    pub(crate) fn signed<const N: usize>(&mut self) -> Option<[i8; N]> {
        Some(self.bytes(N)?.first_chunk()?.map(u8::cast_signed))
    }
}
