# What the scripts here share.
set -euo pipefail
cd "$(dirname "$0")/.."
export CI=true

step() { printf '\n==> %s (at %s s)\n' "$1" "$SECONDS"; }
as_root() { if ((EUID == 0)); then "$@"; else sudo "$@"; fi; }
works() { "$@" >/dev/null 2>&1; }
at_exit() { clean_up="$1; ${clean_up:-}" && trap 'set +e; eval "$clean_up"' EXIT; }

scratch=$(mktemp -d)
at_exit 'rm -rf "$scratch"'

# Shared with the scripts that this one starts, and printed last, where a cut log still shows it.
if [[ ! ${PAWL_CI_FAILURES:-} ]]; then
  export PAWL_CI_FAILURES=$scratch/failures
  at_exit '[[ ! -s $PAWL_CI_FAILURES ]] || { step "What failed"; cat "$PAWL_CI_FAILURES"; }'
fi

suite_once() {
  local run
  run=$(mktemp -p "$scratch")
  logged "$run" "$@" || { note_failure "$* failed" "$run" && return 1; }
}

# Runs a Vitest suite. Several share two cores, so the files that fail get a second run, which decides.
# A failure is reported either way: a test that needed its second run is flaky, and wants mending.
suite() {
  local run failed=()
  run=$(mktemp -p "$scratch")
  logged "$run" "$@" -- --reporter=default --reporter=json --outputFile="$run.json" && return
  note_failure "$* failed" "$run"
  # An error outside any test fails no file, so the whole suite must then run again.
  grep -q 'Unhandled Error' "$run" || mapfile -t failed < <(node -e "
    for (const { name, status } of require('$run.json').testResults) if (status === 'failed') console.log(name)")
  suite_once "$@" -- "${failed[@]}" || return
  echo 'That was flaky: it passed on its second run.' >>"$PAWL_CI_FAILURES"
}

# A pipe to `tee` would stay open for as long as any server that a failed test left running.
logged() {
  : >"$1"
  "${@:2}" >>"$1" 2>&1 &
  local command=$!
  tail --lines=+1 --follow --pid="$command" "$1"
  wait "$command"
}

note_failure() {
  { echo "$1:" && sed -En '/Failed (Suites|Tests)|Unhandled Error/,$p' "$2" | sed -n 1,50p; } >>"$PAWL_CI_FAILURES"
}
