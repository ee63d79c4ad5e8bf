/// The lines of one of the rules' test vector files.
pub fn vectors(name: &str) -> Vec<serde_json::Value> {
    let path = format!("{}/../../rules/tests/vectors/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
