//! The resource that holds a grammar.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use godot::classes::{FileAccess, IResource};
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyInfo, PropertyUsageFlags};
use graftwork::dress::{self, NamesInUse};
use graftwork::grammar::dressing::Dressing;
use graftwork::{Grammar, Rulebook, builtin, mesh};

use crate::space;

/// The types and rules that a [Graftwork3D] or a [Graftwork2D] grows shapes from.
///
/// A `.graft` file in the project loads as one, and so does a `.json` file in Paul Merrell's format. Both are
/// exported like any other resource. A faulty file loads too, and [method get_error] says what is wrong with it.
#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub struct GraftworkGrammar {
    /// The name of a grammar that is built into the addon. Ignored if there is a [member source].
    #[export]
    #[var(set)]
    builtin: GString,
    /// The content of a grammar file.
    #[var(set, usage_flags = [STORAGE])]
    source: PackedByteArray,
    /// Compiled when it is first needed.
    rulebook: OnceLock<Result<Rulebook, String>>,
    base: Base<Resource>,
}

#[godot_api]
impl IResource for GraftworkGrammar {
    fn on_validate_property(&self, property: &mut PropertyInfo) {
        if property.property_name == "builtin" {
            property.hint_info.hint = PropertyHint::ENUM;
            property.hint_info.hint_string = GString::from(",").join(&Self::get_builtin_names());
            if !self.source.is_empty() {
                property.usage = PropertyUsageFlags::STORAGE;
            }
        }
    }
}

#[godot_api]
impl GraftworkGrammar {
    /// The names of the built-in grammars, the default first.
    #[func]
    fn get_builtin_names() -> PackedStringArray {
        let others = builtin::ALL.iter().filter(|&&other| other != builtin::DEFAULT);
        [&builtin::DEFAULT].into_iter().chain(others).map(|builtin| builtin.name.into()).collect()
    }

    /// The built-in grammar of this name.
    #[func]
    fn from_builtin(name: GString) -> Gd<Self> {
        let mut grammar = Self::new_gd();
        grammar.bind_mut().set_builtin(name);
        grammar
    }

    /// A grammar from the content of a file in either format.
    #[func]
    fn from_bytes(bytes: PackedByteArray) -> Gd<Self> {
        let mut grammar = Self::new_gd();
        grammar.bind_mut().set_source(bytes);
        grammar
    }

    /// Reads a file from anywhere, such as a mod in `user://`. For the project's own files, use `load`.
    #[func]
    pub fn from_file(path: GString) -> Gd<Self> {
        let bytes = read(&path);
        let grammar = Self::from_bytes(bytes.clone());
        if bytes.is_empty() {
            grammar.bind().rulebook.get_or_init(|| Err(format!("{path} is empty or cannot be read")));
        }
        grammar
    }

    /// A copy that has this JSON in place of its own dressing, and is not to be saved. `{}` is none.
    #[func]
    fn with_dressing(&self, json: String) -> Gd<Self> {
        let dressed = self.rulebook().map_err(String::from).and_then(|rulebook| {
            let dressed =
                Dressing::from_bytes(json.as_bytes()).and_then(|dressing| rulebook.with_dressing(dressing));
            dressed.map_err(|problem| problem.to_string())
        });
        let copy = Self::new_gd();
        copy.bind().rulebook.get_or_init(|| dressed);
        copy
    }

    #[func]
    fn set_builtin(&mut self, name: GString) {
        self.base_mut().set_name(&name);
        self.builtin = name;
        self.invalidate();
    }

    #[func]
    fn set_source(&mut self, source: PackedByteArray) {
        self.source = source;
        self.invalidate();
    }

    /// What keeps the grammar from running, and where. Empty if it can run.
    #[func]
    fn get_error(&self) -> GString {
        self.rulebook().err().unwrap_or_default().into()
    }

    /// The parts that can never be used. They do not keep it from running.
    #[func]
    fn get_warnings(&self) -> PackedStringArray {
        let warnings = self.rulebook().map(Rulebook::warnings).unwrap_or_default();
        warnings.iter().map(|warning| warning.to_string().as_str().into()).collect()
    }

    /// What it builds, in a sentence.
    #[func]
    fn get_description(&self) -> GString {
        self.grammar().map_or("", |grammar| &grammar.description).into()
    }

    /// 2 or 3, or 0 if it has an error.
    #[func]
    fn get_dimensions(&self) -> u8 {
        self.grammar().map_or(0, |grammar| grammar.dims)
    }

    /// The volume that it fills unless told otherwise. A 2D grammar uses x and z.
    #[func]
    fn get_default_size(&self) -> Vector3 {
        self.grammar().map_or(Vector3::ZERO, |grammar| space::size_from_core(grammar.defaults.size))
    }

    /// The names of its face types.
    #[func]
    fn get_face_types(&self) -> PackedStringArray {
        self.grammar()
            .iter()
            .flat_map(|grammar| &grammar.faces)
            .map(|kind| kind.name.as_str().into())
            .collect()
    }

    /// The names of its surfaces: groups of face types that look alike, such as all the roofs, and its dressing's
    /// walls and sweeps.
    #[func]
    fn get_surface_names(&self) -> PackedStringArray {
        let names: BTreeSet<_> = self.grammar().into_iter().flat_map(mesh::surface_names).flatten().collect();
        names.iter().chain(&self.dressing_names().surfaces).map(GString::from).collect()
    }

    /// The names of the props that its dressing places.
    #[func]
    fn get_prop_names(&self) -> PackedStringArray {
        self.dressing_names().props.iter().map(GString::from).collect()
    }

    /// A string that changes when the grammar does. A built-in one goes by its name.
    #[func]
    fn get_fingerprint(&self) -> GString {
        if self.source.is_empty() {
            return self.builtin.clone();
        }
        // Version control may change the line endings.
        GString::from(&*String::from_utf8_lossy(self.source.as_slice()).replace(['\r', '\0'], "")).md5_text()
    }
}

impl GraftworkGrammar {
    pub fn rulebook(&self) -> Result<&Rulebook, &str> {
        self.rulebook.get_or_init(|| self.compile()).as_ref().map_err(String::as_str)
    }

    fn grammar(&self) -> Option<&Grammar> {
        self.rulebook().ok().map(Rulebook::grammar)
    }

    fn dressing_names(&self) -> NamesInUse {
        self.grammar().and_then(|grammar| dress::names_in_use(grammar).ok()).unwrap_or_default()
    }

    fn compile(&self) -> Result<Rulebook, String> {
        let bytes = if self.source.is_empty() {
            let (name, names) =
                (self.builtin.to_string(), GString::from(", ").join(&Self::get_builtin_names()));
            let found = builtin::find(&name);
            found
                .ok_or(format!("no built-in grammar is named {name:?}; choose from {names}"))?
                .source
                .as_bytes()
        } else {
            self.source.as_slice()
        };
        Rulebook::from_bytes(bytes).map_err(|problem| problem.to_string())
    }

    fn invalidate(&mut self) {
        self.rulebook = OnceLock::new();
        self.base_mut().emit_changed();
    }
}

/// Reads through the engine, which can see into an exported game's pack. Empty if it cannot.
pub fn read(path: &GString) -> PackedByteArray {
    if FileAccess::file_exists(path) { FileAccess::get_file_as_bytes(path) } else { PackedByteArray::new() }
}
