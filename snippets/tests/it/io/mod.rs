mod debug;
mod scanner;
mod writer;
