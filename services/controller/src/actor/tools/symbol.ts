import { records } from '@pawl/git';
import { symbolTool } from '@pawl/graph';
import { LIMITS } from '@pawl/proto';
import type { Hands } from '../hands.ts';

/** Prints each path that differs from the commit $1, then its text if it has the word $2. A NUL ends each. */
const EDITS = `set -o pipefail
{ git diff -z --name-only --no-renames "$1" -- && git ls-files -z --others --exclude-standard; } |
while IFS= read -r -d '' path; do
  printf '%s\\0' "$path"
  [ -f "$path" ] && grep -qIwF -e "$2" -- "$path" && tr -d '\\0' < "$path"
  printf '\\0'
done`;

const WITHOUT_EDITS = '[Git could not list your edits, so this is the code as it was at the start of the round.]';

/** Sees the tree as it stands, whichever tool or command changed it. */
export const symbol = symbolTool(async ({ sandbox, mirror, base }: Hands, name) => {
  const { exitCode, overflowed, stdout } = await sandbox.transfer(EDITS, {
    args: [base, name],
    maxBytes: LIMITS.fileBytes,
  });
  if (exitCode !== 0 || overflowed) return { mirror, commit: base, caveat: WITHOUT_EDITS };
  const fields = records(stdout);
  const edits = new Map<string, Buffer>();
  for (let at = 0; at < fields.length; at += 2) edits.set(fields[at] ?? '', Buffer.from(fields[at + 1] ?? ''));
  return { mirror, commit: base, edits };
});
