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
