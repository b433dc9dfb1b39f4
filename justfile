set positional-arguments

export CP_JUDGE_ROOT := justfile_directory()
export CARGO_TARGET_DIR := join(invocation_directory_native(), env_var_or_default("CARGO_TARGET_DIR", justfile_directory() / "target"))

judge := 'exec "$CARGO_TARGET_DIR/release/cp-judge"'

_list:
    @{{ quote(just_executable()) }} --justfile {{ quote(justfile()) }} --list --unsorted

# Start a problem: NAME
[no-cd, no-exit-message]
new *args: _judge
    @{{ judge }} new "$@"

# Receive problems from Competitive Companion: [--port PORT]
[no-cd, no-exit-message]
import *args: _judge
    @{{ judge }} import "$@"

# Give a problem a helper program: NAME generator|brute|checker|interactor
[no-cd, no-exit-message]
add *args: _judge
    @{{ judge }} add "$@"

# Judge problems, or with no name test everything: [NAME...] [--checked] [--cases DIR]
[no-cd, no-exit-message]
test *args: _judge
    @{{ judge }} test "$@"

# Run a submission on the terminal's input: NAME [--checked]
[no-cd, no-exit-message]
run *args: _judge
    @{{ judge }} run "$@"

# Find a small failing input: NAME [--count N] [--seconds S] [--seed SEED] [--max-size N]
[no-cd, no-exit-message]
stress *args: _judge
    @{{ judge }} stress "$@"

# Write target/submissions/NAME.rs, for every problem if none is named: [NAME...]
[no-cd, no-exit-message]
bundle *args: _judge
    @{{ judge }} bundle "$@"

# Put a problem's bundle, or snippets, on the clipboard: NAME...
[no-cd, no-exit-message]
copy *args: _judge
    @{{ judge }} copy "$@"

# List the snippets
[no-cd, no-exit-message]
snippets *args: _judge
    @{{ judge }} snippets "$@"

# Print snippets and all that they need, to paste below main: NAME...
[no-cd, no-exit-message]
snippet *args: _judge
    @{{ judge }} snippet "$@"

# Print every snippet as a snippets file for VS Code or LuaSnip
[no-cd, no-exit-message]
export *args: _judge
    @{{ judge }} export "$@"

# Time submissions, the queue and the bundler beside their baselines
bench:
    @cargo build --quiet --release --package bundler
    @cargo bench --quiet --package judge --bench speed

# Check formatting and run clippy, on all but skipped problems
[no-cd, no-exit-message]
lint *args: _judge
    @{{ judge }} lint "$@"

# Cargo reads every problem's manifest even when it has nothing to do, so it runs only if the
# judge's sources changed after its last build began.
[no-exit-message]
_judge:
    @judge="$CARGO_TARGET_DIR/release/cp-judge"; stamp="$CARGO_TARGET_DIR/cp-judge.stamp"; \
    [ -x "$judge" ] && [ "$(cat "$stamp" 2>&1)" = "$CP_JUDGE_ROOT" ] && \
    [ -z "$(find Cargo.toml bundler samples/judge -name tests -prune -o -newer "$stamp" -print)" ] || \
    { mkdir -p "$CARGO_TARGET_DIR" && echo "$CP_JUDGE_ROOT" > "$stamp.$$" && \
      cargo build --release --package judge && mv "$stamp.$$" "$stamp" || { rm -f "$stamp.$$"; exit 2; }; }
