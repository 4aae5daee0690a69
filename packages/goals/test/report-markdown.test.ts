import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { aGoal } from '../../cli/test/samples.ts';
import { markdownOf } from '../src/report-markdown.ts';

test('no text can close the code block that it is put in', () => {
  const texts = fc.array(fc.constantFrom('`', '``', '\u0001', '\r', '\n', '@ana'), { maxLength: 30 });
  const property = fc.property(texts, (parts) => {
    const goal = aGoal({ objective: parts.join('') });
    const markdown = markdownOf({ goal, checks: [], unmet: [], commits: [], acceptances: [], repeat: [] });
    const [, fence, rest] = /## Objective\n\n(`+)(.*)## Tests/s.exec(markdown);
    expect(rest.indexOf(fence)).toBe(rest.length - `${fence}\n\n`.length);
  });
  fc.assert(property, { seed: 7 });
});
