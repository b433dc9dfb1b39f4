//! Drives the real `cp-judge`, and real solutions, in scratch workspaces.

mod adding;
mod advice;
mod building;
mod cases;
mod checked;
mod debugging;
mod examples;
mod groups;
mod helpers;
mod import;
mod init;
mod lint;
mod pasting;
mod processes;
mod recipes;
mod sandbox;
mod scaffolding;
mod settings;
mod shipped;
mod shrinking;
mod sites;
mod stored;
mod stress;
mod terminal;
mod verdicts;
mod whole;
