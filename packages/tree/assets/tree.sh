# The sandbox's half of @pawl/tree. Its arguments are the patterns of dependency folders, a function to run, and
# that function's own.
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

home=$HOME own=$HOME/.pawl
export HOME=$own LC_ALL=C GIT_DIR=$own GIT_WORK_TREE=$PWD
export GIT_CONFIG_NOSYSTEM=1 GIT_ATTR_NOSYSTEM=1 GIT_LITERAL_PATHSPECS=1

# The exit status with which a function asks for its standard output to be read as a reason.
readonly TOO_LARGE=10 BAD_NAME=11 FILTERED=12

## Shared steps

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

## Looking

state() {
  [[ -f $own/index && -d $own/objects ]] && load 2>/dev/null || return 0
  local held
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

## Checking out

forget() {
  stubbornly rm -rf "$own"
}

# Arguments: commit, tree, furnished tree, held ids, shallow commits, and whether a pack is on standard input.
receive() {
  [[ -d $own/refs ]] || mkdir -p "$own"/{objects,refs}
  echo 'ref: refs/heads/work' >"$own/HEAD"
  : >"$own/ready"
  local was=() input=$6
  [[ -f $own/state ]] && read -ra was <"$own/state"
  commit=$1 tree=$2 furnished=$3 expected=$3 indexed=${was[4]:-unknown}
  configure
  [[ $input ]] && git index-pack --stdin >/dev/null
  ((${#was[@]} == 0)) || expected=$(replay "${was[3]}" "${was[2]}" "$furnished")
  echo "$4" >"$own/held"
}

# Starts again after the loss of Pawl's repository, and leaves the working tree as it is.
adopt() {
  receive "$@"
  index_expected
  finish
}

# Takes the arguments of `receive`, then the actor's refs, and more of its config. Prints the untracked paths.
switch() {
  receive "$@"
  [[ -f $own/before ]] && rm "$own/before"
  # After a round that landed, every file is usually right already, and looking is quicker than resetting.
  local right=
  if [[ $indexed == "$expected" ]]; then
    others --directory >"$own/untracked" &
    git diff-files --quiet --ignore-submodules && right=yes
    wait $!
  fi
  if [[ ! $right ]]; then
    reindex stubbornly git read-tree --reset -u "$expected"
    others --directory >"$own/untracked"
  fi
  indexed=$expected && save
  furnish_actor "$5" "$7" "$8"
  # With nothing to sweep, no further call is needed.
  [[ -s $own/untracked ]] || finish
  print_list "$own/untracked"
}

finish() {
  local folder
  load
  if [[ -f $own/folders ]]; then
    while IFS= read -rd '' folder; do [[ -e $folder ]] || mkdir -p -- "$folder" || :; done <"$own/folders"
  fi
  echo "$commit" >"$own/ready"
}

# Removes the files on standard input, then the empty folders and nested repositories, except those that match
# the arguments. Prints the untracked paths, since a stray .gitignore may have hidden some.
sweep() {
  local files
  load
  mapfile -d '' -t files
  stubbornly in_batches files rm -rf --
  stubbornly git clean -ffdq "${dependencies[@]/#/--exclude=}" "${@/#/--exclude=}"
  others --directory
}

## The actor's repository

# It is made anew each time, which is cheap because it borrows its objects, and mends whatever was done to it.
furnish_actor() {
  stubbornly rm -rf .git
  mkdir -p .git/{objects/info,refs/heads,refs/tags,info,hooks} "$home/.local/bin"
  echo "$own/objects" >.git/objects/info/alternates
  echo 'ref: refs/heads/work' >.git/HEAD
  printf '%s refs/heads/work\n%s' "$commit" "$2" >.git/packed-refs
  [[ -z $1 ]] || printf %s "$1" >.git/shallow
  local identity=$'[user]\nname = Pawl\nemail = pawl@localhost\n'
  printf "$format%s\n" "logAllRefUpdates = true
    $identity
    [remote]
    pushDefault = origin
    [push]
    default = current
    [url \"pawl::\"]
    pushInsteadOf =
    $3" >.git/config
  [[ -e $home/.gitconfig ]] || printf '%s[safe]\ndirectory = %s\n' "$identity" "$PWD" >"$home/.gitconfig"
  refuse git-remote-pawl 'git push'
  refuse gh gh
  cp -p "$own/index" .git/index
  hide_furnishings
}

refuse() {
  local file=$home/.local/bin/$1
  [[ -x $file ]] && return
  printf '#!/bin/sh\necho "%s" >&2\nexit 1\n' "Pawl refuses $2: this sandbox has no remote and no credentials. \
Leave your changes in the working tree. Pawl checks them when your turn ends, and delivers what passes." >"$file"
  chmod +x "$file"
}

# Keeps what set-up and Pawl put in the working tree out of the actor's `git status`.
hide_furnishings() (
  local created=() path
  if [[ $expected != "$tree" ]]; then
    export GIT_INDEX_FILE=$PWD/.git/index
    git read-tree --reset "$tree"
    git diff-tree -r -z --name-only --diff-filter=MDT "$tree" "$expected" | git update-index -z --assume-unchanged --stdin
    git diff-tree -r -z --name-only --diff-filter=A "$furnished" "$expected" >"$own/edits"
    mapfile -d '' -t -n 2000 created <"$own/edits"
  fi
  for path in "${created[@]}"; do printf '/%s\n' "${path//[][*?\\$'\n']/?}"; done >.git/info/exclude
  printf '%s\n' "${dependencies[@]}" >>.git/info/exclude
)

## Recording

# Puts the paths that were read into the index, as they stand.
record() {
  ((${#paths[@]})) || return 0
  indexed=unknown && save
  # Git would take a folder in a file's place for a submodule, and stop at a path that is now behind a link.
  {
    ((${#gone[@]} == 0)) || printf '%s\0' "${gone[@]}" | git update-index -z --force-remove --stdin
    ((${#present[@]} == 0)) || printf '%s\0' "${present[@]}" | git update-index -z --add --remove --replace --stdin
  } 2>"$own/complaints" || {
    cat "$own/complaints" >&2
    return 1
  }
  indexed=$(git write-tree)
  save
}

# Reads paths from standard input, and sorts the files from those that are gone.
read_paths() {
  local path folder
  mapfile -d '' -t paths
  present=() gone=()
  for path in "${paths[@]}"; do
    folder=$path
    while [[ $folder == */* ]] && folder=${folder%/*} && [[ ! -L $folder ]]; do :; done
    if [[ ($folder == "$path" || ! -L $folder) && (-L $path || -f $path) ]]; then
      present+=("$path")
    else
      gone+=("$path")
    fi
  done
}

# A file that was committed against its own line-ending rule looks changed to git even when no byte of it is.
keep_line_endings() {
  local was mode id path raw entries=() names=() same=() at=0
  git diff-tree -r --diff-filter=M "$expected" "$indexed" >"$own/edits"
  while read -r was mode id _ _ path; do
    [[ $was == ":$mode" && $mode == 100* ]] && entries+=("$mode $id"$'\t'"$path") && names+=("$path")
  done <"$own/edits"
  ((${#names[@]})) || return 0
  printf '%s\n' "${names[@]}" | git hash-object --no-filters --stdin-paths >"$own/edits"
  while read -r raw; do
    [[ ${entries[at]:7:${#raw}} == "$raw" ]] && same+=("${entries[at]}")
    at=$((at + 1))
  done <"$own/edits"
  ((${#same[@]})) || return 0
  reindex git update-index --index-info < <(printf '%s\n' "${same[@]}")
  indexed=$(git write-tree)
  save
}

# Packs what the tree $2 adds to $1, without walking the folders that they share. A file that only moved is left out.
pack_between() {
  local -A old
  local new=() mode was id
  [[ $1 == "$2" ]] || new=("$2")
  git diff-tree -r -t "$1" "$2" >"$own/edits"
  while read -r _ mode was id _; do
    old[$was]=yes
    [[ $mode == 000000 || $mode == 160000 ]] || new+=("$id")
  done <"$own/edits"
  for id in "${new[@]}"; do [[ ${old[$id]} ]] || echo "$id"; done >"$own/edits"
  git pack-objects --stdout --quiet --window=0 --no-reuse-delta <"$own/edits"
}

# Prints the actor's tree on one line, and then the pack that it needs. $1 is the most bytes of files to read.
capture() {
  local size total=0 result held
  load
  read_paths
  in_batches present stat -c '%s %n' -- >"$own/sizes" || :
  while read -r size _; do [[ $size =~ ^[0-9]+$ ]] && total=$((total + 10#$size)); done <"$own/sizes"
  ((total <= $1)) || return $TOO_LARGE

  record
  if ((${#paths[@]})) && [[ $(<"$own/complaints") == *'Ignoring path'* ]]; then
    cat "$own/complaints"
    return $BAD_NAME
  fi
  [[ -f .gitattributes ]] && keep_line_endings
  result=$(replay "$tree" "$expected" "$indexed")
  if [[ -f .gitattributes || $furnished != "$tree" ]]; then
    git diff-tree -r --name-only --diff-filter=AM "$tree" "$result" | git check-attr --stdin filter >"$own/edits"
    while read -r; do [[ $REPLY == *': filter: '@(lfs|*crypt*) ]] && echo "$REPLY" && return $FILTERED; done <"$own/edits"
  fi

  echo "$result"
  pack_between "$tree" "$result"
  read -r held <"$own/held"
  echo "$held $result" >"$own/held"
}

sizes() {
  cat "$own/sizes"
}

# An interrupted set-up keeps its first record, so that what it left is not taken for the actor's.
before_set_up() {
  load
  read_paths
  [[ -f $own/before ]] && return
  record
  echo "$indexed" >"$own/before"
}

after_set_up() {
  local before was folder
  load
  read_paths
  record
  read -r before <"$own/before"
  was=$expected
  expected=$(replay "$was" "$before" "$indexed")
  # A file that the actor had changed beforehand is still the actor's.
  expected=$(replay "$expected" "$before" "$was")
  save
  index_expected
  rm "$own/before"
  for folder; do printf '%s\0' "$folder"/**/; done >>"$own/folders"
  hide_furnishings 2>/dev/null || :
}

read -ra dependencies <<<"$1"
"${@:2}"
