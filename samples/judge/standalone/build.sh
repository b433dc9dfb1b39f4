# Brings the judge up to date before each recipe, on Linux and macOS. The justfile runs this in the
# workspace's root, with CARGO_TARGET_DIR set.

oldest=88
# The recipes' own copy, which no other build replaces, and the checksum of its sources.
judge=$CARGO_TARGET_DIR/recipes/cp-judge
stamp=$judge.sources

# Contents decide, and no clock: a file that is moved or unpacked into place may seem old.
checksum() {
  find -L bundler/Cargo.toml bundler/src samples/judge/standalone/Cargo.toml samples/judge/src \
    samples/judge/starter -type f ! -name '.*' -exec cksum {} + | cksum
}

check_rust() {
  about=$("${RUSTC:-rustc}" -vV) || return
  host=$(echo "$about" | sed -n 's/^host: //p')
  minor=$(echo "$about" | sed -n 's/^release: 1\.\([0-9]*\).*/\1/p')
  [ "$minor" -ge $oldest ] && return
  echo "error: the tools need Rust 1.$oldest or later, and this is 1.$minor; run \`rustup update\`" >&2
  return 1
}

# Cargo trusts the clock, so each build starts in an empty folder. The judge is built for this
# machine, whatever `build.target` says, and renamed into place, as another terminal may be running it.
build() {
  work=$judge.$$
  trap 'rm -rf "$work"' EXIT
  trap 'exit 130' INT TERM
  CARGO_BUILD_BUILD_DIR=$work cargo build --manifest-path=samples/judge/standalone/Cargo.toml \
    --profile=standalone --target="$host" --target-dir="$work" &&
    mkdir -p "$CARGO_TARGET_DIR/release" &&
    cp "$work/$host/standalone/cp-judge" "$work/copy" &&
    mv "$work/copy" "$CARGO_TARGET_DIR/release/cp-judge" &&
    rm -f "$stamp" &&
    mv "$work/$host/standalone/cp-judge" "$judge" &&
    # Nobody knows which version was read of a file that was saved meanwhile.
    if [ "$(checksum)" = "$sources" ]; then echo "$sources" >"$stamp"; else rm -f "$stamp"; fi
}

sources=$(checksum)
[ -x "$judge" ] && [ "$(cat "$stamp" 2>&1)" = "$sources" ] || { check_rust && build; } || exit 2
