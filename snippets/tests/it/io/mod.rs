mod debug;
mod scanner;
mod standard_streams;
mod writer;
