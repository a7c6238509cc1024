//! The JSON Schema of `.graft`, derived from the structs that read it.

use std::borrow::Cow;
use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};

use super::document::Document;
use crate::grammar::json::{List, Number, OneOrList, Table, Whole};

/// The JSON Schema of `.graft` files, with which an editor can complete and check them.
pub fn graft_schema() -> String {
    let schema =
        schemars::generate::SchemaSettings::draft07().into_generator().into_root_schema_for::<Document>();
    format!("{:#}\n", schema.as_value())
}

/// Describes a wrapper in place, by the schema that `$body` makes with `$generator`.
macro_rules! inline_schema {
    ($wrapper:ident $(<$($inner:ident),+>)?, |$generator:pat_param| $body:expr) => {
        impl$(<$($inner: JsonSchema),+>)? JsonSchema for $wrapper$(<$($inner),+>)? {
            fn inline_schema() -> bool {
                true
            }
            fn schema_name() -> Cow<'static, str> {
                std::any::type_name::<Self>().into()
            }
            fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                $body
            }
        }
    };
}

inline_schema!(Number, |_| json_schema!({ "type": "number" }));
inline_schema!(Whole, |_| json_schema!({ "type": "integer" }));
inline_schema!(List<T>, |generator| generator.subschema_for::<Vec<T>>());
inline_schema!(Table<T>, |generator| generator.subschema_for::<BTreeMap<String, T>>());
inline_schema!(OneOrList<One, Entry>, |generator| json_schema!({
    "anyOf": [generator.subschema_for::<One>(), generator.subschema_for::<Vec<Entry>>()]
}));
