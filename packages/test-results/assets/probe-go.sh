# Stands in for `go`. Only `go test` is changed: its events are recorded, and shown as the text that they carry.
[[ $1 == test && ! $PAWL_PROBE_RUNNER ]] || exec "$real" "$@"
shift
export PAWL_PROBE_RUNNER=$$

show() {
  sed -n -e '/"Output":" *\(=== \|--- PASS\)/d' -e 's/^{.*"Output":"\(.*\)\\n".*}$/\1/' \
    -e 's/\\t/  /g; s/\\"/"/g' -e '/^{"/!p'
}
[[ " $* " == *" -json "* ]] && show() { cat; }

# `-C` is only accepted as the first flag.
first=()
[[ $1 == -C ]] && first=("$1" "$2") && shift 2
set -o pipefail
"$real" test "${first[@]}" -json ${PAWL_PROBE_GO:+-run "$PAWL_PROBE_GO"} "$@" | tee "$probe/results/$$.go" | show
