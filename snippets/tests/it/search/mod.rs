mod bfs;
mod bfs01;
mod bitset;
mod bounds;
mod dijkstra;
mod flood_fill;
mod grid;
mod grid3;
mod grid_map;
mod moves;
mod queue;
#[allow(clippy::module_inception)] // The folders mirror the snippets'.
mod search;
