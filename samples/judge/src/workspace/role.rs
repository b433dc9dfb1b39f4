//! The programs that a problem may have.

/// What a program is to its problem.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Solution,
    Generator,
    Brute,
    Checker,
    Interactor,
}

impl Role {
    pub const HELPERS: [Role; 4] = [Role::Generator, Role::Brute, Role::Checker, Role::Interactor];

    pub fn name(self) -> &'static str {
        match self {
            Role::Solution => "solution",
            Role::Generator => "generator",
            Role::Brute => "brute",
            Role::Checker => "checker",
            Role::Interactor => "interactor",
        }
    }

    /// Its source, within the problem's folder.
    pub fn file(self) -> String {
        match self {
            Role::Solution => "src/main.rs".into(),
            helper => format!("{}.rs", helper.name()),
        }
    }
}
