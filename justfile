# Most recipes are the command of `cp-judge` with the same name. Needs just 1.13 or later.

set positional-arguments

# Windows has no `sh`, and cmd.exe would split and expand the arguments. So the judge is the shell
# there: it is given the recipe's line, which is the user's folder, then its name and arguments.
set windows-shell := ["cargo", "run", "--quiet", "--manifest-path=samples/judge/standalone/Cargo.toml", "--profile=standalone", "--", "-C"]

export CP_JUDGE_ROOT := justfile_directory()
export CARGO_TARGET_DIR := join(invocation_directory_native(), env_var_or_default("CARGO_TARGET_DIR", join(justfile_directory(), "target")))

here := invocation_directory_native()
judge := if os_family() == "windows" { here } else { 'exec "$CARGO_TARGET_DIR/recipes/cp-judge" -C ' + quote(here) + ' "$0" "$@"' }

_default: _list

# Start problems: [GROUP/]NAME... [--template TEMPLATE]
[no-exit-message]
new *args: _judge
    @{{ judge }}

# Receive problems from Competitive Companion: [--group GROUP] [--template TEMPLATE] [--port PORT]
[no-exit-message]
import *args: _judge
    @{{ judge }}

# Add a case from what is pasted or piped: [NAME] [--answer TEXT]
[no-exit-message]
case *args: _judge
    @{{ judge }}

# Give a problem a helper program: [NAME] generator|brute|checker|interactor
[no-exit-message]
add *args: _judge
    @{{ judge }}

# Judge problems or groups, or with no name all of problems/ and their snapshots: [NAME...] [--checked] [--case CASE] [--cases DIR] [--watch]
[no-exit-message]
test *args: _judge
    @{{ judge }}

# Run a submission on the terminal's input: [NAME] [--checked]
[no-exit-message]
run *args: _judge
    @{{ judge }}

# Find a failing input and shrink it: [NAME] [--count N] [--seconds S] [--seed SEED] [--max-size N] [--shrink-seconds S] [--no-shrink]
[no-exit-message]
stress *args: _judge
    @{{ judge }}

# Time the solution on a generated input of that size: [NAME] SIZE
[no-exit-message]
time *args: _judge
    @{{ judge }}

# Write target/submissions/NAME.rs, for every problem if none is named: [NAME...]
[no-exit-message]
bundle *args: _judge
    @{{ judge }}

# Put a problem's bundle, or snippets, on the clipboard: [NAME...]
[no-exit-message]
copy *args: _judge
    @{{ judge }}

# List the snippets, or find one by any of its names: [WORD...]
[no-exit-message]
snippets *args: _judge
    @{{ judge }}

# Print snippets and all that they need, to paste below main: NAME...
[no-exit-message]
snippet *args: _judge
    @{{ judge }}

# Write every snippet as a snippets file for VS Code or LuaSnip: [FILE]
[no-exit-message]
export *args: _judge
    @{{ judge }}

# Run clippy and check formatting, of everything if no problem is named: [NAME...]
[no-exit-message]
lint *args: _judge
    @{{ judge }}

# Judge every problem, the snippets' regression tests too, then run all of Cargo's tests
[no-exit-message]
check *args: _judge
    @{{ judge }}

# Install the judge, and make a workspace of your own that needs no clone: DIR [--from URL|PATH]
[no-exit-message]
init *args: _judge
    @{{ judge }}

# Time snippets, submissions and the bundler beside their baselines
[unix]
bench:
    @cargo build --quiet --release --package bundler
    @cargo bench --quiet --package snippets --bench shapes --package judge --bench speed

# Time snippets, submissions and the bundler beside their baselines
[windows]
bench:
    #!cmd.exe /c
    @cargo build --quiet --release --package bundler && cargo bench --quiet --package snippets --bench shapes --package judge --bench speed

[unix]
_list:
    @{{ quote(just_executable()) }} --justfile {{ quote(justfile()) }} --list --unsorted

[windows]
_list:
    #!cmd.exe /c
    @just --list --unsorted

# Builds the judge if need be. A shell cannot read a script that was saved with CRLF.
[no-exit-message]
[unix]
_judge:
    @eval "$(tr -d '\r' < samples/judge/standalone/build.sh)"

[windows]
_judge:
