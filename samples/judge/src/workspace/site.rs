//! How the online judges differ, where a verdict depends on it.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Site {
    /// Whether it builds with `--cfg ONLINE_JUDGE`.
    pub sets_online_judge: bool,
    /// The main thread's stack, if that is the same under every memory limit.
    pub stack_mb: Option<u64>,
    /// Whether memory counts once it is allocated, rather than once it is touched.
    pub counts_allocated: bool,
}

const CODEFORCES: Site =
    Site { sets_online_judge: true, stack_mb: Some(256), counts_allocated: true };
const USUAL: Site = Site { sets_online_judge: false, stack_mb: None, counts_allocated: false };

/// A domain stands for its subdomains too.
const SITES: [(&str, Site); 7] = [
    ("codeforces.com", CODEFORCES),
    ("acmicpc.net", USUAL),
    ("atcoder.jp", USUAL),
    ("boj.kr", USUAL),
    ("dmoj.ca", USUAL),
    ("kattis.com", USUAL),
    ("yosupo.jp", USUAL),
];

impl Site {
    /// The judge of the page at `url`, if we know it.
    pub fn of(url: &str) -> Option<Self> {
        let address = url.split_once("://").map_or(url, |(_, address)| address).trim();
        let host = format!(".{}", address.split(['/', '?', '#', ':']).next()?.to_lowercase());
        let found = SITES.into_iter().find(|(domain, _)| host.ends_with(&format!(".{domain}")));
        found.map(|(_, site)| site)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_judge_is_known_by_its_host_alone() {
        for (url, site) in [
            ("https://codeforces.com/contest/1/problem/A", Some(CODEFORCES)),
            ("http://M1.Codeforces.com:80", Some(CODEFORCES)),
            ("https://judge.yosupo.jp/problem/aplusb", Some(USUAL)),
            ("acmicpc.net/problem/1000", Some(USUAL)),
            ("https://vjudge.net/codeforces.com", None),
            ("https://notcodeforces.com/", None),
            ("", None),
        ] {
            assert_eq!(Site::of(url), site, "{url}");
        }
    }
}
