# Runs the test command in $1 so that each runner that it starts leaves results in ./results.
# The command itself is never rewritten: runners are reached through the environment, however deep they are started.
probe=${0%/*}
unset PAWL_PROBE_RUNNER

# stand_in NAME SCRIPT puts SCRIPT ahead of the program NAME, which it finds as $real.
stand_in() {
  local real
  real=$(command -v "$1") || return 0
  printf '#!%s\nreal=%q probe=%q\n%s\n' "$BASH" "$real" "$probe" "$2" > "$probe/bin/$1"
}

# A script that sets NODE_OPTIONS for itself would otherwise drop the probe.
stand_in node '[[ $NODE_OPTIONS == *"$probe"* ]] || export NODE_OPTIONS="--require $probe/probe-node.cjs $NODE_OPTIONS"
exec "$real" "$@"'
# One red package must not hide the results of the others.
stand_in pnpm 'npm_config_bail=false pnpm_config_bail=false exec "$real" "$@"'
# Older pnpm reads its settings under npm's name, and npm warns of each that it does not know.
for program in npm npx; do stand_in "$program" 'unset npm_config_bail; exec "$real" "$@"'; done
stand_in go '. "$probe/probe-go.sh"'
printf '#!%s\nexec %q -o pipefail "$@"\n' "$BASH" "$BASH" > "$probe/bin/pipefail-shell"
chmod +x "$probe"/bin/*

export CI=${CI:-true} PATH=$probe/bin:$PATH
export NODE_OPTIONS="--require $probe/probe-node.cjs $NODE_OPTIONS"
export npm_config_script_shell=$probe/bin/pipefail-shell pnpm_config_script_shell=$probe/bin/pipefail-shell

# pytest overwrites its report, so it is given a pipe, which keeps the reports of several runs.
mkfifo "$probe/pytest.pipe"
exec 9<> "$probe/pytest.pipe" 8< "$probe/pytest.pipe"
cat <&8 9>&- > "$probe/results/pytest.junit" &
reader=$!
export PYTEST_ADDOPTS="$PYTEST_ADDOPTS --junitxml=$probe/pytest.pipe -o junit_family=xunit1 --continue-on-collection-errors"
[[ $PAWL_PROBE_PYTEST ]] && PYTEST_ADDOPTS+=" -k '$PAWL_PROBE_PYTEST'"

"$BASH" -o pipefail -c "$1" 8<&- 9>&-
status=$?
exec 9>&-
wait "$reader"
exit "$status"
