# The sandbox's half of @pawl/tree, with tree-check-out.sh and tree-record.sh. Its arguments are the patterns of
# dependency folders, a function to run, and that function's own.
#
# The workspace's .git belongs to the actor, and is never read. Pawl keeps a repository of its own under $HOME,
# whose state file names a commit and four trees:
#
#   tree       the commit's own
#   furnished  `tree`, with submodules' files and LFS contents
#   expected   `furnished`, with what set-up did
#   indexed    what its index holds: `expected`, or the working tree when it was last recorded, or "unknown"
#
# So whatever differs from `expected` is the actor's work.

set -eo pipefail
shopt -s nullglob dotglob globstar
unset "${!GIT_@}" XDG_CONFIG_HOME

home=$HOME own=$HOME/.pawl-tree
export HOME=$own LC_ALL=C GIT_DIR=$own GIT_WORK_TREE=$PWD
export GIT_CONFIG_NOSYSTEM=1 GIT_ATTR_NOSYSTEM=1 GIT_LITERAL_PATHSPECS=1

read -ra dependencies <<<"$1"

configure() {
  format='[core]\nrepositoryformatversion = 0\n'
  ((${#commit} == 40)) || format='[extensions]\nobjectformat = sha256\n[core]\nrepositoryformatversion = 1\n'
  printf "$format%s\n" 'hooksPath = /dev/null
    protectHFS = true
    safecrlf = false
    compression = 1
    fsync = none
    [index]
    version = 4
    skipHash = true' >"$own/config"
  local leftovers=("$own"/*.lock "$own"/inf[o] "$own"/.gitconfi[g] "$own"/.confi[g])
  ((${#leftovers[@]} == 0)) || rm -rf "${leftovers[@]}"
}

load() {
  read -r commit tree furnished expected indexed <"$own/state"
  configure
}

save() {
  echo "$commit $tree $furnished $expected $indexed" >"$own/state"
}

# Runs a command that changes the index. If it is cut short, the next call knows not to trust the index.
reindex() {
  indexed=unknown && save
  "$@"
}

index_expected() {
  [[ $indexed == "$expected" ]] && return
  reindex git read-tree --reset "$expected"
  indexed=$expected && save
}

# Prints the tree $1 with the changes that lead from $2 to $3.
replay() (
  [[ $1 == "$2" ]] && echo "$3" && exit
  [[ $2 == "$3" ]] && echo "$1" && exit
  export GIT_INDEX_FILE=$own/replay
  git read-tree "$1" || exit
  git diff-tree -r --no-renames "$2" "$3" >"$own/edits" || exit
  while read -r _ mode _ id _ path; do
    printf '%s %s\t%s\n' "$mode" "$id" "$path"
  done <"$own/edits" | git update-index --index-info || exit
  git write-tree
)

# The actor may have taken away its own permissions.
stubbornly() {
  "$@" 2>/dev/null || {
    chmod -R u+rwX . || :
    "$@"
  }
}

# Runs a command on an array's items, a few hundred at a time.
in_batches() {
  local -n items=$1
  local at
  for ((at = 0; at < ${#items[@]}; at += 200)); do "${@:2}" "${items[@]:at:200}" || return; done
}

# `cat` for a list of paths, without the cost of a process.
print_list() {
  local paths
  mapfile -d '' -t paths <"$1"
  ((${#paths[@]} == 0)) || printf '%s\0' "${paths[@]}"
}

others() {
  git ls-files -z --others --exclude-standard "$@"
}

# Prints the ids that Pawl's repository holds, nothing if that is lost, or "empty" if the workspace is.
state() {
  local held entries=(*)
  ((${#entries[@]} == 0)) && echo empty && return
  [[ -f $own/index && -d $own/objects ]] && load 2>/dev/null || return 0
  read -r held <"$own/held" && echo "$held"
}

sound() {
  [[ -f $own/index ]] && load && git ls-files >/dev/null && git rev-list --objects "$tree" "$expected" >/dev/null
}

checked_out() {
  local ready entries=(*)
  ((${#entries[@]})) && read -r ready <"$own/ready" && [[ $ready == "$1" ]]
}

# Prints the changed paths with their statuses, an empty field, and the untracked paths.
survey() {
  [[ -f $own/index ]] && load || return
  index_expected
  others --directory >"$own/untracked" &
  git diff -z --name-status --no-renames --ignore-submodules
  wait $!
  printf '\0'
  print_list "$own/untracked"
}

# Lists untracked files, given options and folders. Git does not look into a nested repository unless the index
# has an entry there, so a spare index is given one.
inside() {
  local paths=("$@") path entries=() previous=
  load
  while :; do
    for path in "${paths[@]}"; do
      [[ ! -L ${path%/} && -e $path/.git ]] && entries+=("100644 $tree"$'\t'"${path%/}/.pawl-entry")
    done
    if ((${#entries[@]})); then
      [[ $GIT_INDEX_FILE ]] || cp "$own/index" "$own/spare"
      export GIT_INDEX_FILE=$own/spare
      printf '%s\0' "${entries[@]}" | git update-index -z --index-info
    fi
    others "$@" >"$own/untracked"
    mapfile -d '' -t paths <"$own/untracked"
    local nested=()
    for path in "${paths[@]}"; do [[ $path == */ ]] && nested+=("$path"); done
    [[ ${#nested[@]} == 0 || ${nested[*]} == "$previous" ]] && break
    previous=${nested[*]} paths=("${nested[@]}") entries=()
  done
  print_list "$own/untracked"
}
