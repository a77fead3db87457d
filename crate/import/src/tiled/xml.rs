//! `.tmx`, `.tsx` and `.tx`.

use super::element::{Element, Fault};
use super::file::{Chunk, Data, Layer, Map, Object, Template, Tile, Tileset, Xy};
use crate::properties::Properties;
use custodian_model::clipped;

pub fn map(xml: &Element) -> Result<Map, Fault> {
    expect(xml, "map")?;
    Ok(Map {
        orientation: xml.word("orientation"),
        infinite: xml.flag("infinite") == Some(true),
        width: xml.whole("width")?,
        height: xml.whole("height")?,
        tilewidth: xml.number("tilewidth")?,
        tileheight: xml.number("tileheight")?,
        skewx: xml.number("skewx")?,
        skewy: xml.number("skewy")?,
        properties: properties(xml),
        layers: layers(xml)?,
        tilesets: xml.all("tileset").map(tileset).collect::<Result<_, _>>()?,
    })
}

pub fn tileset(xml: &Element) -> Result<Tileset, Fault> {
    expect(xml, "tileset")?;
    let offset = |xml: &Element| Ok(Xy { x: xml.number("x")?, y: xml.number("y")? });
    Ok(Tileset {
        firstgid: xml.whole("firstgid")?,
        source: xml.get("source"),
        tilewidth: xml.number("tilewidth")?,
        tileheight: xml.number("tileheight")?,
        objectalignment: xml.word("objectalignment"),
        tilerendersize: xml.word("tilerendersize"),
        fillmode: xml.word("fillmode"),
        tileoffset: xml.child("tileoffset").map_or(Ok(Xy::default()), offset)?,
        tiles: xml.all("tile").map(tile).collect::<Result<_, _>>()?,
        ..Tileset::default()
    })
}

pub fn template(xml: &Element) -> Result<Template, Fault> {
    expect(xml, "template")?;
    let found = xml.child("object").ok_or_else(|| xml.fault("the template has no object".into()));
    Ok(Template {
        tileset: xml.child("tileset").map(tileset).transpose()?,
        object: object(found?)?,
    })
}

fn expect(xml: &Element, wanted: &str) -> Result<(), Fault> {
    let message = match xml.name.as_str() {
        found if found == wanted => return Ok(()),
        found @ ("tileset" | "template") if wanted == "map" => {
            crate::detect::only_a_companion(found)
        }
        found => format!("this is not a Tiled {wanted}: its root is <{}>", clipped(found, 30)),
    };
    Err(xml.fault(message))
}

fn tile(xml: &Element) -> Result<Tile, Fault> {
    let image = |key| xml.child("image").map_or(Ok(None), |image| image.optional(key));
    Ok(Tile {
        id: xml.whole("id")?,
        kind: xml.word("type"),
        class: xml.word("class"),
        width: xml.optional("width")?,
        height: xml.optional("height")?,
        imagewidth: image("width")?,
        imageheight: image("height")?,
        properties: properties(xml),
        objectgroup: xml.child("objectgroup").map(layer).transpose()?,
    })
}

fn layers(parent: &Element) -> Result<Vec<Layer>, Fault> {
    let is_layer = |xml: &&Element| {
        matches!(xml.name.as_str(), "layer" | "objectgroup" | "imagelayer" | "group")
    };
    parent.children.iter().filter(is_layer).map(layer).collect()
}

fn layer(xml: &Element) -> Result<Layer, Fault> {
    let mut layer = Layer {
        kind: xml.name.clone(),
        name: xml.word("name"),
        class: xml.word("class"),
        visible: xml.flag("visible"),
        offsetx: xml.number("offsetx")?,
        offsety: xml.number("offsety")?,
        properties: properties(xml),
        objects: xml.all("object").map(object).collect::<Result<_, _>>()?,
        layers: layers(xml)?,
        ..Layer::default()
    };
    if let Some(tiles) = xml.child("data") {
        let encoding = tiles.word("encoding");
        (layer.width, layer.height) = (xml.whole("width")?, xml.whole("height")?);
        layer.compression = tiles.word("compression");
        layer.chunks =
            tiles.all("chunk").map(|it| chunk(it, &encoding)).collect::<Result<_, _>>()?;
        if !tiles.text.is_empty() || tiles.child("tile").is_some() {
            layer.data = Some(data(tiles, &encoding)?);
        }
    }
    Ok(layer)
}

fn chunk(xml: &Element, encoding: &str) -> Result<Chunk, Fault> {
    Ok(Chunk {
        x: xml.number("x")?,
        y: xml.number("y")?,
        width: xml.whole("width")?,
        height: xml.whole("height")?,
        data: data(xml, encoding)?,
    })
}

fn data(xml: &Element, encoding: &str) -> Result<Data, Fault> {
    let ids: Result<_, _> = match encoding.to_lowercase().as_str() {
        "base64" => return Ok(Data::Base64(xml.text.clone())),
        "csv" => {
            let fields = xml.text.split([',', '\n', '\r']).filter(|id| !id.trim().is_empty());
            fields.map(|id| xml.parsed_whole("a tile", id)).collect()
        }
        "" => xml.all("tile").map(|tile| tile.whole("gid")).collect(),
        other => Err(xml.fault(format!("unknown tile encoding `{}`", clipped(other, 30)))),
    };
    ids.map(Data::Ids)
}

fn object(xml: &Element) -> Result<Object, Fault> {
    Ok(Object {
        id: xml.whole("id")?,
        name: xml.get("name"),
        kind: xml.get("type"),
        class: xml.get("class"),
        template: xml.get("template"),
        gid: xml.optional_whole("gid")?,
        x: xml.number("x")?,
        y: xml.number("y")?,
        width: xml.optional("width")?,
        height: xml.optional("height")?,
        rotation: xml.optional("rotation")?,
        visible: xml.flag("visible"),
        capsule: xml.child("capsule").is_some(),
        ellipse: xml.child("ellipse").is_some(),
        point: xml.child("point").is_some(),
        polygon: xml.child("polygon").map(points).transpose()?,
        polyline: xml.child("polyline").map(points).transpose()?,
        text: xml.child("text").map(|_| serde::de::IgnoredAny),
        properties: properties(xml),
    })
}

fn points(xml: &Element) -> Result<Vec<Xy>, Fault> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',').unwrap_or((pair, ""));
        Ok(Xy { x: xml.parsed("points", x)?, y: xml.parsed("points", y)? })
    };
    xml.word("points").split_whitespace().map(point).collect()
}

fn properties(owner: &Element) -> Properties {
    let mut found = Properties::default();
    for xml in owner.all("properties").flat_map(|list| list.all("property")) {
        let name = xml.word("name");
        match xml.word("type").as_str() {
            "class" => found.set_members(&name, &properties(xml)),
            "list" if xml.child("item").is_none() => {}
            "list" => found.set_list(&name, xml.all("item").filter_map(value)),
            _ => found.set(&name, &value(xml).unwrap_or_default()),
        }
    }
    found
}

/// Of a property or a list's item. One of several lines is written as text.
fn value(xml: &Element) -> Option<String> {
    xml.get("value").or_else(|| Some(xml.text.clone()).filter(|text| !text.is_empty()))
}
