# Moves what a set-up made into and out of a sandbox. Its arguments are a function to run, and that function's own.
set -eo pipefail
shopt -s nullglob dotglob extglob
export LC_ALL=C
archive=/tmp/pawl-archive list=/tmp/pawl-archive-list workspace=${PWD#/} home=${HOME#/}

# Only what a tool fetches by name and version or by hash. Nothing here is built from the project's sources.
downloads=(
  "$home"/{.npm/_cacache,.cache/{pip,uv,yarn,pnpm,node/corepack},.yarn/berry/cache,.local/share/pnpm/store}
  "$home"/{go/pkg/mod,.cargo/{registry,git}} "$workspace/.pnpm-store"
)
# What an install no longer needs once it is made.
spent=(
  --exclude={"$home"/{.npm,.cache/{pip,yarn,pnpm,node-gyp},.config/go/telemetry},'*pnpm?store/v*/'{files,index*,tmp}}
)
# What differs between two installs of the same packages.
dated=(--exclude={__pycache__,.modules.yaml,'.pnpm-workspace-state*'})

list_downloads() {
  local path
  for path in "${downloads[@]}"; do [[ ! -e /$path ]] || printf '%s\0' "$path"; done >"$list"
}

# Fails unless set-up added to the workspace, and left the commit's own files as they were.
list_install() {
  local path made
  [[ $'\n'$(git ls-files -v -m -c) != *$'\n'[!H]' '* ]]
  git ls-files -z --others --directory >"$list"
  mapfile -d '' -t made <"$list"
  ((${#made[@]}))
  {
    printf "$workspace/%s\0" "${made[@]%/}"
    for path in "$HOME"/!(.pawl*|.npmrc|.gitconfig); do printf '%s\0' "${path#/}"; done
  } >"$list"
}

listed() {
  tar -c -C / "$@" --null -T "$list"
}

# Each prints the size of the archive that it leaves, which is cut short past $1 bytes.
pack_downloads() {
  list_downloads
  [[ -s $list ]]
  listed | head -c "$1" >"$archive"
  stat -c %s "$archive"
}

pack_install() {
  list_install
  listed "${spent[@]}" | head -c "$1" >"$archive"
  stat -c %s "$archive"
}

# Prints a hash of the name, mode and contents of every file of the install.
digest() {
  list_install
  listed "${spent[@]}" "${dated[@]}" --sort=name --mtime=@0 --hard-dereference --format=gnu | sha256sum
}

# Prints the manifests of the installed packages that have a script for their own install.
scripted() {
  git grep --no-index -lzE '"(pre|post)?install"\s*:' -- '*node_modules/*/package.json' || (($? == 1))
}

piece() {
  dd if="$archive" bs=1M iflag=skip_bytes,count_bytes skip="$1" count="$2" status=none
}

discard() {
  rm -f "$archive" "$list"
}

unpack() {
  tar -x -p -C / --no-overwrite-dir
}

"$@"
