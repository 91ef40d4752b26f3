//! The one operation of the solver: for every position of a sheet, does some action lead to a
//! position that is set in another bitmap?

use super::bitmap::Bitmap;
use super::buffer::Buffer;
use super::gates::{GATES, midpoints_of};
use super::kernel::{Kernel, Vector};
use super::links::{Action, Link, Mill, Moves, Pass};
use super::region::{ChangedRegions, Region, members};
use crate::index::{Role, Shape, Sheet};

/// The vectors of the largest sheet.
pub(super) const SHEET_VECTORS: usize = Shape::MOST_CLASSES * Shape::MOST_CLASSES.div_ceil(8);

/// The positions that an action must lead to.
#[derive(Clone, Copy)]
pub(super) enum Target<'a> {
    Any,
    In(&'a Bitmap),
    /// Those of a bitmap, though its unchanged rows may be passed over.
    NewIn(&'a Bitmap, &'a ChangedRegions),
}

/// The rings that an action may begin or end on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rings {
    All,
    OuterAndInner,
    MiddleAndInner,
    Middle,
}

/// A kind of action.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub side: Role,
    pub action: Action,
    pub mill: Mill,
    pub rings: Rings,
}

impl Step {
    pub fn new(side: Role, action: Action, mill: Mill) -> Step {
        let rings = Rings::All;
        Step {
            side,
            action,
            mill,
            rings,
        }
    }

    pub fn on(self, rings: Rings) -> Step {
        Step { rings, ..self }
    }

    /// The words of `sheet` from which this step may reach a changed word.
    pub fn affected(self, sheet: Sheet, changed: &ChangedRegions) -> Region {
        let look = |region: &mut Region, whole: Region, next: Sheet, pass: Pass| {
            let Region { rows, columns } = changed.get(next);
            region.columns |= columns;
            if rows != 0 && region.rows != whole.rows {
                pass.links
                    .iter()
                    .for_each(|link| region.rows |= (rows >> link.from & 1) << link.row);
            }
        };
        let whole = Region::whole(sheet);
        let mut region = Region::default();
        self.middle_passes(sheet, |next, pass| look(&mut region, whole, next, pass));
        self.outer_passes(sheet, |next, pass| look(&mut region, whole, next, pass));
        region = region.mirror();
        self.outer_passes(sheet.mirror(), |next, pass| {
            look(&mut region, whole.mirror(), next, pass)
        });
        region.mirror()
    }

    fn after(self, action: Action, mut shape: Shape) -> Shape {
        match action {
            Action::Place => shape.0[self.side as usize] += 1,
            Action::Lift => shape.0[self.side as usize] -= 1,
            Action::Slide | Action::Hop => {}
        }
        shape
    }

    /// The actions within the middle ring.
    fn middle_passes(self, sheet: Sheet, mut visit: impl FnMut(Sheet, Pass)) {
        let gates = &*GATES;
        let stay = &Moves::of(sheet.outer, self.side, self.mill).stay;
        for link in Moves::of(sheet.middle, self.side, self.mill)
            .within(self.action)
            .of_row(sheet.class)
        {
            let next = Sheet {
                middle: self.after(self.action, sheet.middle),
                class: link.from.into(),
                ..sheet
            };
            let pass = Pass {
                links: &stay.all,
                orders: &gates.orders[link.symmetry.index()],
                gates: &gates.middle[self.mill as usize][usize::from(link.gate)],
                inner_men: gates.inner_men(sheet.inner, self.side),
            };
            visit(next, pass);
        }
    }

    /// The actions within the outer ring, and the slides between it and the middle one.
    fn outer_passes(self, sheet: Sheet, mut visit: impl FnMut(Sheet, Pass)) {
        let gates = &*GATES;
        let inner_men = gates.inner_men(sheet.inner, self.side);
        let outer = Moves::of(sheet.outer, self.side, self.mill);
        let links = &outer.within(self.action).all;
        if !links.is_empty() {
            let held = midpoints_of(sheet.middle_ring(), self.side);
            let next = Sheet {
                outer: self.after(self.action, sheet.outer),
                ..sheet
            };
            let (orders, gates) = (
                &gates.orders[0],
                &gates.outer[self.mill as usize][usize::from(held)],
            );
            visit(
                next,
                Pass {
                    links,
                    orders,
                    gates,
                    inner_men,
                },
            );
        }
        if self.action != Action::Slide {
            return;
        }
        let middle = Moves::of(sheet.middle, self.side, self.mill);
        let outwards = (&outer.enter.all, Action::Place, &middle.leave, Action::Lift);
        let inwards = (&outer.leave.all, Action::Lift, &middle.enter, Action::Place);
        for (links, on_outer, middle, on_middle) in [outwards, inwards] {
            for link in middle
                .of_row(sheet.class)
                .iter()
                .filter(|_| !links.is_empty())
            {
                let next = Sheet {
                    outer: self.after(on_outer, sheet.outer),
                    middle: self.after(on_middle, sheet.middle),
                    inner: sheet.inner,
                    class: link.from.into(),
                };
                let (orders, gates) = (
                    &gates.orders[link.symmetry.index()],
                    &gates.connector[usize::from(link.gate)],
                );
                visit(
                    next,
                    Pass {
                        links,
                        orders,
                        gates,
                        inner_men,
                    },
                );
            }
        }
    }
}

/// One thread's room for gathering.
pub(super) struct Gatherer {
    pub kernel: &'static dyn Kernel,
    ones: Buffer,
    mirror: Buffer,
    links: Vec<Link>,
}

impl Gatherer {
    pub fn new(kernel: &'static dyn Kernel) -> Gatherer {
        let mut ones = Buffer::zeroed(SHEET_VECTORS);
        ones.fill([u64::MAX; 8]);
        Gatherer {
            kernel,
            ones,
            mirror: Buffer::zeroed(SHEET_VECTORS),
            links: Vec::new(),
        }
    }

    /// Sets in `into` the positions of `sheet` from which one of the steps reaches its goal, and
    /// clears the others. Words outside `region` hold noise afterwards.
    pub fn gather(
        &mut self,
        into: &mut [Vector],
        sheet: Sheet,
        region: Region,
        ways: &[(Step, Target)],
    ) {
        let Gatherer {
            kernel,
            ones,
            mirror,
            links,
        } = self;
        let mut gather =
            |into: &mut [Vector], (rows, whole): (u128, u128), target, next, pass: Pass| {
                let (from, sources) = match target {
                    Target::Any => (&ones[..], u128::MAX),
                    Target::In(bitmap) => (bitmap.sheet(next), u128::MAX),
                    Target::NewIn(bitmap, changed) => (bitmap.sheet(next), changed.get(next).rows),
                };
                if rows == whole && sources == u128::MAX {
                    kernel.gather(into, from, &pass);
                } else if sources != 0 {
                    let links = select(links, pass.links, rows, sources);
                    kernel.gather(into, from, &Pass { links, ..pass });
                }
            };
        let whole = Region::whole(sheet);
        let (rows, columns) = ((region.rows, whole.rows), (region.columns, whole.columns));
        let (into, mirror) = (
            &mut into[..sheet.vectors()],
            &mut mirror[..sheet.mirror().vectors()],
        );
        clear(into, sheet, rows);
        for &(step, target) in ways {
            if matches!(step.rings, Rings::All | Rings::OuterAndInner) {
                step.outer_passes(sheet, |next, pass| gather(into, rows, target, next, pass));
            }
            if step.rings != Rings::OuterAndInner {
                step.middle_passes(sheet, |next, pass| gather(into, rows, target, next, pass));
            }
        }
        let symmetric = |(step, _): &(Step, Target)| step.rings != Rings::MiddleAndInner;
        if sheet.is_own_mirror() && region == whole && ways.iter().all(symmetric) {
            mirror.copy_from_slice(into);
        } else {
            clear(mirror, sheet.mirror(), columns);
            for &(step, target) in ways.iter().filter(|(step, _)| step.rings != Rings::Middle) {
                step.outer_passes(sheet.mirror(), |next, pass| {
                    gather(mirror, columns, target, next, pass)
                });
            }
        }
        kernel.transpose(into, mirror, sheet.size(), region);
    }

    /// Fills in the mirror of a finished sheet if there is room for one.
    pub fn reflect(&self, sheet: Sheet, upright: &[Vector], mirror: &mut [Vector]) {
        if !mirror.is_empty() {
            mirror.fill([0; 8]);
            self.kernel.transpose(
                mirror,
                upright,
                sheet.mirror().size(),
                Region::whole(sheet.mirror()),
            );
        }
    }
}

fn clear(vectors: &mut [Vector], sheet: Sheet, (rows, whole): (u128, u128)) {
    if rows == whole {
        return vectors.fill([0; 8]);
    }
    let across = sheet.width().div_ceil(8);
    members(rows).for_each(|row| vectors[row * across..][..across].fill([0; 8]));
}

/// The links into `rows` from `sources`, found without a branch that could be mispredicted.
fn select<'a>(room: &'a mut Vec<Link>, links: &[Link], rows: u128, sources: u128) -> &'a [Link] {
    if room.len() < links.len() {
        room.resize(links.len(), Link::default());
    }
    let mut len = 0;
    for &link in links {
        room[len] = link;
        len += (rows >> link.row & sources >> link.from & 1) as usize;
    }
    &room[..len]
}
