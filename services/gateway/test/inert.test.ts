import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { forDiscord, forSlack, forTelegram } from '../src/chat/inert.ts';

const piece = fc.constantFrom('@here', '<!channel>', '<@U1>', '[a](b)', '\\', '&', '😀', '\ud83d', '\n', 'word ');
const texts = fc
  .tuple(fc.array(piece, { minLength: 1 }), fc.integer({ min: 1, max: 2000 }))
  .map(([pieces, times]) => `Goal ${pieces.join('').repeat(times)}`);

test.each([
  ['Slack', forSlack, 4000, /[<>]|&(?!amp;|lt;|gt;)/],
  ['Telegram', forTelegram, 4096, /@/],
  ['Discord', (text) => forDiscord(text).replace(/\\[^@]/g, '..'), 2000, /[@<[\\]/],
])('any text fits %s, keeps its opening, and mentions nobody', async (_, inert, limit, markup) => {
  const property = fc.property(texts, (text) => {
    const sent = inert(text);
    expect([sent.slice(0, 5), sent.length <= limit, sent.isWellFormed()]).toEqual(['Goal ', true, true]);
    expect(sent).not.toMatch(markup);
  });
  await fc.assert(property, { seed: 1, numRuns: 50 });
});
