//! Short text that a person gives to a tournament or to a player in one.

use icu_normalizer::ComposingNormalizer;
use icu_properties::CodePointSetData;
use icu_properties::props::{BidiControl, DefaultIgnorableCodePoint};

const MAX_LENGTH: usize = 100;

/// Any visible text on one line. Nobody owns it, so it is freer than an account's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LabelError {
    #[error("A name needs something that can be seen.")]
    Blank,
    #[error("A name may have at most {MAX_LENGTH} characters.")]
    TooLong,
    #[error("A name cannot hold the control character U+{:04X}.", u32::from(*.0))]
    Control(char),
}

impl Label {
    /// Any run of white space becomes one space. The marks of direction that come along with
    /// pasted text are dropped, or they would reorder what stands beside the name.
    pub fn new(typed: &str) -> Result<Self, LabelError> {
        let reorders = CodePointSetData::new::<BidiControl>();
        let plain = typed.replace(|c| c == '\u{feff}' || reorders.contains(c), "");
        let words: Vec<_> = plain.split_whitespace().collect();
        let text = (ComposingNormalizer::new_nfc().normalize(&words.join(" "))).into_owned();
        match text.chars().find(|c| c.is_control()) {
            Some(control) => Err(LabelError::Control(control)),
            None if visible(&text).trim().is_empty() => Err(LabelError::Blank),
            None if text.chars().count() > MAX_LENGTH => Err(LabelError::TooLong),
            None => Ok(Self(text)),
        }
    }

    pub fn into_string(self) -> String {
        self.0
    }

    /// With a number after it if a reader would take it for one of the `others`: `Anna (2)`.
    pub fn apart_from<'a>(self, others: impl Iterator<Item = &'a str>) -> String {
        let key = |text: &str| visible(text).to_lowercase();
        let taken: std::collections::HashSet<_> = others.map(key).collect();
        let (mut name, mut number) = (self.0.clone(), 1);
        while taken.contains(&key(&name)) {
            number += 1;
            name = format!("{} ({number})", self.0);
        }
        name
    }
}

fn visible(text: &str) -> String {
    let invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    text.replace(|c| invisible.contains(c), "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_visible_text_stays_as_it_reads() {
        for name in [
            "X",
            "O'Brien, \"Pat\"",
            "=1+1",
            "<b>",
            "علی\u{200c}رضا",
            "👩\u{200d}🏫",
        ] {
            assert_eq!(Label::new(name).unwrap().0, name);
        }
        let pasted = Label::new("\u{feff}\u{202e} Zoe\u{308}\u{a0}\tB\r\n");
        assert_eq!(pasted.unwrap().0, "Zoë B");
        assert_eq!(Label::new(" \u{200b} \u{3164}"), Err(LabelError::Blank));
        assert_eq!(Label::new("a\0"), Err(LabelError::Control('\0')));
        assert_eq!(Label::new(&"ü".repeat(101)), Err(LabelError::TooLong));
    }

    #[test]
    fn namesakes_are_numbered() {
        let third = Label::new("an\u{200b}na").unwrap();
        assert_eq!(
            third.apart_from(["Anna", "Anna (2)"].into_iter()),
            "an\u{200b}na (3)"
        );
    }
}
