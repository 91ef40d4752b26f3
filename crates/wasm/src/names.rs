//! Values that cross the border by name.

use merels_rules::{Bitboard, Point};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type Side = "white" | "black";
export type Phase = "placing" | "moving" | "flying";
export type Reason = "two-men" | "blockade" | "quiet-moves" | "repetition" | "full-board";
export type DrawAnswer = "accept" | "playing-on" | "too-early";
export type RankedLevel = "easy" | "normal" | "expert";
export type Point =
    | `${"a" | "d" | "g"}${1 | 7}`
    | `${"b" | "d" | "f"}${2 | 6}`
    | `${"c" | "d" | "e"}${3 | 5}`
    | `${"a" | "b" | "c" | "e" | "f" | "g"}4`;
"#;

/// The name of a point, a side or the like.
pub type Name = &'static str;

/// The names of these points, in the order of their indices.
pub fn point_names(points: Bitboard) -> Vec<Name> {
    points.into_iter().map(Point::name).collect()
}
