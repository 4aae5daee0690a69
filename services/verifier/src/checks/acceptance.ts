import { commandsIn, filesAt } from '@pawl/project';
import type { Receipt } from '@pawl/proto';
import type { TestResult } from '@pawl/test-results';
import type { Bench } from '../bench.ts';
import type { CommitRecord } from '../record.ts';
import { createSite, type Site } from '../site.ts';
import { checkCondition, describe, isForMachine, revisionOf } from './criteria.ts';
import { checkNumber, measureKey } from './measure.ts';

type Measures = CommitRecord['measures'];

export interface Standing {
  met: string[];
  unmet: string[];
  regressions: string[];
}

export interface Acceptance extends Standing {
  receipts: Receipt[];
  measures: Measures;
}

/** Checks each criterion that a machine can. One that is red is only a regression if it had been met. */
export async function checkCriteria(site: Site, tests: TestResult[], measures: Measures, wasMet: string[]) {
  const result: Acceptance = { receipts: [], met: [], measures: { ...measures }, unmet: [], regressions: [] };
  for (const criterion of site.bench.criteria.filter(isForMachine)) {
    const { id, revision, condition } = criterion;
    const finish = site.begin('criterion', describe(condition));
    const { met, evidence, measure = null, slip } = await checkCondition(site, condition, { tests, measures });
    await finish(met, evidence);

    result.receipts.push({ criterion: id, revision, commit: site.files.commit, by: 'verifier', met, evidence });
    if (condition.kind === 'number') result.measures[measureKey(condition)] = measure;
    const told = condition.description ? `${condition.description}\n${evidence}` : evidence;
    if (met) result.met.push(revisionOf(criterion));
    else result.unmet.push(`A criterion is not met: ${told}`);
    if (slip) result.regressions.push(slip);
    else if (!met && wasMet.includes(revisionOf(criterion)))
      result.regressions.push(`A criterion is no longer met: ${told}`);
  }
  return result;
}

/** Adds the starting value of each number that became a criterion after the baseline. */
export async function withStartingValues(bench: Bench, known: Measures): Promise<Measures> {
  const missing = bench.criteria.flatMap(({ condition }) =>
    condition.kind === 'number' && !(measureKey(condition) in known) ? condition : [],
  );
  if (missing.length === 0) return known;
  const files = await filesAt(bench.mirror, bench.start);
  const site = createSite(bench, files, (await commandsIn(files, bench.settings)).setup);
  const measures = { ...known };
  const { kind } = await site.open();
  for (const condition of missing) {
    measures[measureKey(condition)] = kind === 'ready' ? (await checkNumber(site, condition, null)).measure : null;
  }
  return measures;
}
