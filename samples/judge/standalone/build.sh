# Brings the judge up to date before each recipe, on Linux and macOS. The justfile runs this in the
# workspace's root, with CP_JUDGE_ROOT and CARGO_TARGET_DIR set.

judge=$CARGO_TARGET_DIR/release/cp-judge
# It is as old as the start of the last build, and holds the root, as clones may share a target.
stamp=$CARGO_TARGET_DIR/cp-judge.stamp

# Cargo is slow to find that it has nothing to do, so it runs only if a source has changed.
is_current() {
  [ -x "$judge" ] && [ "$(cat "$stamp" 2>&1)" = "$CP_JUDGE_ROOT" ] &&
    [ -z "$(find Cargo.toml bundler samples/judge \
      '(' -name tests -o -name templates ')' -prune -o -newer "$stamp" -print)" ]
}

# The judge is built for this machine, whatever `build.target` says. Both files are renamed into
# place, since another terminal may be running the judge or building it too.
build() {
  mkdir -p "$CARGO_TARGET_DIR/release" &&
    echo "$CP_JUDGE_ROOT" >"$stamp.$$" &&
    host=$("${RUSTC:-rustc}" --print host-tuple) &&
    cargo build --manifest-path=samples/judge/standalone/Cargo.toml --profile=standalone \
      --target="$host" &&
    cp -p "$CARGO_TARGET_DIR/$host/standalone/cp-judge" "$judge.$$" &&
    mv "$judge.$$" "$judge" &&
    mv "$stamp.$$" "$stamp"
}

is_current || build || {
  rm -f "$stamp.$$"
  exit 2
}
