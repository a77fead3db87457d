use super::{check_point, check_range, check_reference, known};
use crate::limits::MAX_COORDINATE;
use crate::{Findings, Level};

pub(super) fn check(level: &Level, found: &mut Findings) {
    for (i, storey) in level.storeys.iter().enumerate() {
        let range = -MAX_COORDINATE..=MAX_COORDINATE;
        check_range(format!("storeys/{i}/elevation"), storey.elevation, range, found);
    }
    let storeys = known(level.storeys.iter().map(|storey| storey.id.as_str()));
    for (path, id) in level.named_storeys() {
        check_reference(path, "storey", id, &storeys, found);
    }
    for (i, connector) in level.connectors.iter().enumerate() {
        check_point(format!("connectors/{i}/from"), connector.from, found);
        check_point(format!("connectors/{i}/to"), connector.to, found);
        let [from, to] = connector.ends().map(|(at, storey)| (at, level.storey_of(storey)));
        if from == to {
            let message = format!("`{}` ends where it starts", connector.id);
            found.error(format!("connectors/{i}/to"), message);
        }
    }
    for (i, route) in level.routes.iter().enumerate() {
        let (id, storeys, points) = (&route.id, route.storeys.len(), route.points.len());
        // A route with no points has an error of its own.
        if storeys > points && points > 0 {
            let message =
                format!("`{id}` has {storeys} storeys, but may have one for each point: {points}");
            found.error(format!("routes/{i}/storeys"), message);
        }
    }
}
