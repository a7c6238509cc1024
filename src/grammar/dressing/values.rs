//! Values that a file may spell in more than one way.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::grammar::graft::{read_color, write_color};
use crate::grammar::json::{OneOrList, Whole};

/// One value, or a list of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Several<T>(pub Vec<T>);

impl<'de, T: Deserialize<'de> + Clone> Deserialize<'de> for Several<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Self(match OneOrList::<T, T>::deserialize(from)? {
            OneOrList::One(one) => vec![one],
            OneOrList::List(list) => list.to_vec(),
        }))
    }
}

impl<T: Serialize> Serialize for Several<T> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match &self.0[..] {
            [one] => one.serialize(to),
            list => list.serialize(to),
        }
    }
}

#[cfg(feature = "schema")]
impl<T: schemars::JsonSchema> schemars::JsonSchema for Several<T> {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        format!("Several_{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let one = generator.subschema_for::<T>();
        schemars::json_schema!({ "anyOf": [one, { "type": "array", "items": one }] })
    }
}

/// Red, green, blue (sRGB) and opacity: "#rrggbb", "#rrggbbaa", or three or four numbers from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "schema", schemars(with = "OneOrList<String, crate::grammar::json::Number>"))]
pub struct Color(pub [f64; 4]);

impl<'de> Deserialize<'de> for Color {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        read_color(&OneOrList::deserialize(from)?).map(Self).map_err(Error::custom)
    }
}

impl Serialize for Color {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let written = serde_json::from_str::<serde_json::Value>(&write_color(self.0));
        written.map_err(serde::ser::Error::custom)?.serialize(to)
    }
}

/// Takes `3.0` for 3, as engines write it.
pub fn whole<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    let Whole(number) = Whole::deserialize(from)?;
    u32::try_from(number).map_err(|_| Error::custom(format!("must be from 0 to {}, not {number}", u32::MAX)))
}
