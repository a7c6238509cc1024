//! Godot starts a library's editor plugins unasked, so this one can enable the addon's.

use godot::classes::{EditorPlugin, GDScript, IEditorPlugin};
use godot::prelude::*;

const SCRIPT: &str = "res://addons/graftwork/editor/autostart.gd";

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorPlugin)]
struct GraftworkAutostart {
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for GraftworkAutostart {
    fn ready(&mut self) {
        let starter = try_load::<GDScript>(SCRIPT).ok().map(|mut script| script.instantiate(&[]));
        match starter.and_then(|starter| starter.try_to::<Gd<Node>>().ok()) {
            Some(starter) => self.base_mut().add_child(&starter),
            None => {
                godot_error!("Graftwork: {SCRIPT} is missing. Copy the whole folder to addons/graftwork.")
            }
        }
    }
}
