//! Prints a grid of the benchmark, to time whole processes: `cargo run --example shape -- cascade`.

#[path = "../benches/engine/shapes.rs"]
mod shapes;

fn main() -> Result<(), String> {
    let shape = std::env::args().nth(1).and_then(|name| shapes::shape(&name));
    print!("{}", shape.ok_or_else(|| format!("name one of {}", shapes::NAMES.join(", ")))?);
    Ok(())
}
