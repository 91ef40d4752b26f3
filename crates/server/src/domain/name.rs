//! Players' names: any script, one spelling each, nothing invisible.

use icu_casemap::CaseMapper;
use icu_normalizer::ComposingNormalizer;
use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory};
use icu_properties::{CodePointMapData, CodePointSetData};

const MIN_LENGTH: usize = 2;
const MAX_LENGTH: usize = 32;
/// Enough for Tibetan and Burmese, and too few to spill over other rows of a table.
const MAX_MARKS_PER_LETTER: usize = 5;

/// A name that an account may have, in Unicode's compatibility form (NFKC).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("A name needs at least {MIN_LENGTH} characters.")]
    TooShort,
    #[error("A name may have at most {MAX_LENGTH} characters.")]
    TooLong,
    #[error("A name may hold only letters, digits, _ and -, and not {:?} (U+{:04X}).", .0, u32::from(*.0))]
    Character(char),
}

/// Why a good name is not to be had.
#[derive(Debug, thiserror::Error)]
pub enum NameConflict {
    #[error("That name is taken.")]
    Taken,
    #[error("That name looks the same as one that is taken.")]
    Lookalike,
}

impl Name {
    /// Space around the name is dropped: phones add it after a word.
    pub fn new(typed: &str) -> Result<Self, NameError> {
        let name = normalize(typed.trim());
        if let Some(character) = first_invalid_character(&name) {
            return Err(NameError::Character(character));
        }
        match name.chars().count() {
            ..MIN_LENGTH => Err(NameError::TooShort),
            MIN_LENGTH..=MAX_LENGTH => Ok(Self(name)),
            _ => Err(NameError::TooLong),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn key(&self) -> NameKey {
        NameKey::new(&self.0)
    }

    /// Whether this could pass for the `other` name, as a Cyrillic "Аnn" could for "Ann".
    ///
    /// Two names in ASCII never do: Unicode also confuses I with l and m with rn, which would take
    /// "Ian" from everyone once there is a "Lan".
    pub fn looks_like(&self, other: &str) -> bool {
        !(self.0.is_ascii() && other.is_ascii()) && skeleton(&self.0) == skeleton(other)
    }
}

/// What a guest is called: words of the characters that accounts' names have. Nobody owns it.
pub fn guest_name(typed: &str) -> Result<Option<String>, NameError> {
    let typed = normalize(typed);
    let words: Vec<_> = typed.split_whitespace().collect();
    if let Some(character) = words.iter().find_map(|word| first_invalid_character(word)) {
        return Err(NameError::Character(character));
    }
    let name = words.join(" ");
    match name.chars().count() {
        0 => Ok(None),
        1..=MAX_LENGTH => Ok(Some(name)),
        _ => Err(NameError::TooLong),
    }
}

/// What all spellings of one name have in common.
///
/// Any text has a key, so an account can still be found if the rules for new names tighten.
#[derive(Debug, PartialEq, Eq)]
pub struct NameKey(String);

impl NameKey {
    pub fn new(typed: &str) -> Self {
        let folded = normalize(&CaseMapper::new().fold_string(&normalize(typed.trim())));
        // Turkish pairs I with ı and İ with i, which the folding for all languages does not.
        let folded = normalize(&folded.replace("i\u{307}", "i").replace('ı', "i"));
        // PostgreSQL's text cannot hold a zero, and no name holds either character.
        Self(folded.replace('\0', "\u{fffd}"))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// What names that look alike have in common (Unicode's UTS 39). It is stored, so a change takes a
/// migration.
pub fn skeleton(name: &str) -> String {
    // Capitals have look-alikes that their small letters lack, such as В, and the other way round.
    let shapes: String = unicode_security::skeleton(name).collect();
    unicode_security::skeleton(NameKey::new(&shapes).as_str()).collect()
}

pub fn normalize(text: &str) -> String {
    ComposingNormalizer::new_nfkc().normalize(text).into_owned()
}

fn first_invalid_character(name: &str) -> Option<char> {
    use GeneralCategory::*;
    let categories = CodePointMapData::<GeneralCategory>::new();
    // Some letters and marks draw nothing, such as the Hangul filler.
    let invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let mut marks_allowed = 0;
    for character in name.chars() {
        marks_allowed = match categories.get(character) {
            _ if invisible.contains(character) => return Some(character),
            UppercaseLetter | LowercaseLetter | TitlecaseLetter | ModifierLetter | OtherLetter => {
                MAX_MARKS_PER_LETTER
            }
            NonspacingMark | SpacingMark if marks_allowed > 0 => marks_allowed - 1,
            DecimalNumber | LetterNumber => 0,
            _ if matches!(character, '_' | '-') => 0,
            _ => return Some(character),
        };
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_script_will_do() {
        for name in [
            "Ann_9-b",
            "Мельник",
            "山田",
            "नमस्ते",
            "طاحونة",
            "น้ําตาล",
            "김민수",
            "佐々木",
        ] {
            assert_eq!(Name::new(name).unwrap().as_str(), name);
        }
    }

    #[test]
    fn spellings_of_one_name_share_a_key() {
        for (one, other) in [
            ("Mühle", "MU\u{308}HLE"),
            ("Straße", "STRASSE"),
            ("οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
            ("İpek_ışık", "ipek_IŞIK"),
            ("ann", "Ａｎｎ"),
            ("ann", " Ann\u{a0}"),
        ] {
            assert_eq!(
                Name::new(one).unwrap().key(),
                Name::new(other).unwrap().key()
            );
        }
        assert_ne!(NameKey::new("Mühle"), NameKey::new("Muhle"));
    }

    #[test]
    fn letters_of_other_scripts_can_pass_for_a_name() {
        let looks_like = |one, other| Name::new(one).unwrap().looks_like(other);
        for (one, other) in [
            ("\u{410}nn", "Ann"),
            ("\u{410}nn", "ann"),
            ("\u{412}\u{41e}\u{412}", "BOB"),
            ("\u{406}an", "Ian"),
            ("\u{41c}ax", "max"),
            ("Z\u{3bf}ë", "Zoë"),
            ("\u{30ab}士", "\u{529b}士"),
        ] {
            assert!(looks_like(one, other) && looks_like(other, one), "{other}");
        }
        for (one, other) in [
            ("Ian", "Lan"),
            ("amie", "arnie"),
            ("Mühle", "Muhle"),
            ("Анна", "Anna"),
        ] {
            assert!(!looks_like(one, other), "{other}");
        }
    }

    #[test]
    fn stored_skeletons_keep_their_meaning() {
        assert_eq!(skeleton("\u{41c}ühle_10"), "rnu\u{308}hle_lo");
    }

    #[test]
    fn every_letter_shares_a_key_with_its_other_case() {
        for letter in ('\0'..=char::MAX).filter(|c| c.is_lowercase() || c.is_uppercase()) {
            let name = normalize(&format!("x{letter}x"));
            assert_eq!(NameKey::new(&name), NameKey::new(&name.to_uppercase()));
            assert_eq!(NameKey::new(&name), NameKey::new(&name.to_lowercase()));
        }
    }

    #[test]
    fn markup_and_invisible_characters_are_refused() {
        for character in "<'= \0\n\u{ad}\u{34f}\u{115f}\u{200b}\u{200d}\u{202e}\u{fe0f}🙂".chars()
        {
            let name = format!("a{character}b");
            assert_eq!(Name::new(&name), Err(NameError::Character(character)));
        }
        assert!(Name::new("a\u{3164}b").is_err());
    }

    #[test]
    fn a_mark_needs_a_letter_with_room() {
        let unfit = Err(NameError::Character('\u{301}'));
        assert_eq!(Name::new("\u{301}ab"), unfit);
        assert_eq!(Name::new(&format!("x{}", "\u{301}".repeat(6))), unfit);
    }

    #[test]
    fn length_counts_characters() {
        assert_eq!(Name::new(" ü "), Err(NameError::TooShort));
        assert!(Name::new(&"ü".repeat(32)).is_ok());
        assert_eq!(Name::new(&"ü".repeat(33)), Err(NameError::TooLong));
    }
}
