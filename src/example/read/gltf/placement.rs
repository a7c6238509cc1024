//! Where a glTF's nodes put their meshes.

use gltf::json::{Index, Node};
use nalgebra::{Matrix4, Quaternion, UnitQuaternion};

use super::accessor::Accessor;
use super::document::{Document, INSTANCING};
use crate::example::read::collector::{MAX_SHAPES, too_detailed};
use crate::grammar::Problem;

pub type Transform = Matrix4<f64>;

const NO_TURN: [f64; 4] = [0.0, 0.0, 0.0, 1.0];

/// The nodes of the default scene, each with its transform to the world.
pub fn nodes<'a>(document: &'a Document) -> Result<Vec<(&'a Node, Transform)>, Problem> {
    let mut seen = vec![false; document.root.nodes.len()];
    let mut waiting: Vec<_> =
        roots(document)?.into_iter().rev().map(|root| (root, Transform::identity())).collect();
    let mut placed = Vec::new();
    while let Some((index, parent)) = waiting.pop() {
        let node = document.get("node", index)?;
        if std::mem::replace(&mut seen[index.value()], true) {
            return Err(Problem::new(format!("node {index}"), "it has two parents, or is inside itself"));
        }
        let world = parent * local(node);
        waiting.extend(node.children.iter().flatten().rev().map(|&child| (child, world)));
        placed.push((node, world));
    }
    Ok(placed)
}

/// A file need not say which scene to show, nor have one.
fn roots(document: &Document) -> Result<Vec<Index<Node>>, Problem> {
    let root = &document.root;
    let chosen = root.scene.map(|scene| document.get("scene", scene)).transpose()?;
    if let Some(scene) = chosen.or(root.scenes.first()) {
        return Ok(scene.nodes.clone());
    }
    let mut parentless: std::collections::BTreeSet<_> = (0..root.nodes.len()).collect();
    for child in root.nodes.iter().flat_map(|node| node.children.iter().flatten()) {
        parentless.remove(&child.value());
    }
    Ok(parentless.into_iter().map(|node| Index::new(node as u32)).collect())
}

fn local(node: &Node) -> Transform {
    match node.matrix {
        Some(columns) => Transform::from_column_slice(&columns.map(f64::from)),
        None => compose(
            node.translation.unwrap_or_default().map(f64::from),
            node.rotation.map_or(NO_TURN, |rotation| rotation.0.map(f64::from)),
            node.scale.unwrap_or([1.0; 3]).map(f64::from),
        ),
    }
}

fn compose(translation: [f64; 3], rotation: [f64; 4], scale: [f64; 3]) -> Transform {
    Transform::new_translation(&translation.into())
        * UnitQuaternion::from_quaternion(Quaternion::from(rotation)).to_homogeneous()
        * Transform::new_nonuniform_scaling(&scale.into())
}

/// The copies of a node's mesh, in the node's own space. There is one unless the node lists instances.
pub fn instances(document: &Document, node: &Node) -> Result<Vec<Transform>, Problem> {
    let Some(listed) = node.extensions.as_ref().and_then(|extensions| extensions.others.get(INSTANCING))
    else {
        return Ok(vec![Transform::identity()]);
    };
    let index = |name| {
        listed["attributes"][name].as_u64().map(|index| Index::new(index.try_into().unwrap_or(u32::MAX)))
    };
    let vectors = |name| index(name).map(|index| Accessor::<3>::new(document, index)).transpose();
    let (translations, scales) = (vectors("TRANSLATION")?, vectors("SCALE")?);
    let rotations = index("ROTATION").map(|index| Accessor::<4>::new(document, index)).transpose()?;
    let counts = translations.iter().chain(&scales).map(|list| list.count);
    let count = counts.chain(rotations.iter().map(|list| list.count)).max().unwrap_or(1);
    if count > MAX_SHAPES {
        return Err(too_detailed());
    }
    let instance = |row| {
        compose(
            translations.as_ref().and_then(|list| list.get(row)).unwrap_or_default(),
            rotations.as_ref().and_then(|list| list.get(row)).unwrap_or(NO_TURN),
            scales.as_ref().and_then(|list| list.get(row)).unwrap_or([1.0; 3]),
        )
    };
    Ok((0..count).map(instance).collect())
}
