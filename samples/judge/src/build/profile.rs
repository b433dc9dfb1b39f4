//! The flags that a Rust program is compiled with.

/// Whether each judge builds with `--cfg ONLINE_JUDGE`. A domain stands for its subdomains too.
const JUDGES: [(&str, bool); 7] = [
    ("codeforces.com", true),
    ("acmicpc.net", false),
    ("atcoder.jp", false),
    ("boj.kr", false),
    ("dmoj.ca", false),
    ("kattis.com", false),
    ("yosupo.jp", false),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// As the problem's online judge builds.
    Judge,
    /// With overflow checks and debug assertions.
    Checked,
}

impl Profile {
    pub fn new(checked: bool) -> Self {
        if checked {
            Profile::Checked
        } else {
            Profile::Judge
        }
    }

    pub(super) fn flags(self, url: &str) -> &'static [&'static str] {
        match (self, sets_online_judge(url)) {
            (Profile::Checked, _) => &["-O", "-Coverflow-checks", "-Cdebug-assertions"],
            (Profile::Judge, Some(false)) => &["-O"],
            (Profile::Judge, Some(true) | None) => &["-O", "--cfg", "ONLINE_JUDGE"],
        }
    }

    /// A warning, if `source` may depend on a flag that is only a guess.
    pub(super) fn doubt(self, url: &str, source: &str) -> Option<String> {
        let is_guess = self == Profile::Judge && sets_online_judge(url).is_none();
        (is_guess && source.contains("ONLINE_JUDGE")).then(|| {
            "ONLINE_JUDGE is set here, but only Codeforces is known to set it, and `url` names no \
             judge that we know"
                .into()
        })
    }
}

fn sets_online_judge(url: &str) -> Option<bool> {
    let address = url.split_once("://").map_or(url, |(_, address)| address).trim();
    let host = format!(".{}", address.split(['/', '?', '#', ':']).next()?.to_lowercase());
    JUDGES
        .into_iter()
        .find(|(domain, _)| host.ends_with(&format!(".{domain}")))
        .map(|(_, sets)| sets)
}

#[cfg(test)]
mod tests {
    use super::sets_online_judge;

    #[test]
    fn a_judge_is_known_by_its_host_alone() {
        for (url, sets) in [
            ("https://codeforces.com/contest/1/problem/A", Some(true)),
            ("http://M1.Codeforces.com:80", Some(true)),
            ("https://judge.yosupo.jp/problem/aplusb", Some(false)),
            ("acmicpc.net/problem/1000", Some(false)),
            ("https://vjudge.net/codeforces.com", None),
            ("https://notcodeforces.com/", None),
            ("", None),
        ] {
            assert_eq!(sets_online_judge(url), sets, "{url}");
        }
    }
}
