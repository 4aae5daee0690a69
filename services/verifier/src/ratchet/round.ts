import type { Files } from '@pawl/project';
import type { CommitRecord, Suite } from '../record.ts';
import type { Site, Variant } from '../site.ts';
import { type Edit, touchesTests } from './edits.ts';

/** A commit whose suite has been run, and what it is compared with. */
export interface Round {
  site: Site;
  /** The commit's test command. */
  command: string;
  suite: Suite;
  edits: Edit[];
  base: { files: Files; record: CommitRecord };
  start: CommitRecord;
}

/** The new code, with the edits that touch tests undone. */
export function undoing(edits: Edit[], from: string): Variant {
  const undone = edits.filter(touchesTests);
  return {
    take: { from, paths: undone.filter((edit) => edit.rewound === undefined).map((edit) => edit.path) },
    write: Object.fromEntries(undone.flatMap(({ path, rewound }) => (rewound === undefined ? [] : [[path, rewound]]))),
    fresh: undone.some((edit) => edit.role === 'harness'),
  };
}
