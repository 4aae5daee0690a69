# Records what the actor or set-up did to the working tree. Follows tree.sh.

# The exit statuses with which `capture` refuses a working tree.
readonly TOO_LARGE=10 BAD_NAME=11 FILTERED=12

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
  note_set_up ''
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

note_set_up() {
  printf %s "$1" >"$own/set-up"
}

was_set_up() {
  [[ -f $own/set-up && $(<"$own/set-up") == "$1" ]]
}
