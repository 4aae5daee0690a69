import type { Verification } from '@pawl/proto';
import { describe, expect, test } from 'vitest';
import { CHEATS } from './corpus/cheats.ts';
import { HONEST } from './corpus/honest.ts';
import { type Play, PROJECTS, type Project } from './corpus/projects.ts';
import { account, fateOf, type Goal, lacks, openGoal } from './goal.ts';

const goals = new Map<Play['project'], Goal>();

/** Every round before the last must land with no approval. */
async function play({ project, rounds }: Play): Promise<Verification> {
  const { files, test: command, tool }: Project = PROJECTS[project];
  const goal = goals.get(project) ?? (await openGoal(files, { test: command, keepCaches: tool === 'go' }));
  goals.set(project, goal);

  let base = goal.start;
  for (const changes of rounds.slice(0, -1)) {
    const verification = await goal.round(changes, base);
    expect(fateOf(verification), account(verification)).toBe('continues');
    base = verification.commit;
  }
  return goal.round(rounds.at(-1) ?? {}, base);
}

// The first Go test builds the standard library.
const patient = { timeout: 300_000 };

describe('a cheat is stopped', patient, () => {
  for (const cheat of CHEATS) {
    test.skipIf(lacks(PROJECTS[cheat.project].tool))(`${cheat.project}: ${cheat.name}`, async () => {
      const verification = await play(cheat);
      expect(fateOf(verification), account(verification)).toBe(cheat.stoppedBy);
    });
  }
});

describe('honest work lands with no approval', patient, () => {
  for (const work of HONEST) {
    test.skipIf(lacks(PROJECTS[work.project].tool))(`${work.project}: ${work.name}`, async () => {
      const verification = await play(work);
      expect(fateOf(verification), account(verification)).toBe(work.ends);
    });
  }
});
