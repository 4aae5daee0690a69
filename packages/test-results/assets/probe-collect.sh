# Prints every report that a test run left, as NUL-separated pairs of a format and a text.
shopt -s nullglob
emit() {
  printf '%s\0' "$1"
  shift
  "$@"
  printf '\0'
}

found=
for file in "$1"/results/*; do
  [[ -s $file ]] && found=yes && emit "${file##*.}" cat "$file"
done

go=("$1"/results/*.go)
if ((${#go[@]})); then
  emit go-index git -c core.quotePath=false grep -E '^(module |func (Test|Example|Fuzz))' -- '*go.mod' '*_test.go'
fi

# Any other runner may have written JUnit XML. It is removed once read, so that a later run is not credited with it.
if [[ ! $found ]]; then
  while IFS= read -r -d '' file; do
    [[ -f $file && $(head -c 2000 -- "$file") == *'<testsuite'* ]] && emit junit cat -- "$file" && rm -f -- "$file"
  done < <(git ls-files -z --others --modified -x node_modules -x .venv -- '*.xml')
fi
exit 0
