//! Descriptions of other crates' types, which know JSON but not OpenAPI.

use merels_engine::RankedLevel;
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

pub enum Level {}

impl ToSchema for Level {}

impl PartialSchema for Level {
    fn schema() -> RefOr<Schema> {
        let names = RankedLevel::ALL.map(RankedLevel::name);
        one_of(&names, "A level at which a win earns points.")
    }
}

pub enum Side {}

impl ToSchema for Side {}

impl PartialSchema for Side {
    fn schema() -> RefOr<Schema> {
        let names = merels_rules::Side::ALL.map(merels_rules::Side::name);
        one_of(
            &names,
            "The side that the person played. White moves first.",
        )
    }
}

fn one_of(names: &[&str], description: &str) -> RefOr<Schema> {
    ObjectBuilder::new()
        .schema_type(Type::String)
        .enum_values(Some(names.iter().copied()))
        .description(Some(description))
        .into()
}
