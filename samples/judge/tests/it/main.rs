//! Drives the real `cp-judge`, and real solutions, in scratch workspaces.

mod building;
mod cases;
mod helpers;
mod import;
mod processes;
mod readers;
mod sandbox;
mod scaffolding;
mod shipped;
mod stress;
mod verdicts;
mod whole;
