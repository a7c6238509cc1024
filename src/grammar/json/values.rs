//! JSON values as both readers take them: numbers however they are spelt, and collections of bounded size.

use std::collections::BTreeSet;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;

use serde::de::{
    Deserialize, Deserializer, Error, IntoDeserializer, MapAccess, SeqAccess, Unexpected, Visitor,
};

use crate::grammar::{limits, wording};

/// Any number. Never negative zero, which compares equal to zero but has another angle.
#[derive(Clone, Copy, Default)]
pub struct Number(pub f64);

/// A whole number, written as `3` or `3.0`.
#[derive(Clone, Copy)]
pub struct Whole(pub i64);

/// A list. `null` is an empty one.
pub struct List<T>(Vec<T>);

/// An object's entries in the file's order. No key appears twice.
pub struct Table<T>(Vec<(String, T)>);

/// A string or a number, or else a list. Unlike an untagged enum, it keeps the place of an error inside the list.
pub enum OneOrList<One, Entry> {
    One(One),
    List(List<Entry>),
}

impl Whole {
    /// This number as an index into `count` things called `plural`, or why it is none.
    pub fn index(self, count: usize, plural: &str) -> Result<usize, String> {
        let index = usize::try_from(self.0).ok().filter(|&index| index < count);
        index.ok_or_else(|| wording::out_of_range(self.0, count, plural))
    }

    /// This number as a count of dimensions, or why it is none.
    pub fn dims(self) -> Result<u8, String> {
        if matches!(self.0, 2 | 3) {
            Ok(self.0 as u8)
        } else {
            Err(format!("must be 2 or 3, not {}", self.0))
        }
    }
}

impl<T> Table<T> {
    pub fn get(&self, key: &str) -> Option<&T> {
        self.iter().find(|(other, _)| other == key).map(|(_, value)| value)
    }
}

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Deref for List<T> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<T> Deref for Table<T> {
    type Target = [(String, T)];
    fn deref(&self) -> &[(String, T)] {
        &self.0
    }
}

struct NumberVisitor(&'static str);

impl Visitor<'_> for NumberVisitor {
    type Value = f64;
    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }
    fn visit_f64<E>(self, number: f64) -> Result<f64, E> {
        Ok(number + 0.0)
    }
    fn visit_i64<E>(self, number: i64) -> Result<f64, E> {
        Ok(number as f64)
    }
    fn visit_u64<E>(self, number: u64) -> Result<f64, E> {
        Ok(number as f64)
    }
}

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_f64(NumberVisitor("a number")).map(Self)
    }
}

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let number = from.deserialize_f64(NumberVisitor("a whole number"))?;
        let whole = number as i64;
        if whole as f64 != number {
            return Err(Error::invalid_value(Unexpected::Float(number), &"a whole number"));
        }
        Ok(Self(whole))
    }
}

fn room_for_another<E: Error>(count: usize) -> Result<(), E> {
    if count == limits::ENTRIES {
        return Err(E::custom(format!("more entries than the limit of {}", limits::ENTRIES)));
    }
    Ok(())
}

struct ListVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ListVisitor<T> {
    type Value = List<T>;
    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list")
    }
    fn visit_unit<E>(self) -> Result<List<T>, E> {
        Ok(List::default())
    }
    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<List<T>, A::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = list.next_element()? {
            room_for_another(entries.len())?;
            entries.push(entry);
        }
        Ok(List(entries))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(ListVisitor(PhantomData))
    }
}

struct TableVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for TableVisitor<T> {
    type Value = Table<T>;
    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }
    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Table<T>, A::Error> {
        let mut entries = Vec::new();
        let mut seen = BTreeSet::new();
        while let Some(key) = object.next_key::<String>()? {
            room_for_another(entries.len())?;
            if !seen.insert(key.clone()) {
                return Err(Error::custom(format!("the key {} appears twice", wording::quoted(&key))));
            }
            entries.push((key, object.next_value()?));
        }
        Ok(Table(entries))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Table<T> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(TableVisitor(PhantomData))
    }
}

struct OneOrListVisitor<One, Entry>(PhantomData<(One, Entry)>);

impl<'de, One: Deserialize<'de>, Entry: Deserialize<'de>> Visitor<'de> for OneOrListVisitor<One, Entry> {
    type Value = OneOrList<One, Entry>;
    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a single value or a list")
    }
    fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
        One::deserialize(text.into_deserializer()).map(OneOrList::One)
    }
    fn visit_f64<E: Error>(self, number: f64) -> Result<Self::Value, E> {
        One::deserialize(number.into_deserializer()).map(OneOrList::One)
    }
    fn visit_i64<E: Error>(self, number: i64) -> Result<Self::Value, E> {
        One::deserialize(number.into_deserializer()).map(OneOrList::One)
    }
    fn visit_u64<E: Error>(self, number: u64) -> Result<Self::Value, E> {
        One::deserialize(number.into_deserializer()).map(OneOrList::One)
    }
    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
        ListVisitor(PhantomData).visit_seq(list).map(OneOrList::List)
    }
}

impl<'de, One: Deserialize<'de>, Entry: Deserialize<'de>> Deserialize<'de> for OneOrList<One, Entry> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(OneOrListVisitor(PhantomData))
    }
}
