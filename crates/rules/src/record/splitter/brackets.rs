//! Comments and variations, from the sign that opens one to the sign that closes it.

use super::{GameSplitter, Stage};
use crate::record::{Error, ErrorKind, MAX_NESTING, free_text, token};

impl GameSplitter {
    pub(super) fn read_sign<'a>(&mut self, sign: char, rest: &'a str) -> &'a str {
        match sign {
            '{' => self.open.comment = Some(self.line()),
            // A typed list may have semicolons between its moves.
            ';' if !self.open.tagged
                && self.open.stage != Stage::Head
                && free_text::follows_semicolon(rest) => {}
            ';' => {
                self.add_comment(self.line(), rest);
                return "";
            }
            '(' if let Some((result, after)) = token::result_in_brackets(rest) => {
                self.read_move_text(result);
                return after;
            }
            '(' => {
                (self.open.depth, self.open.variation) = (1, self.line());
                self.open.builder.open_variation();
            }
            _ => self.fail(self.line(), ErrorKind::Unmatched(sign)),
        }
        rest
    }

    pub(super) fn read_comment<'a>(&mut self, began: u64, text: &'a str) -> &'a str {
        let closed = text.split_once('}');
        let (comment, rest) = closed.unwrap_or((text, ""));
        self.open.comment = closed.is_none().then_some(began);
        self.gap = false;
        if self.open.depth == 0 {
            self.add_comment(began, comment);
        } else {
            self.open.builder.variation_text(&["{", comment, "}"]);
        }
        rest
    }

    pub(super) fn collect_variation<'a>(&mut self, text: &'a str) -> &'a str {
        self.gap = false;
        let at = text.find(['(', ')', '{', ';']).unwrap_or(text.len());
        let (moves, sign) = (&text[..at], text.get(at..=at).unwrap_or_default());
        self.open.builder.variation_text(&[moves]);
        match sign {
            "(" => self.open.depth += 1,
            ")" => self.open.depth -= 1,
            "{" => self.open.comment = Some(self.line()),
            ";" => {
                let comment = text[at + 1..].replace('}', ")");
                self.open.builder.variation_text(&["{", &comment, "}"]);
                return "";
            }
            _ => return "",
        }
        if sign != "{" {
            self.open.builder.variation_text(&[sign]);
        }
        if self.open.depth > MAX_NESTING {
            self.fail(self.line(), ErrorKind::TooDeep);
        }
        &text[at + 1..]
    }

    fn add_comment(&mut self, line: u64, text: &str) {
        self.attempt(|builder, _| {
            builder
                .comment(text)
                .map_err(|error| Error::new(line, error))
        });
    }
}
