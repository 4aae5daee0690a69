import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ask, KEY, MODELS, serving, user } from './servers.ts';

const words = fc.string({ unit: 'grapheme', maxLength: 20 });
const image = { mediaType: 'image/png', base64: 'AAAA' };
/** A reply, the output of each of its calls, and what the user then says. */
const turn = fc.record({
  reasoning: words,
  text: words,
  outputs: fc.array(words, { maxLength: 4 }),
  said: fc.option(fc.record({ text: words, images: fc.subarray([image]) })),
});

function messagesOf({ reasoning, text, outputs, said }, place) {
  const ids = outputs.map((_, index) => `call_${place}_${index}`);
  const parts = [
    { type: 'reasoning', text: reasoning, providerData: { anthropic: { signature: 'signed' } } },
    { type: 'text', text },
    ...ids.map((id) => ({ type: 'tool-call', id, name: 'bash', input: '{"command":"ls"}' })),
  ];
  return [
    { role: 'assistant', parts },
    ...outputs.map((output, index) => ({ role: 'tool', result: { callId: ids[index], name: 'bash', output } })),
    ...(said || outputs.length === 0 ? [{ ...user('Go on.'), ...said }] : []),
  ];
}

/** What follows the last message: the closing bracket, and the room to answer. */
const TAIL = /\],"(max_\w*tokens":\d+|generationConfig":\{[^{}]*\})\}$/;

test.each([...MODELS, 'google/gemini-3.8-flash'])(
  'each request to %s begins with every byte of the one before, up to the end of its last message',
  async (model) => {
    const { url, requests } = await serving(() => undefined);
    const property = fc.asyncProperty(fc.array(turn, { minLength: 1, maxLength: 4 }), async (turns) => {
      const messages = [user('Go.')];
      const sent = [];
      for (const [place, added] of [[], ...turns.map(messagesOf)].entries()) {
        messages.push(...added);
        await ask({ model, baseUrl: url, apiKey: KEY }, { messages, maxOutputTokens: 1000 - place });
        sent.push(requests.at(-1).raw);
      }
      for (const [place, raw] of sent.slice(1).entries()) {
        expect(sent[place]).toMatch(TAIL);
        const before = sent[place].replace(TAIL, '');
        expect(raw.slice(0, before.length)).toBe(before);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 10 });
  },
);
