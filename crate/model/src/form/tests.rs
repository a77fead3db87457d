use super::table::{ACTIONS, DO};
use super::*;

/// The schema that a reference, or an `Option`, stands for.
fn target<'a>(schema: &'a Value, root: &'a Value) -> &'a Value {
    if let Some(reference) = schema["$ref"].as_str() {
        return target(root.pointer(&reference[1..]).unwrap(), root);
    }
    let optional = schema["anyOf"][1]["type"] == "null";
    if optional { target(&schema["anyOf"][0], root) } else { schema }
}

fn compare(form: Form, schema: &Value, root: &Value) {
    let schema = target(schema, root);
    let has_type =
        |name: &str| assert!(schema["type"] == name || schema["type"][0] == name, "{schema}");
    match form {
        Form::Object(fields) => compare_fields(fields, schema, root),
        Form::List(item, _) => compare(*item, &schema["items"], root),
        Form::ById(item) => compare(*item, &schema["additionalProperties"], root),
        Form::LevelOrName => compare(LEVEL, &schema["anyOf"][1], root),
        Form::Action(_) => {
            let actions = root["$defs"]["Action"]["oneOf"].as_array().unwrap();
            assert_eq!(actions.len(), ACTIONS.len(), "add the action to form/table.rs");
            for action in actions {
                let name = &action["properties"]["do"]["const"];
                let (_, own) = ACTIONS.iter().find(|it| name == it.0).unwrap();
                compare_fields(&[&[DO], *own].concat(), action, root);
            }
        }
        Form::Word(words) => assert!(!words().is_empty(), "{schema}"),
        Form::Text(_) | Form::Controls => has_type("string"),
        Form::Number => has_type("number"),
        Form::Whole(_) | Form::Version => has_type("integer"),
        Form::Switch => has_type("boolean"),
        Form::Point | Form::Pair(..) => has_type("array"),
        Form::Tuning | Form::Pattern => has_type("object"),
    }
}

fn compare_fields(fields: &[Field], schema: &Value, root: &Value) {
    let properties = schema["properties"].as_object().unwrap();
    let is_required =
        |key: &str| schema["required"].as_array().is_some_and(|it| it.contains(&key.into()));
    let mut wanted: Vec<_> =
        properties.keys().map(|key| (key.as_str(), is_required(key))).collect();
    let mut listed: Vec<_> =
        fields.iter().map(|it| (it.parts().0, matches!(it, Field::Need(..)))).collect();
    wanted.sort();
    listed.sort();
    assert_eq!(listed, wanted, "form/table.rs must list the keys that the type has");
    fields.iter().for_each(|it| compare(it.parts().1, &properties[it.parts().0], root));
}

#[test]
fn the_table_has_the_keys_and_types_of_the_schema() {
    let schema = crate::schema::scenario();
    compare(SCENARIO, &schema, &schema);
}
