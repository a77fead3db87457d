use super::*;
use glam::dvec2;

fn segment(from: Point, to: Point) -> Segment {
    Segment::new(from.into(), to.into())
}

fn rectangle(min: Point, max: Point) -> Bounds {
    Bounds { min: min.into(), max: max.into() }
}

/// An outline of 12 m², with its notch at the bottom right.
fn ell() -> Ring {
    vectors(&[[0.0, 0.0], [4.0, 0.0], [4.0, 2.0], [2.0, 2.0], [2.0, 4.0], [0.0, 4.0]])
}

fn reversed(ring: &[DVec2]) -> Ring {
    ring.iter().rev().copied().collect()
}

#[test]
fn right_angles_are_exact_and_facings_stay_below_a_full_turn() {
    assert_eq!(direction(90.0), DVec2::Y);
    assert_eq!(direction(-180.0), DVec2::NEG_X);
    assert_eq!(degrees_of(dvec2(0.0, -2.0)), -90.0);
    assert_eq!(as_facing(-90.0), 270.0);
    assert_eq!(as_facing(359.9999), 0.0);
    assert_eq!(heading(dvec2(3.0, 1.0)), 18.0);
    assert_eq!(heading(dvec2(1.0, -0.001)).to_string(), "0", "never 360 or -0");
}

#[test]
fn a_point_is_measured_along_and_beside_a_segment() {
    let wall = segment([1.0, 1.0], [5.0, 1.0]);
    assert_eq!(wall.along(dvec2(8.0, 5.0)), 7.0);
    assert_eq!(wall.beside(dvec2(8.0, 5.0)), 4.0);
    assert_eq!(wall.nearest(dvec2(8.0, 5.0)), wall.to);
    assert_eq!(wall.distance(dvec2(8.0, 5.0)), 5.0);
}

#[test]
fn segments_that_only_touch_do_not_cross() {
    let wall = segment([0.0, 0.0], [4.0, 0.0]);
    assert!(wall.crosses(segment([2.0, -1.0], [2.0, 1.0])));
    assert!(!wall.crosses(segment([2.0, 0.0], [2.0, 1.0])));
    assert!(!wall.crosses(segment([5.0, -1.0], [5.0, 1.0])));
}

#[test]
fn segments_in_line_share_a_length_or_leave_a_gap() {
    let wall = segment([0.0, 0.0], [4.0, 0.0]);
    assert_eq!(wall.overlap(segment([6.0, 0.001], [3.0, 0.0]), TOUCH), Some(1.0));
    assert_eq!(wall.overlap(segment([6.0, 0.0], [7.0, 0.0]), TOUCH), Some(-2.0));
    assert_eq!(wall.overlap(segment([1.0, 0.01], [3.0, 0.01]), TOUCH), None);
}

#[test]
fn bounds_hold_their_edges_but_do_not_overlap_along_them() {
    let bounds = Bounds::of(&ell());
    assert_eq!(bounds, rectangle([0.0, 0.0], [4.0, 4.0]));
    assert!(bounds.holds(dvec2(4.0, 1.0)));
    let neighbour = rectangle([4.0, 0.0], [5.0, 4.0]);
    assert!(!bounds.overlaps(neighbour));
    assert!(bounds.grown(0.1).overlaps(neighbour));
    assert_eq!(area(&bounds.corners()), 16.0, "its corners are an outline");
}

#[test]
fn a_ring_has_the_same_inside_whichever_way_it_is_wound() {
    let hole = reversed(&ell());
    assert_eq!([area(&ell()), area(&hole), area(&[])], [12.0, -12.0, 0.0]);
    assert_eq!(as_outline(hole.clone()), ell());
    for ring in [ell(), hole] {
        assert!(contains(&ring, dvec2(1.0, 2.0)), "level with a corner");
        assert!(!contains(&ring, dvec2(3.0, 3.0)), "in the notch");
        assert!(!contains(&ring, dvec2(-1.0, 2.0)));
    }
}

#[test]
fn a_point_on_a_shared_slanting_edge_is_in_exactly_one_ring() {
    let shared = segment([0.1, 0.3], [7.7, 3.1]);
    let above = [shared.from, dvec2(9.0, 0.0), shared.to];
    let below = [shared.from, shared.to, dvec2(0.0, 5.0)];
    for step in 1..1000 {
        let point = shared.from.lerp(shared.to, f64::from(step) / 1000.0);
        assert_ne!(contains(&above, point), contains(&below, point), "{point}");
    }
}

#[test]
fn straightening_drops_only_the_bends_within_its_tolerance() {
    let line = vectors(&[[0.0, 0.0], [1.0, 0.01], [2.0, 0.0], [2.0, 3.0]]);
    assert_eq!(straightened(&line, 0.02), [line[0], line[2], line[3]]);
    assert_eq!(straightened(&line, 0.005), line);
    let mut from_mid_wall = ell();
    from_mid_wall.insert(0, dvec2(0.0, 1.0));
    assert_eq!(straightened_ring(&from_mid_wall, TOUCH), ell());
}

#[test]
fn clipping_keeps_what_lies_in_the_rectangle() {
    let window = rectangle([1.0, 1.0], [3.0, 3.0]);
    assert_eq!(area(&clip_ring(&ell(), window)), 3.0);
    let out_and_back = vectors(&[[2.0, 1.5], [4.0, 1.5], [4.0, 2.5], [2.0, 2.5], [2.0, 2.0]]);
    let out = vectors(&[[2.0, 1.5], [3.0, 1.5]]);
    let back = vectors(&[[3.0, 2.5], [2.0, 2.5], [2.0, 2.0]]);
    assert_eq!(clip_line(&out_and_back, window), [out, back]);
}

#[test]
fn the_nearest_must_be_within_reach() {
    let items = [("far", 3.0), ("near", 1.0), ("as near", 1.0)];
    assert_eq!(nearest(items.into_iter(), 1.0), Some("near"));
    assert_eq!(nearest(items.into_iter(), 0.9), None);
}

#[test]
fn joined_sets_keep_the_name_of_the_one_that_was_joined() {
    let mut sets = Sets::new(4);
    sets.join(0, 1);
    sets.join(0, 3);
    assert_eq!([0, 1, 2, 3].map(|member| sets.find(member)), [3, 3, 2, 3]);
}

#[test]
fn an_index_finds_walls_near_a_point_and_along_a_ray() {
    let walls = Index::of(rectangle([-5.0, -5.0], [9.0, 9.0]), edges(&ell()));
    assert!(walls.touches(dvec2(3.0, 2.4), 0.5));
    assert!(!walls.touches(dvec2(3.0, 2.6), 0.5));
    assert_eq!(walls.cast(dvec2(0.0, 1.0), DVec2::X, 10.0), Some(4.0), "it starts on a wall");
    assert_eq!(walls.cast(dvec2(1.0, 1.0), DVec2::X, 2.0), None);
}

#[test]
fn an_index_tells_which_of_two_neighbours_a_point_is_in() {
    let notch = rectangle([2.0, 2.0], [4.0, 4.0]).corners();
    let mut rooms = Index::tagged(rectangle([-5.0, -5.0], [9.0, 9.0]), []);
    for (ring, name) in [(ell(), "ell"), (notch, "notch")] {
        for edge in edges(&ring) {
            rooms.add(edge, name);
        }
    }
    assert_eq!(rooms.owner(dvec2(1.5, 3.0)), Some("ell"));
    assert_eq!(rooms.owner(dvec2(2.5, 3.0)), Some("notch"));
    assert_eq!(rooms.owner(dvec2(-1.0, 1.0)), None);
}

#[test]
fn only_edges_that_come_near_share_a_square() {
    let long = segment([0.0, 0.0], [20.0, 20.0]);
    let beside_it = segment([10.0, 10.1], [10.0, 10.5]);
    let in_its_box = segment([18.0, 1.0], [19.0, 1.0]);
    let squares = Squares::new(&[long, beside_it, in_its_box]);
    let shared: Vec<Vec<usize>> =
        squares.each().filter(|edges| edges.len() > 1).map(Vec::from_iter).collect();
    assert_eq!(shared, [[0, 1]]);
}
