mod li_chao;
mod lis;
mod memoize;
