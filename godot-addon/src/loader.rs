//! Makes grammar files resources. They need no import step, and Godot exports them as they are.

use std::sync::Mutex;

use godot::classes::{FileAccess, IResourceFormatLoader, ResourceLoader};
use godot::prelude::*;
use graftwork::Grammar;

use crate::grammar::{GraftworkGrammar, read};

const GRAMMAR: &str = "GraftworkGrammar";

/// The engine owns the loader.
static REGISTERED: Mutex<Option<InstanceId>> = Mutex::new(None);

pub fn register() {
    let loader = GraftworkGrammarLoader::new_gd();
    // In front, or Godot's own loader would take every `.json` file.
    ResourceLoader::singleton().add_resource_format_loader_ex(&loader).at_front(true).done();
    *REGISTERED.lock().unwrap() = Some(loader.instance_id());
}

pub fn unregister() {
    let registered = REGISTERED.lock().unwrap().take();
    if let Some(Ok(loader)) = registered.map(Gd::<GraftworkGrammarLoader>::try_from_instance_id) {
        ResourceLoader::singleton().remove_resource_format_loader(&loader);
    }
}

#[derive(GodotClass)]
#[class(tool, init, internal, base = ResourceFormatLoader)]
struct GraftworkGrammarLoader;

#[godot_api]
impl IResourceFormatLoader for GraftworkGrammarLoader {
    fn get_recognized_extensions(&self) -> PackedStringArray {
        ["graft".into(), "json".into()].into()
    }

    fn handles_type(&self, wanted: StringName) -> bool {
        wanted == GRAMMAR || wanted == "Resource"
    }

    fn recognize_path(&self, path: GString, wanted: StringName) -> bool {
        if wanted == GRAMMAR {
            // A scene still opens when its grammar has since been broken.
            has_extension(&path, "graft") || has_extension(&path, "json")
        } else {
            (wanted.is_empty() || wanted == "Resource") && is_grammar(&path)
        }
    }

    fn get_resource_type(&self, path: GString) -> GString {
        if is_grammar(&path) { GRAMMAR.into() } else { GString::new() }
    }

    fn load(
        &self,
        path: GString,
        _original_path: GString,
        _use_sub_threads: bool,
        _cache_mode: i32,
    ) -> Variant {
        if !FileAccess::file_exists(&path) {
            return godot::global::Error::ERR_FILE_NOT_FOUND.to_variant();
        }
        GraftworkGrammar::from_file(path).to_variant()
    }
}

/// A `.json` file counts only if it reads as a grammar from end to end. All others stay Godot's.
fn is_grammar(path: &GString) -> bool {
    has_extension(path, "graft")
        || (has_extension(path, "json") && Grammar::read_unchecked(read(path).as_slice()).is_ok())
}

fn has_extension(path: &GString, extension: &str) -> bool {
    path.get_extension().to_lower() == extension
}
