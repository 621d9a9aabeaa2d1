//! The stages of a search, with lower bounds on what is left after each.

use super::net::{End, Net, Set, Shape, arcs_of, has, members};

/// A chain of arcs still to be laid between two placed ends.
#[derive(Clone, Copy, PartialEq)]
pub struct Link {
    pub from: End,
    pub to: End,
    /// How much of the distance the crossings on the way cover.
    pub reach: i32,
    /// The fewest steps of its arcs.
    pub least: i32,
}

/// A lower bound on the steps of some arcs: what the links need to span their distances, and `base` for the others.
#[derive(Clone, PartialEq)]
pub struct Bound {
    pub base: i32,
    pub links: Vec<Link>,
}

/// The laying of one arc.
#[derive(Clone)]
pub struct Stage {
    /// The end to start from, which is placed.
    pub from: End,
    /// Whether the node at the far end is still to be placed.
    pub places: bool,
    /// A placed crossing whose sign settles that of the new one.
    pub tied_to: Option<usize>,
    /// The chain that this arc begins, if it comes back to a placed end, with the classes on its way.
    pub ear: Option<(Link, u64)>,
    /// Bounds on the arcs after this one.
    pub after_arc: Vec<Bound>,
    /// Bounds on the arcs after the ear.
    pub after_ear: Vec<Bound>,
    /// The nodes placed before it.
    pub placed: Set,
    /// Their ends whose arcs are not yet laid, each with the number of crossings still to be placed beyond it.
    pub open: Vec<(End, usize)>,
}

/// What is known of the fewest steps of a connected set of arcs, laid with nothing else on the board.
pub type Oracle<'a> = &'a mut dyn FnMut(Set) -> i32;

/// The nodes that some arcs touch.
fn nodes_of(net: &Net, arcs: Set) -> Set {
    members(arcs).fold(0, |nodes, arc| nodes | net.nodes_of(arc))
}

/// How many faces some connected arcs enclose.
pub fn cycles(net: &Net, arcs: Set) -> u32 {
    arcs.count_ones() + 1 - nodes_of(net, arcs).count_ones()
}

/// About how many nodes of search take as long as planning `order` does.
pub fn planning_cost(order: &[End]) -> i64 {
    8 * order.len().pow(2) as i64
}

/// The stages that lay arcs in `order`, when the nodes `placed` and the arcs `laid` are already there.
pub fn stages(net: &Net, order: &[End], mut placed: Set, mut laid: Set, oracle: Oracle) -> Vec<Stage> {
    let mut stages = Vec::new();
    for (index, &from) in order.iter().enumerate() {
        placed |= 1 << net.joints[from].node;
        let far = net.joints[from ^ 1].node;
        let ear = ear(net, &order[index..], placed);
        let after_arc = bounds(net, arcs_of(&order[index + 1..]), placed, oracle);
        let after_ear = match ear {
            Some((_, _, length)) if length > 1 => bounds(net, arcs_of(&order[index + length..]), placed, oracle),
            _ => Vec::new(),
        };
        let is_open = |end: &End| {
            let (joint, far) = (net.joints[*end], net.joints[end ^ 1]);
            has(placed, joint.node) && !has(laid, end / 2) && !(far.shape == Shape::Tip && joint.least == 0)
        };
        stages.push(Stage {
            from,
            places: !has(placed, far),
            tied_to: members(net.nodes[far].group & placed).next(),
            ear: ear.map(|(link, classes, _)| (link, classes)),
            after_arc,
            after_ear,
            placed,
            open: (0..net.joints.len()).filter(is_open).map(|end| (end, beyond(net, end, placed))).collect(),
        });
        placed |= 1 << far;
        laid |= 1 << (from / 2);
    }
    stages
}

/// How many crossings are reached from an end without passing a placed node.
fn beyond(net: &Net, end: End, placed: Set) -> usize {
    let (mut nodes, mut grown) = (0, 1 << net.joints[end ^ 1].node & !placed);
    while nodes != grown {
        nodes = grown;
        grown |= members(nodes).fold(0, |around, node| around | nodes_of(net, net.arcs_at(node))) & !placed;
    }
    members(nodes).filter(|&node| net.nodes[node].shape != Shape::Tip).count()
}

/// The chain at the front of `order`, if it comes back to a placed node, with its classes and its number of arcs.
fn ear(net: &Net, order: &[End], placed: Set) -> Option<(Link, u64, usize)> {
    let mut link = Link { from: order[0], to: 0, reach: 0, least: 0 };
    let mut classes = 0;
    for (index, &end) in order.iter().enumerate() {
        let far = net.joints[end ^ 1].node;
        link.to = end ^ 1;
        link.least += net.joints[end].least;
        if has(placed, far) {
            return Some((link, classes, index + 1));
        }
        let &next = order.get(index + 1).filter(|&&next| net.joints[next].node == far)?;
        link.reach += net.span(end ^ 1, next);
        classes |= net.classes(far);
    }
    None
}

/// Bounds on `arcs`: with none of them taken as links, and with the chains of one, two and three arcs.
fn bounds(net: &Net, mut arcs: Set, placed: Set, oracle: Oracle) -> Vec<Bound> {
    let mut bounds = vec![Bound { base: alone(net, arcs, oracle), links: Vec::new() }];
    let mut links = Vec::new();
    for length in 1..=3 {
        let before = links.len();
        for from in members(arcs).flat_map(|arc| [2 * arc, 2 * arc + 1]) {
            if has(placed, net.joints[from].node)
                && let Some((link, chain)) = chain(net, from, length, arcs, placed)
            {
                links.push(link);
                arcs &= !chain;
            }
        }
        if links.len() > before {
            bounds.push(Bound { base: alone(net, arcs, oracle), links: links.clone() });
        }
    }
    bounds
}

/// A chain of at most `length` of `arcs` from an end to a placed node.
fn chain(net: &Net, from: End, length: u32, arcs: Set, placed: Set) -> Option<(Link, Set)> {
    let (arc, far, least) = (1 << (from / 2), net.joints[from ^ 1].node, net.joints[from].least);
    if length == 0 || arcs & arc == 0 {
        return None;
    }
    if has(placed, far) {
        return Some((Link { from, to: from ^ 1, reach: 0, least }, arc));
    }
    net.nodes[far].ends.iter().find_map(|&next| {
        let (rest, chain) = chain(net, next, length - 1, arcs & !arc, placed)?;
        let reach = rest.reach + net.span(from ^ 1, next);
        Some((Link { from, to: rest.to, reach, least: least + rest.least }, chain | arc))
    })
}

/// A bound on `arcs` wherever they lie: the sum over the connected parts that are left when loose ends are cut off.
fn alone(net: &Net, arcs: Set, oracle: Oracle) -> i32 {
    let mut core = arcs;
    let is_loose = |end: End, core: Set| {
        let joint = net.joints[end];
        net.arcs_at(joint.node) & core == 1 << (end / 2) && net.joints[end ^ 1].node != joint.node
    };
    while let Some(arc) = members(core).find(|arc| is_loose(2 * arc, core) || is_loose(2 * arc + 1, core)) {
        core &= !(1 << arc);
    }
    let mut steps = net.least(arcs & !core);
    while core != 0 {
        let (mut part, mut grown) = (0, core & core.wrapping_neg());
        while part != grown {
            part = grown;
            grown = members(nodes_of(net, part)).fold(0, |arcs, node| arcs | net.arcs_at(node)) & core;
        }
        steps += oracle(part);
        core &= !part;
    }
    steps
}
