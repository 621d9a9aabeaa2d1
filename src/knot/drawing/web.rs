//! The first, ugly drawing of a shadow: certain to have the right crossings and no others.
//!
//! Every face is filled with triangles and every node is put at a weighted mean of its neighbours.
//! By Tutte's theorem no two edges then cross, whatever the positive weights.

use glam::{DVec2, Vec2};

use super::wire::Wire;
use crate::knot::planar::Shadow;

/// Equal weights crush nested loops; each round gives the crushed parts more room.
const ROUNDS: usize = 4;

/// Lays `shadow` out with the face `outside` unbounded.
pub fn spin(shadow: &Shadow, outside: usize) -> Wire {
    let (path, edge_starts) = number_nodes(shadow);
    let rope_nodes = path.iter().max().map_or(0, |last| last + 1);
    let mut nodes = rope_nodes;
    let mut links: Vec<(usize, usize)> = path.windows(2).map(|pair| (pair[0], pair[1])).collect();
    let mut rim = 0..0;
    for (index, face) in shadow.faces().iter().enumerate() {
        // A ring of nodes lines the face, so that one which touches itself still has proper triangles.
        let first = nodes;
        for side in face {
            let (from, to) = (edge_starts[side.edge], edge_starts[side.edge + 1]);
            for step in 0..to - from {
                let at = if side.left { from + step } else { to - 1 - step };
                links.extend([(nodes, path[at]), (nodes, path[at + 1])]);
                nodes += 1;
            }
        }
        if index == outside {
            rim = first..nodes;
            continue;
        }
        for node in first..nodes {
            let next = if node + 1 == nodes { first } else { node + 1 };
            links.extend([(node, next), (node, nodes)]);
        }
        nodes += 1;
    }

    let reach = 1.0 + 0.8 * (shadow.passes() as f64).sqrt();
    let pins: Vec<(usize, DVec2)> = rim
        .clone()
        .map(|node| {
            let angle = std::f32::consts::TAU * (node - rim.start) as f32 / rim.len() as f32;
            (node, Vec2::from_angle(angle).as_dvec2() * reach)
        })
        .collect();
    let mut pull = vec![1.0; nodes];
    let mut points = Vec::new();
    for _ in 0..ROUNDS {
        points = balance(&links, &pull, &pins);
        let mut span = vec![(0.0, 0.0); nodes];
        for &(a, b) in &links {
            for node in [a, b] {
                span[node].0 += points[a].distance(points[b]);
                span[node].1 += 1.0;
            }
        }
        for (pull, (length, count)) in pull.iter_mut().zip(span) {
            *pull *= (length / count).sqrt();
        }
    }
    points.truncate(rope_nodes);
    Wire::new(points, path, edge_starts)
}

/// The nodes along the rope, a crossing's appearing twice, and where each edge starts among them.
fn number_nodes(shadow: &Shadow) -> (Vec<usize>, Vec<usize>) {
    let (mut path, mut edge_starts) = (vec![0], vec![0]);
    let mut nodes = 1..;
    for edge in 0..=shadow.passes() {
        let partner = (edge < shadow.passes()).then(|| shadow.partner(edge));
        // An edge that may return to its start needs two nodes to enclose anything.
        let may_loop = partner.is_none_or(|partner| partner + 1 == edge);
        path.extend(nodes.by_ref().take(if may_loop { 2 } else { 1 }));
        match partner {
            Some(partner) if partner < edge => path.push(path[edge_starts[partner + 1]]),
            None if shadow.is_closed() => path.push(0),
            _ => path.extend(nodes.next()),
        }
        edge_starts.push(path.len() - 1);
    }
    (path, edge_starts)
}

/// Solves for every unpinned node being the mean of its neighbours, weighted by their `pull`.
fn balance(links: &[(usize, usize)], pull: &[f64], pins: &[(usize, DVec2)]) -> Vec<DVec2> {
    // Each row holds the two right-hand sides and then one coefficient a node.
    let (nodes, width) = (pull.len(), pull.len() + 2);
    let mut rows = vec![0.0; nodes * width];
    for &(a, b) in links {
        for (node, other) in [(a, b), (b, a)] {
            rows[node * width + 2 + node] += pull[other];
            rows[node * width + 2 + other] -= pull[other];
        }
    }
    for &(node, point) in pins {
        let row = &mut rows[node * width..][..width];
        row.fill(0.0);
        (row[0], row[1], row[2 + node]) = (point.x, point.y, 1.0);
    }
    // Eliminating the faces' nodes before the rope's keeps the rows sparse.
    for node in (0..nodes).rev() {
        let (above, pivot) = rows.split_at_mut(node * width);
        for row in above.chunks_mut(width).filter(|row| row[2 + node] != 0.0) {
            let factor = row[2 + node] / pivot[2 + node];
            for (entry, subtracted) in row[..2 + node].iter_mut().zip(&*pivot) {
                *entry -= factor * subtracted;
            }
        }
    }
    let mut points: Vec<DVec2> = Vec::new();
    for (node, row) in rows.chunks(width).enumerate() {
        let known: DVec2 = points.iter().zip(&row[2..]).map(|(&point, &weight)| point * weight).sum();
        points.push((DVec2::new(row[0], row[1]) - known) / row[2 + node]);
    }
    points
}
