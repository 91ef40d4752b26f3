//! The moves of a record that lie off its main line.

use std::collections::BTreeMap;

use super::token::{self, Notation, Token};
use super::{EditError, MAX_NESTING, VariantRecord};
use crate::{Morris, VariantMove, VariantPosition};

/// A move in a variation.
///
/// A record's moves make a tree of numbered nodes. Node 0 is the start, the next ones follow the
/// moves of the main line, and the rest those of [`VariantRecord::variation_moves`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VariationMove {
    /// The node in which it is played, which has a lower number than its own.
    pub parent: usize,
    /// The move.
    pub mv: VariantMove,
    /// The comments on it, as one line.
    pub comment: String,
    after: VariantPosition,
    /// How many variations it lies within.
    depth: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Variations {
    pub moves: Vec<VariationMove>,
    /// For each node, those of `moves` that follow it, by their nodes.
    children: BTreeMap<usize, Vec<usize>>,
    pub unread: usize,
}

/// Where the reading of a variation stands. Both are `None` after a move that cannot be read.
#[derive(Clone, Copy)]
struct Cursor {
    node: Option<usize>,
    /// The node before the last move, where a variation on that move begins.
    parent: Option<usize>,
}

impl VariantRecord {
    /// The moves of all variations. `{:#}` writes them with the rest of the record.
    ///
    /// ```
    /// use merels_rules::record::VariantRecord;
    ///
    /// let record: VariantRecord = "1. d2 d6 (1... f4 {Also a crossing} 2. b4) 2. f4".parse()?;
    /// let parents: Vec<_> = record.variation_moves().iter().map(|aside| aside.parent).collect();
    /// assert_eq!(parents, [1, 4]);
    /// assert!(format!("{record:#}").contains("d6 ( 1... f4 {Also a crossing} 2. b4 ) 2. f4"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn variation_moves(&self) -> &[VariationMove] {
        &self.variations.moves
    }

    /// How many variations in the text that was read broke off at a word that is no legal move.
    pub fn unread_variations(&self) -> usize {
        self.variations.unread
    }

    /// Plays `mv` in a [node](VariationMove), unless it is there already, adds to its comment, and
    /// returns the node after it.
    ///
    /// # Errors
    ///
    /// Refuses an illegal move, a node that does not exist or ends the main line, a variation past
    /// [`MAX_NESTING`], and a comment that is too long.
    pub fn add_variation_move(
        &mut self,
        parent: usize,
        mv: VariantMove,
        comment: &str,
    ) -> Result<usize, EditError> {
        let node = self.node_after(parent, mv)?;
        self.comment_on(node, comment)?;
        Ok(node)
    }

    fn node_after(&mut self, parent: usize, mv: VariantMove) -> Result<usize, EditError> {
        let siblings = self.children(parent);
        if let Some(&known) = siblings.iter().find(|&&node| self.move_to(node) == mv) {
            return Ok(known);
        }
        let (position, depth) = match self.aside(parent) {
            Some(aside) => (aside.after, aside.depth),
            None if parent < self.game.moves().len() => (self.game.positions()[parent], 0),
            None => return Err(EditError::NoSuchPly(parent)),
        };
        let depth = depth + usize::from(!siblings.is_empty());
        if depth > MAX_NESTING {
            return Err(EditError::TooDeep);
        }
        let after = position.play(mv).map_err(EditError::Illegal)?;
        let after = after.following(self.positions_back_from(parent));
        let Variations {
            moves, children, ..
        } = &mut self.variations;
        let comment = String::new();
        moves.push(VariationMove {
            parent,
            mv,
            comment,
            after,
            depth,
        });
        let node = self.game.moves().len() + moves.len();
        children.entry(parent).or_default().push(node);
        Ok(node)
    }

    fn positions_back_from(&self, node: usize) -> impl Iterator<Item = &VariantPosition> {
        let parent =
            |&node: &usize| (self.aside(node).map(|aside| aside.parent)).or(node.checked_sub(1));
        std::iter::successors(Some(node), parent).map(|node| {
            (self.aside(node)).map_or_else(|| &self.game.positions()[node], |aside| &aside.after)
        })
    }

    fn comment_on(&mut self, node: usize, text: &str) -> Result<(), EditError> {
        match node.checked_sub(self.game.positions().len()) {
            Some(index) => {
                super::model::extend_comment(&mut self.variations.moves[index].comment, text)
            }
            None => self.push_comment(node, text),
        }
    }

    pub(super) fn aside(&self, node: usize) -> Option<&VariationMove> {
        (self.variations.moves).get(node.checked_sub(self.game.positions().len())?)
    }

    pub(super) fn move_to(&self, node: usize) -> VariantMove {
        (self.aside(node)).map_or_else(|| self.game.moves()[node - 1], |aside| aside.mv)
    }

    /// The nodes that follow `node`, the main one first.
    pub(super) fn children(&self, node: usize) -> Vec<usize> {
        let main = (node < self.game.moves().len()).then_some(node + 1);
        let others = self.variations.children.get(&node).into_iter().flatten();
        main.into_iter().chain(others.copied()).collect()
    }

    /// Takes in the text after the bracket that opens a variation on move number `ply`.
    pub(super) fn read_variation(&mut self, ply: usize, mut text: &str, notation: Notation) {
        let mut cursor = Cursor {
            node: ply.checked_sub(1),
            parent: None,
        };
        let (mut outer, mut pending, mut comment) =
            (Vec::new(), None::<VariantMove>, String::new());
        while let Some((token, rest)) = token::next(text, notation) {
            text = rest;
            if let Token::Removal(point) = token
                && let Some(taking) = pending.and_then(|mv| mv.taking(point))
            {
                pending = Some(taking);
                continue;
            }
            if let Some((mv, parent)) = pending.take().zip(cursor.node) {
                match self.add_variation_move(parent, mv, &std::mem::take(&mut comment)) {
                    Ok(node) => (cursor.node, cursor.parent) = (Some(node), Some(parent)),
                    Err(_) => self.break_off(&mut cursor),
                }
            }
            match token {
                Token::Path(mv, _) => pending = Some(mv.into()),
                Token::Sign('{') => {
                    let words;
                    (words, text) = text.split_once('}').unwrap_or((text, ""));
                    match cursor.parent.and(cursor.node) {
                        Some(node) if self.comment_on(node, words).is_ok() => {}
                        Some(_) => self.break_off(&mut cursor),
                        // One that comes first goes to the first move.
                        None => comment.extend([" ", words]),
                    }
                }
                Token::Sign('(') => {
                    outer.push(cursor);
                    (cursor.node, cursor.parent) = (cursor.parent, None);
                }
                Token::Sign(')') => {
                    comment.clear();
                    cursor = outer.pop().unwrap_or(cursor);
                }
                Token::Number(..) | Token::Nag(_) | Token::Result(_) | Token::Resignation => {}
                // It is the one token that consumes nothing.
                Token::Tag => return self.break_off(&mut cursor),
                _ => self.break_off(&mut cursor),
            }
        }
    }

    fn break_off(&mut self, cursor: &mut Cursor) {
        self.variations.unread += usize::from(cursor.node.is_some());
        (cursor.node, cursor.parent) = (None, None);
    }
}
