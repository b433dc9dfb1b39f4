mod lagrangian;
mod li_chao;
mod lis;
mod memoize;
mod row_minima;
mod slope_trick;
