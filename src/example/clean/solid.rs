//! The surface of the union of a 3D model's solids.

use std::cell::Cell;

use super::cells::{self, Look};
use super::curves::{self, Piece};
use super::fault::Fault;
use super::ground::{self, Ground, Sign};
use super::limits::Work;
use super::patch::{self, Patch, Role};
use super::planes::{self, Plane};
use super::pool::{Pool, undirected};
use super::tree::Tree;
use super::{Draft, Job, gather, mend};
use crate::example::Footing;
use crate::geometry::{Basis, GENERIC, Vec3};

/// Rays to try before one that grazes an edge has to do.
const RAYS: u32 = 8;

/// A model's patches, and what it stands on.
pub struct Model {
    pool: Pool,
    patches: Vec<Patch>,
    ground: Option<Ground>,
    pub sign: Option<Sign>,
}

impl Model {
    pub fn new(job: &Job) -> Result<Self, Fault> {
        let mut pool = Pool::new(job.tolerance);
        let mut patches = gather::patches(job, &mut pool)?;
        if job.footing == Footing::Floating {
            let sign = ground::find(&mut patches.clone(), &pool).map(|ground| ground.sign);
            return Ok(Self { pool, patches, ground: None, sign });
        }
        let ground = ground::find(&mut patches, &pool);
        Ok(Self { pool, patches, ground, sign: ground.map(|ground| ground.sign) })
    }

    pub fn unite(self, job: &Job) -> Result<Draft, Fault> {
        let Self { mut pool, mut patches, ground, .. } = self;
        let work = job.work;
        refuse_curves(&patches, &pool)?;
        mend::find_paint(&mut patches, ground.as_ref(), &pool, work)?;
        mend::cap(&mut patches, &pool)?;
        let mut notes = Vec::new();
        if let Some(at) = mend::turn_out(&mut patches, ground.as_ref(), &pool) {
            notes.push(format!(
                "Turned the solid at {} right side out, or filled it if it was a sealed hollow.",
                job.frame.describe(&at)
            ));
        }
        let own = ground.and_then(|ground| ground.own);
        let mut rim = None;
        if let Some(Ground { sign, level, .. }) = ground {
            let material = own.map_or(Some(job.palette.added_ground()), |own| own.material);
            // Whatever is flush with the ground shows on it, whichever came first.
            let is_ground = |patch: &&mut Patch| {
                patch.material == material && patch.lies_at(level, job.tolerance.touch())
            };
            patches
                .iter_mut()
                .filter(|patch| patch.role == Role::Skin)
                .filter(is_ground)
                .for_each(|patch| patch.order = 0);
            let endless = Patch::ground(&mut pool, level, material);
            rim = Some(endless.edges[0][0]);
            patches.push(endless);
            notes.extend(note(sign).map(String::from));
        }

        let tree = patch::index(&patches, &pool);
        let planes = planes::sort(&mut patches, &tree, &pool, work)?;
        let mut homes = vec![0; patches.len()];
        for (index, plane) in planes.iter().enumerate() {
            plane.patches.iter().for_each(|&patch| homes[patch] = index);
        }
        let mut net = planes::lines(&patches, &homes, &tree, &mut pool, work)?;
        net.settle(&planes, &mut pool, work)?;
        let reach = pool.points.iter().map(|at| 2.0 * at.norm()).fold(0.0, f64::max);
        let space = Space {
            pool: &pool,
            patches: &patches,
            homes: &homes,
            planes: &planes,
            tree: &tree,
            reach,
            work,
            film: Cell::default(),
        };
        let mut surface = cells::surface(&net, &planes, &pool, |plane, at| space.look(plane, at))?;
        notes.extend(
            space
                .film
                .get()
                .map(|at| format!("Left out a wall of no thickness at {}.", job.frame.describe(&at))),
        );
        rim.into_iter().for_each(|rim| surface.open_ground(rim));
        Ok(Draft { pool, surface, plot: own.map(|own| own.plot), notes })
    }
}

fn note(sign: Sign) -> Option<&'static str> {
    match sign {
        Sign::FlatBase => Some("Added a ground under the flat base."),
        Sign::OpenBottom => Some("Added a ground under the open bottom."),
        Sign::Slab => Some("Took the thin slab under the model as the ground."),
        Sign::Sheet => None,
    }
}

fn refuse_curves(patches: &[Patch], pool: &Pool) -> Result<(), Fault> {
    // The normal of a sliver says nothing.
    let wide =
        patches.iter().filter(|patch| patch.area > pool.tolerance.weld() * patch.bounds.extent().norm());
    let (mut pieces, mut uses) = (Vec::new(), Vec::new());
    for patch in wide {
        uses.extend(patch.edges.iter().map(|&edge| (undirected(edge), pieces.len())));
        pieces.push(Piece { direction: patch.normal, at: patch.anchor });
    }
    uses.sort_unstable();
    curves::refuse(
        &pieces,
        uses.windows(2).filter(|pair| pair[0].0 == pair[1].0).map(|pair| [pair[0].1, pair[1].1]),
    )
}

/// Answers what is solid.
struct Space<'a> {
    pool: &'a Pool,
    /// The ground is the last, if there is one.
    patches: &'a [Patch],
    homes: &'a [usize],
    planes: &'a [Plane],
    tree: &'a Tree,
    /// A ray this long leaves the model.
    reach: f64,
    work: &'a Work,
    /// A point where faces lie back to back in the open, as CSG can leave them.
    film: Cell<Option<Vec3>>,
}

impl Space<'_> {
    /// A point shows if there is solid on just one side of its plane.
    fn look(&self, plane: usize, at: &Vec3) -> Result<Option<Look>, Fault> {
        self.work.check()?;
        let normal = self.planes[plane].normal;
        let near =
            self.tree.along(self.work, at, at, 0.0).into_iter().filter(|&patch| self.homes[patch] == plane);
        let facing = |patch: &Patch| {
            patch.winding(self.pool, at, self.work) * patch.normal.dot(&normal).signum() as i64
        };
        let covers = near.map(|patch| (&self.patches[patch], facing(&self.patches[patch])));
        let covers: Vec<_> = covers.filter(|cover| cover.1 != 0).collect();
        if covers.is_empty() {
            return Ok(None);
        }
        let total = |roles: &[Role]| -> i64 {
            covers.iter().filter(|cover| roles.contains(&cover.0.role)).map(|cover| cover.1).sum()
        };
        let ground = self.patches.last().filter(|patch| patch.role == Role::Ground);
        let underground =
            ground.filter(|ground| self.homes.last() != Some(&plane) && ground.height(at) < 0.0);
        let front = self.depth(plane, at) + i64::from(underground.is_some());
        let behind = front + total(&[Role::Cap, Role::Ground, Role::Skin]);
        match (front != 0, behind != 0) {
            (true, true) => Ok(None),
            (false, false) if total(&[Role::Skin, Role::Paint]) == 0 => {
                if covers.iter().any(|cover| cover.0.role == Role::Skin) {
                    self.film.set(Some(*at));
                }
                Ok(None)
            }
            (false, false) => Err(Fault::LoneFace(*at)),
            (back, _) => {
                let outward = |cover: &(&Patch, i64)| cover.0.role == Role::Paint || (cover.1 < 0) == back;
                let rank = |cover: &&(&Patch, i64)| {
                    (cover.0.role != Role::Cap, outward(cover), cover.0.role, cover.0.order)
                };
                let top =
                    covers.iter().max_by_key(rank).map(|cover| cover.0).filter(|top| top.role != Role::Cap);
                // A hole right through a slab becomes a pit, with ground for its floor.
                let top = top.or(underground).ok_or(Fault::Hole(*at))?;
                Ok(Some(Look { back, material: top.material, order: top.order }))
            }
        }
    }

    /// How many solids hold the point just in front of a plane, counted along a ray.
    fn depth(&self, plane: usize, at: &Vec3) -> i64 {
        let basis = Basis::new(self.planes[plane].normal);
        let mut depth = 0;
        for attempt in 1..=RAYS {
            let (sin, cos) = libm::sincos(f64::from(attempt) * GENERIC * std::f64::consts::TAU);
            let ray = basis.normal + (basis.u * cos + basis.v * sin) * (GENERIC + 0.1 * f64::from(attempt));
            let mut clear = true;
            depth = 0;
            for index in self.tree.along(self.work, at, &(at + ray * self.reach), 0.0) {
                let patch = &self.patches[index];
                let slope = patch.normal.dot(&ray);
                let distance = -patch.height(at) / slope;
                if self.homes[index] != plane
                    && matches!(patch.role, Role::Cap | Role::Skin)
                    && distance > 0.0
                    && distance < self.reach
                {
                    let hit = at + ray * distance;
                    depth += patch.winding(self.pool, &hit, self.work) * slope.signum() as i64;
                    clear &= slope.abs() > 0.02 && !patch.grazes(self.pool, &hit, self.work);
                }
            }
            if clear {
                break;
            }
        }
        depth
    }
}
