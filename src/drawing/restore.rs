//! Rebuilds a drawing from its snapshot, so exactly that a run goes on as if it had never stopped.

use serde::{Deserialize, Serialize};
use smallvec::smallvec;

use super::arena::{Arena, Id};
use super::elements::{Edge, Vertex};
use super::{Drawing, EdgeId, HalfId, SheetId, Snapshot, VertexId};
use crate::geometry::{Bounds, Vec3};
use crate::rules::{Catalog, Label};

/// What a snapshot leaves out, and later random choices depend on.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bookkeeping {
    vertices: Order,
    edges: Order,
    sheets: Vec<StoredSheet>,
    ground: Option<u32>,
    /// In 3D, the sheets on the left and the right of each edge.
    sides: Vec<[Option<u32>; 2]>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Order {
    /// The ids not in use. The snapshot's elements have the others, in order.
    free: Vec<u32>,
    /// The lists by type, end to end.
    listed: Vec<u32>,
}

/// Face type, offset, wear, and the two corners of its bounds.
type StoredSheet = (u32, f64, u32, [f64; 3], [f64; 3]);

impl Order {
    fn new<I: Id, T>(arena: &Arena<I, T>, lists: &[Vec<I>]) -> Self {
        let number = |id: &I| id.index() as u32;
        Self {
            free: arena.free().iter().map(number).collect(),
            listed: lists.iter().flatten().map(number).collect(),
        }
    }

    /// The ids of `count` elements, if the two lists have every id once between them.
    fn ids<I: Id>(&self, count: usize) -> Option<Vec<I>> {
        let mut uses = vec![None; self.free.len() + count];
        for (id, live) in
            self.free.iter().map(|id| (id, false)).chain(self.listed.iter().map(|id| (id, true)))
        {
            if uses.get_mut(*id as usize)?.replace(live).is_some() {
                return None;
            }
        }
        let ids = (0..uses.len()).filter(|&id| uses[id] == Some(true)).map(I::new);
        (self.listed.len() == count).then(|| ids.collect())
    }

    fn list<I: Id>(ids: &[u32]) -> impl Iterator<Item = I> {
        ids.iter().map(|&id| I::new(id as usize))
    }
}

const DAMAGED: &str = "its record of the run does not match its drawing";

impl Drawing {
    pub fn bookkeeping(&self) -> Bookkeeping {
        let (mut numbers, mut sheets) = (vec![0; self.sheets.span()], Vec::new());
        for &id in self.index.sheets_of.iter().flatten() {
            let sheet = &self.sheets[id];
            numbers[id.index()] = sheets.len() as u32;
            sheets.push((
                sheet.face,
                sheet.offset,
                sheet.wear,
                sheet.bounds.min().into(),
                sheet.bounds.max().into(),
            ));
        }
        let number = |id: SheetId| numbers.get(id.index()).copied();
        let sides = self.edges.iter().filter(|_| !sheets.is_empty()).map(|(_, edge)| edge.sheets.map(number));
        Bookkeeping {
            vertices: Order::new(&self.vertices, &self.index.vertices_of),
            edges: Order::new(&self.edges, &self.index.edges_of),
            ground: number(self.ground),
            sides: sides.collect(),
            sheets,
        }
    }

    /// Fills an empty drawing. Checks all but crossings, which the caller's checksum stands in for.
    pub fn restore(
        &mut self,
        snapshot: &Snapshot,
        books: &Bookkeeping,
        catalog: &Catalog,
    ) -> Result<(), String> {
        let vertex_ids: Vec<VertexId> = books.vertices.ids(snapshot.vertices.len()).ok_or(DAMAGED)?;
        let edge_ids: Vec<EdgeId> = books.edges.ids(snapshot.edges.len()).ok_or(DAMAGED)?;
        let blank = Vertex { at: Vec3::zeros(), kind: 0, rank: 0, halves: smallvec![] };
        self.vertices = Arena::filled(blank, vertex_ids.len(), Order::list(&books.vertices.free).collect());
        let blank =
            Edge { kind: 0, rank: 0, ends: [VertexId::NONE; 2], ports: [0; 2], sheets: [SheetId::NONE; 2] };
        self.edges = Arena::filled(blank, edge_ids.len(), Order::list(&books.edges.free).collect());

        let volume = self.volume().grown(catalog.gap());
        for (number, (&id, stored)) in vertex_ids.iter().zip(&snapshot.vertices).enumerate() {
            let ports = catalog.vertices.get(stored.kind as usize).map_or(0, |kind| kind.ports.len());
            if ports == 0 || !volume.contains(&Bounds::point(&stored.at.into())) {
                return Err(format!(
                    "vertex {number} is outside the volume, or of a type that the grammar lacks"
                ));
            }
            self.vertices[id] = Vertex {
                at: stored.at.into(),
                kind: stored.kind,
                rank: 0,
                halves: smallvec![HalfId::NONE; ports],
            };
        }
        for &(face, offset, ..) in &books.sheets {
            catalog.faces.get(face as usize).ok_or(DAMAGED)?;
            self.open_sheet(face as usize, offset);
        }
        for (number, (&id, stored)) in edge_ids.iter().zip(&snapshot.edges).enumerate() {
            let ends = [stored.from, stored.to].map(|end| vertex_ids.get(end as usize).copied());
            let linked =
                ends[0].zip(ends[1]).and_then(|ends| self.link(id, stored.kind, ends.into(), catalog));
            linked.ok_or_else(|| format!("edge {number} is not one that the grammar allows"))?;
            let sheets = self.stored_sheets(id, books.sides.get(number), books, catalog).ok_or(DAMAGED)?;
            self.lay(id, sheets, self.segment(id).bounds());
        }
        if let Some(number) =
            vertex_ids.iter().position(|&id| self.vertices[id].halves.contains(&HalfId::NONE))
        {
            return Err(format!("vertex {number} lacks an edge that its type has"));
        }
        for (index, &(_, _, wear, min, max)) in books.sheets.iter().enumerate() {
            let (id, bounds) = (SheetId::new(index), Bounds::between(&min.into(), &max.into()));
            if self.sheets[id].halves == 0 || wear > u32::MAX / 2 {
                return Err(DAMAGED.into());
            }
            (self.sheets[id].bounds, self.sheets[id].wear) = (bounds, wear);
            self.index.sheets.insert(bounds, id);
        }
        if let Some(ground) = books.ground.map(|ground| ground as usize) {
            self.ground = (ground < books.sheets.len()).then(|| SheetId::new(ground)).ok_or(DAMAGED)?;
        }
        self.journal.new_vertices.extend(Order::list::<VertexId>(&books.vertices.listed));
        self.journal.new_edges.extend(Order::list::<EdgeId>(&books.edges.listed));
        self.close_journal();
        Ok(())
    }

    /// Plugs an edge into its ends, if their ports are free and it has its type's direction and length.
    fn link(&mut self, id: EdgeId, kind: u32, ends: [VertexId; 2], catalog: &Catalog) -> Option<()> {
        let wanted = catalog.edges.get(kind as usize)?;
        (self.edges[id].kind, self.edges[id].ends) = (kind, ends);
        for (side, end) in ends.into_iter().enumerate() {
            let vertex = &mut self.vertices[end];
            let ports = &catalog.vertices[vertex.kind as usize].ports;
            let port = ports.binary_search(&Label::new(kind as usize, side)).ok()?;
            (std::mem::replace(&mut vertex.halves[port], id.half(side)) == HalfId::NONE).then_some(())?;
            self.edges[id].ports[side] = port as u8;
        }
        let (segment, slack) = (self.segment(id), catalog.nudge());
        let length = segment.length();
        let in_range = (wanted.length.min - slack..=wanted.length.max + slack).contains(&length);
        let on_course = (segment.to - segment.from - wanted.dir * length).norm() < length * 1e-3;
        (on_course && (in_range || wanted.is_rim())).then_some(())
    }

    /// An edge's sheets, if they are of its faces' types and it lies in them.
    fn stored_sheets(
        &self,
        id: EdgeId,
        stored: Option<&[Option<u32>; 2]>,
        books: &Bookkeeping,
        catalog: &Catalog,
    ) -> Option<[SheetId; 2]> {
        let mut sheets = [SheetId::NONE; 2];
        let segment = self.segment(id);
        for side in (0..2).filter(|_| catalog.dims == 3) {
            let Some(face) = catalog.face(self.label(id.half(side))) else { continue };
            let index = stored?[side]? as usize;
            let &(own_face, offset, _, min, max) = books.sheets.get(index)?;
            let lies_in =
                |at: &Vec3| (catalog.faces[face].basis.normal.dot(at) - offset).abs() < catalog.gap();
            let covered = Bounds::between(&min.into(), &max.into()).contains(&segment.bounds());
            (own_face as usize == face && covered && lies_in(&segment.from) && lies_in(&segment.to))
                .then_some(())?;
            sheets[side] = SheetId::new(index);
        }
        Some(sheets)
    }
}
