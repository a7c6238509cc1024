//! The rules found so far, and the pieces that they have left alone.

use super::termination::Termination;
use super::{Piece, Pieces, assemble};
use crate::learn::graphs::{Patch, Side};
use crate::learn::types::Alphabet;

/// How many more vertices than its big side a rule may leave, in caps on what it cuts.
const MAX_GAIN: usize = 8;

/// How a rule or a starter was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Example,
    Search,
    Edit,
}

#[derive(Clone, Debug)]
pub struct Rule {
    /// One canonical piece.
    pub big: Side,
    pub small: Side,
    pub origin: Origin,
    /// The first of the rules that are images of one another.
    pub family: usize,
}

impl Rule {
    /// Itself, and the rules between the images of its sides.
    pub fn with_images(self, alphabet: &Alphabet) -> Vec<Self> {
        let mut all = vec![self];
        for symmetry in &alphabet.symmetries {
            let (big, small) = (all[0].big.body.image(symmetry, alphabet), &all[0].small.body);
            let parts = small.parts().into_iter().map(|part| small.select(&part).image(symmetry, alphabet));
            if all.iter().all(|rule| rule.big.body != big) {
                all.extend(Self::between(big, parts.collect(), alphabet).ok());
            }
        }
        all
    }

    /// An edit's rule, from `big` to all of `parts` and any bare edges. An error is the cause, without the place.
    pub fn between(big: Patch, parts: Vec<Patch>, alphabet: &Alphabet) -> Result<Self, &'static str> {
        let disc = |patch| {
            let cause = "what it changes is not one patch with a single boundary; make a smaller edit";
            Piece::of_any_size(patch, alphabet).ok_or(cause)
        };
        let (whole, size, mut pieces) =
            (disc(big)?, parts.iter().map(Patch::len).sum::<usize>(), Pieces::new(alphabet));
        for part in parts {
            pieces.add(disc(part)?);
        }
        let ways = pieces.ways(&whole, alphabet).into_iter().filter(|cuts| pieces.size(cuts) == size);
        let small = ways.into_iter().find_map(|cuts| assemble(&whole, &cuts, &pieces, alphabet));
        let small = small.ok_or("it spans more than four separate edges or parts; make a smaller edit")?;
        Ok(Self { big: whole.to_side(alphabet), small, origin: Origin::Edit, family: 0 })
    }
}

#[derive(Debug)]
pub struct RuleSet<'a> {
    pub alphabet: &'a Alphabet,
    pub rules: Vec<Rule>,
    pub pieces: Pieces,
    termination: Termination,
    /// By the type of their big side's first vertex.
    by_root: Vec<Vec<usize>>,
}

impl<'a> RuleSet<'a> {
    pub fn new(alphabet: &'a Alphabet) -> Self {
        let kinds = alphabet.catalog.vertices.len();
        let (pieces, termination) = (Pieces::new(alphabet), Termination::new(kinds));
        Self { alphabet, rules: Vec::new(), pieces, termination, by_root: vec![Vec::new(); kinds] }
    }

    /// Whether a rule applies somewhere in the patch.
    pub fn shrinks(&self, patch: &Patch) -> bool {
        self.applying_in(patch).next().is_some()
    }

    pub fn applying_in(&self, patch: &Patch) -> impl Iterator<Item = usize> {
        (0..patch.len()).flat_map(move |root| {
            let rules = self.by_root[patch.kind(root)].iter().copied();
            rules.filter(move |&rule| self.rules[rule].big.body.match_at(patch, root).is_some())
        })
    }

    /// Rules that would make the piece simpler, the best first.
    pub fn proposals(&self, whole: &Piece, origin: Origin) -> impl Iterator<Item = Rule> {
        let size = |patch: &Patch| (patch.len(), patch.edge_count());
        self.pieces.ways(whole, self.alphabet).into_iter().filter_map(move |cuts| {
            let is_simpler = match &cuts[..] {
                [only] => {
                    let other = &self.pieces.list[only.piece].body;
                    size(other) <= size(&whole.body) && *other != whole.body
                }
                _ => self.pieces.size(&cuts) <= whole.body.len() + MAX_GAIN,
            };
            let small = is_simpler.then(|| assemble(whole, &cuts, &self.pieces, self.alphabet))??;
            Some(Rule { big: whole.to_side(self.alphabet), small, origin, family: self.rules.len() })
        })
    }

    /// Adds a rule and its images, unless shrinking might then go on for ever.
    pub fn adopt(&mut self, rule: Rule) -> bool {
        let (images, origin, family) = (rule.big.body.with_images(self.alphabet), rule.origin, rule.family);
        let corners = self.corners(&rule.small);
        if !self.termination.admit(self.corners(&rule.big).into_iter(), corners.iter().copied()) {
            return false;
        }
        self.push(rule);
        for image in images.into_iter().skip(1).filter_map(|image| Piece::new(image, self.alphabet)) {
            let alike = self.proposals(&image, origin).find(|rule| self.corners(&rule.small) == corners);
            alike.into_iter().for_each(|rule| self.push(Rule { family, ..rule }));
        }
        true
    }

    /// Adds the best rule for a piece that the example did not need one for. Returns whether there was any.
    pub fn adopt_any(&mut self, piece: &Piece) -> bool {
        let proposals: Vec<_> = self.proposals(piece, Origin::Search).collect();
        proposals.into_iter().any(|rule| self.adopt(rule))
    }

    /// Keeps a piece that no rule shrinks, and its images, for others to shrink to.
    pub fn keep(&mut self, piece: &Piece) {
        for image in piece.body.with_images(self.alphabet) {
            Piece::new(image, self.alphabet).into_iter().for_each(|image| self.pieces.add(image));
        }
    }

    fn push(&mut self, rule: Rule) {
        self.by_root[rule.big.body.kind(0)].push(self.rules.len());
        self.rules.push(rule);
    }

    /// Sorted, with images counted as the same kind.
    fn corners(&self, side: &Side) -> Vec<usize> {
        let mut corners: Vec<_> = side.body.kinds().map(|kind| self.alphabet.orbits[kind]).collect();
        corners.sort_unstable();
        corners
    }
}
