# Puts a commit in the working tree, and gives the actor a repository. Follows tree.sh.

forget() {
  [[ ! -e $own && ! -L $own ]] || stubbornly rm -rf "$own"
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
  if ((${#was[@]})); then
    expected=$(replay "${was[3]}" "${was[2]}" "$furnished")
    # If the commit replaces something that set-up made, going back would not restore it. Only another set-up can.
    [[ ${was[3]} == "${was[2]}" || $(replay "$expected" "$furnished" "${was[2]}") == "${was[3]}" ]] || note_set_up ''
  fi
  echo "$4" >"$own/held"
}

# Starts again after the loss of Pawl's repository, and leaves the working tree as it is.
adopt() {
  forget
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

# `switch`, for a workspace that holds only the last commit, as it was written. Other files are not looked at.
advance() {
  receive "$@"
  local was=$indexed
  # Git would reread each file that was written in the same second as the index.
  touch "$own/index"
  git diff-tree -r --name-only "$was" "$expected" >"$own/edits" &
  reindex git read-tree -m -u "$was" "$expected"
  wait $!
  # Attributes decide the bytes of files that did not change, such as their line endings.
  if [[ $(<"$own/edits") == *.gitattributes* ]]; then
    rm "$own/index"
    git read-tree --reset -u "$expected"
  fi
  indexed=$expected && save
  furnish_actor "$5" "$7" "$8"
  finish
}

start_over() {
  forget
  switch "$@"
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

# The actor's .git is made anew each time, which is cheap because it borrows its objects, and mends whatever was done to it.
furnish_actor() {
  [[ ! -e .git && ! -L .git ]] || stubbornly rm -rf .git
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
