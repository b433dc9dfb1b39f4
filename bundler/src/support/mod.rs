//! What the bundler and the judge both need. It knows nothing of either, and is no public promise.

pub mod cargo;
pub mod diagnostic;
pub mod files;
pub mod json;
pub mod paths;
pub mod scratch;
pub mod syntax;
pub mod text;
pub mod workspace;
