//! How the online judges differ, where a verdict depends on it.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Site {
    pub name: &'static str,
    /// Whether it builds with `--cfg ONLINE_JUDGE`, if that is known.
    pub sets_online_judge: Option<bool>,
    /// Its edition of Rust, if it offers no choice.
    pub edition: Option<&'static str>,
    /// The main thread's, unless that is as large as the memory limit.
    pub stack_mb: Option<u64>,
    /// Whether memory counts once it is allocated, rather than once it is touched.
    pub counts_allocated: bool,
    pub allows_threads: bool,
    /// The most bytes of source that it takes, if that is known.
    pub source_bytes: Option<u64>,
    /// Whether it has the usual crates of the registry, or none at all, if that is known.
    pub has_crates: Option<bool>,
}

/// The least that is usual: Linux's default.
pub const UNKNOWN_STACK_MB: u64 = 8;

/// It may be any judge, so it has the strictest of the usual rules.
const UNKNOWN: Site = Site {
    name: "an unknown judge",
    sets_online_judge: None,
    edition: None,
    stack_mb: Some(UNKNOWN_STACK_MB),
    counts_allocated: false,
    allows_threads: true,
    source_bytes: None,
    has_crates: None,
};
const USUAL: Site =
    Site { sets_online_judge: Some(false), stack_mb: None, has_crates: Some(false), ..UNKNOWN };

const CODEFORCES: Site = Site {
    name: "Codeforces",
    sets_online_judge: Some(true),
    stack_mb: Some(256),
    counts_allocated: true,
    source_bytes: Some(64 << 10),
    ..USUAL
};
const DMOJ: Site = Site {
    name: "DMOJ",
    edition: Some("2021"),
    counts_allocated: true,
    allows_threads: false,
    source_bytes: Some(64 << 10),
    ..USUAL
};

/// A domain stands for its subdomains too.
const SITES: [(&[&str], Site); 8] = [
    (&["codeforces.com", "codeforces.ml", "codeforces.net", "codeforc.es"], CODEFORCES),
    (&["dmoj.ca"], DMOJ),
    (&["acmicpc.net", "boj.kr"], Site { name: "Baekjoon", ..USUAL }),
    (
        &["atcoder.jp"],
        Site { name: "AtCoder", edition: Some("2024"), has_crates: Some(true), ..USUAL },
    ),
    (
        &["kattis.com"],
        Site { name: "Kattis", edition: Some("2021"), source_bytes: Some(128 << 10), ..USUAL },
    ),
    (
        &["yosupo.jp"],
        Site {
            name: "Library Checker",
            edition: Some("2024"),
            source_bytes: Some(1 << 20),
            ..USUAL
        },
    ),
    (
        &["cses.fi"],
        Site { name: "CSES", source_bytes: Some(128_000), has_crates: Some(false), ..UNKNOWN },
    ),
    (&["codechef.com"], Site { name: "CodeChef", source_bytes: Some(50_000), ..UNKNOWN }),
];

impl Site {
    /// The judge of the page at `url`.
    pub fn of(url: &str) -> Self {
        let host = format!(".{}", crate::text::url_parts(url).0.to_lowercase());
        let is_host = |domain: &&str| host.ends_with(&format!(".{domain}"));
        let found = SITES.into_iter().find(|(domains, _)| domains.iter().any(is_host));
        found.map_or(UNKNOWN, |(_, site)| site)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_judge_is_known_by_its_host_alone() {
        for (url, name) in [
            ("https://codeforces.com/contest/1/problem/A", "Codeforces"),
            ("http://M1.Codeforces.com:80", "Codeforces"),
            ("https://codeforc.es/contest/1/problem/A", "Codeforces"),
            ("https://judge.yosupo.jp/problem/aplusb", "Library Checker"),
            ("acmicpc.net/problem/1000", "Baekjoon"),
            ("https://vjudge.net/codeforces.com", UNKNOWN.name),
            ("https://notcodeforces.com/", UNKNOWN.name),
            ("", UNKNOWN.name),
        ] {
            assert_eq!(Site::of(url).name, name, "{url}");
        }
    }
}
