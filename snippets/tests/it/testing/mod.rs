mod checker;
mod random;
