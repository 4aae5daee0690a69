import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { tempDir } from '../repository.ts';

/** A PATH on which these shell scripts come first. In each, `$HERE` is `folder`. */
export function pathWith(scripts) {
  const folder = tempDir();
  for (const [name, script] of Object.entries(scripts)) {
    writeFileSync(join(folder, name), `#!/bin/sh\nHERE='${folder}'\n${script}\n`, { mode: 0o755 });
  }
  return { folder, PATH: `${folder}:${process.env.PATH}` };
}
