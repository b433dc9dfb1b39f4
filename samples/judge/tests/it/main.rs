//! Drives the real `cp-judge`, and real solutions, in scratch workspaces.

mod building;
mod cases;
mod debugging;
mod helpers;
mod import;
mod pasting;
mod processes;
mod readers;
mod sandbox;
mod scaffolding;
mod settings;
mod shipped;
mod stress;
mod verdicts;
mod whole;
