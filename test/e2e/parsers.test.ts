/** Whatever it is given, each parser returns something of its shape or throws a `Fault`, and does so in linear time. */
import { Readable } from 'node:stream';
import { deflateSync } from 'node:zlib';
import { Condition, Fault, headline, LIMITS, ProjectFile, ReplyPart } from '@pawl/proto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { inert } from '../../packages/cli/src/terminal/text.ts';
import { parseCommand } from '../../packages/client/src/command.ts';
import { createMirrors } from '../../packages/git/src/index.ts';
import { checkRemoteUrl } from '../../packages/git/src/remote-url.ts';
import { readWrittenCalls } from '../../packages/model/src/written-calls.ts';
import { parseProjectFile } from '../../packages/project/src/project-file.ts';
import { frameReader } from '../../packages/sandbox/src/frames.ts';
import { readReports, TOO_LARGE } from '../../packages/test-results/src/read-reports.ts';
import { Reported } from '../../packages/test-results/src/result.ts';
import { watchRepetition } from '../../services/controller/src/actor/repetition.ts';
import { readBrief } from '../../services/controller/src/prepare.ts';
import { parseChatCommand } from '../../services/gateway/src/chat/command.ts';
import { wordsOf } from '../../services/gateway/src/chat/email/text.ts';
import { declarationsIn, onlyAddsTo } from '../../services/verifier/src/ratchet/declarations.ts';
import { RUST_TESTS } from '../../services/verifier/src/ratchet/edits.ts';
import { signsIn } from '../../services/verifier/src/ratchet/signs.ts';
import { eachWithinCap, mixtures, pumped } from '../hostile.ts';
import { makeRepository, tempDir } from '../repository.ts';

const findingsOf = (collected, output = '') => readReports(collected, { output, exitCode: 1 }, ['a.js', 'a/a_test.go']);
const report = (format) => (text) => findingsOf(`${format}\0${text}\0`).tests?.map((each) => Reported.parse(each));
const printed = (text) => findingsOf('', text).tests?.map((each) => Reported.parse(each));
const goLine = (Action, Test) => `${JSON.stringify({ Action, Package: 'a', Test, Output: 'x' })}\n`;
const tools = [{ name: 'bash', parameters: { properties: { n: { type: 'number' } } } }];

/** A name, the parser with a check of its result, the words of its format, how a document in it opens, and the longest that reaches it. */
const PARSERS = [
  ['the frames around test reports', (text) => findingsOf(text), ['node\0', 'junit\0', 'go-index\0', '\0']],
  [
    "Node's test report",
    report('node'),
    ['{"file":"a.js","suite":["s"],"title":"t","status":"failed"}\n', '{"tampering":1}\n', '{"file":'],
  ],
  [
    "Go's test report",
    report('go'),
    [goLine('run', 'T/a'), goLine('fail', 'T/a'), goLine('constructor', 'T/a'), goLine('fail'), goLine('output')],
  ],
  [
    "Go's index of tests",
    (text) => findingsOf(`go-index\0${text}\0go\0${goLine('run', 'T')}\0`),
    ['go.mod:module ', 'a_test.go:func T', 'go.mod'],
  ],
  [
    'JUnit XML',
    report('junit'),
    [
      '<?xml ',
      '?>',
      '<testsuite name="s">',
      '</testsuite>',
      '<testcase name="t" file="a.py"/>',
      '<failure>',
      '<!DOCTYPE a [<!ENTITY e "e">]>',
      '&e;',
    ],
    '<testsuite>',
  ],
  [
    'TAP',
    printed,
    [
      '1..2\n',
      'ok 1 - a\n',
      'not ok 2 # SKIP\n',
      '# Subtest: s\n',
      '    ',
      '  ---\n',
      '  a: &a [*a]\n',
      '  ...\n',
      'TAP version 14\n',
      'Bail out!\n',
      'ok ',
    ],
    '1..1\n',
  ],
  [
    "Cargo's output",
    printed,
    [
      'test result: ok. \n',
      'test a::b ... FAILED\n',
      '---- a::b stdout ----\n',
      '  Running a (',
      '/a-0',
      'test ',
      ' ... ',
      'a - ',
      ' (line 1) ... ok\n',
    ],
    'test result: ok. \ntest ',
  ],
  ["a crashed runner's output", (text) => findingsOf('node\0\0', text), ['    at a\n', 'no tests ', 'Ran 0']],
  [
    'a typed command',
    (text) => expect(parseCommand(text).type).toBeTypeOf('string'),
    ['/goal ', 'budget ', 'set ', 'time=', 'cost=', '1h', '=', '“'],
    '/goal budget time=',
  ],
  [
    'a tool call written as text',
    (text) => readWrittenCalls([{ type: 'text', text }], tools).map((part) => ReplyPart.parse(part)),
    [
      '<tool_call>',
      '</tool_call>',
      '<function=bash>',
      '</function>',
      '<parameter=n>',
      '</parameter>',
      '<think>',
      '</think>',
      '```',
      '{"name":"bash","arguments":',
      '{"toString":1}',
      '[{"toString":1}]',
      ']',
      '}',
    ],
  ],
  [
    "a model's draft of criteria",
    (text) => readBrief(text).drafted.map((each) => Condition.parse(each)),
    ['{"title":', '"criteria":[', '{"kind":"judge","description":"a"}', ',', ']}', '**', '#'],
  ],
  [
    'pawl.yaml',
    (text) => ProjectFile.parse(parseProjectFile(Buffer.from(text), 'pawl.yaml')),
    [
      'test: ',
      'env:\n',
      'services:\n',
      'budget: ',
      '  ',
      '- ',
      '&a ',
      '*a',
      '<<: ',
      '!',
      '? ',
      '---\n',
      '|\n',
      'a: 1\n',
    ],
    '',
    LIMITS.projectFileBytes,
  ],
  ["a repository's URL", checkRemoteUrl, ['https://', 'ssh://', 'a@', ':', 'a.', '[::1]', '-']],
  ['a chat command', parseChatCommand, ['/goal ', '/reject ', 'explicit ', 'workspace='], '/goal '],
  ['a mail', (text) => wordsOf('A subject', text, true), ['>\n', 'a wrote:\n', '2020 ', 'From:', '-', '_']],
  [
    "the actor's code, as the ratchet reads it",
    (text) => {
      for (const path of ['a.js', 'a.py', 'a.go', 'a.rs']) declarationsIn(path, text);
      signsIn([{ path: 'a.js', role: 'source', before: '', after: text }], true);
      onlyAddsTo(text, text.replace(RUST_TESTS, ''));
    },
    ['import {', 'const a = require(', 'assert ', 'test("', 'def test', '#[test]', '#[cfg(test)]\nmod a {\n', '//'],
    'exit(',
  ],
  ['a title', (text) => expect([...headline(text, 60)].length).toBeLessThanOrEqual(60), ['# ', '**', 'title: ', '`']],
  [
    'text for a terminal',
    (text) => expect(inert(text).includes('\x1b')).toBe(false),
    ['\x1b]', '\x1b[', '\x9b', ';', '\x07'],
  ],
  [
    "a tool's output",
    (text) => watchRepetition()({ name: 'bash', input: text }, { output: text }),
    ['1.', '1 ms', '&'],
  ],
];

test.for(PARSERS)('%s survives any input', async ([, parse, words, opening = '', longest]) => {
  const mixed = await mixtures(words);
  eachWithinCap(
    [...mixed, ...mixed.slice(0, 100).map((text) => opening + text), ...pumped(words, opening, longest)],
    (text) => {
      try {
        parse(text);
      } catch (error) {
        if (!(error instanceof Fault && error.kind === 'invalid')) throw error;
      }
    },
  );
});

test("a Rust file's tests are found whatever its line ends", () => {
  for (const end of ['\n', '\r\n']) {
    const tests = ['#[cfg(test)]', 'mod tests {', '  fn a() {', '  }', '}'].join(end);
    expect(`fn a() {}${end}${tests}${end}fn b() {${end}}`.match(RUST_TESTS)).toEqual([tests]);
  }
});

test('a small report cannot become a large result', () => {
  const suite = (name, cases) =>
    `junit\0<testsuite name="${name}">${'<testcase name="t"/>'.repeat(cases)}</testsuite>\0`;

  expect(findingsOf(suite('s'.repeat(1e6), 1)).tests[0].suite[0]).toHaveLength(LIMITS.testNameChars);
  expect(findingsOf(suite('s'.repeat(1e6), 1000))).toBe(TOO_LARGE);
  expect(findingsOf(`node\0${'{\n'.repeat(LIMITS.testReportRecords)}\0`)).toBe(TOO_LARGE);
});

test("a model's deeply nested value is no criterion, and no crash", () => {
  const deep = `${'['.repeat(50_000)}${']'.repeat(50_000)}`;

  expect(readBrief(`{"criteria":[{"kind":"json","path":"a","pointer":"","equals":${deep}}]}`).drafted).toEqual([]);
  for (const input of [deep, `{"a":${deep}}`, '[{"toString":1}]']) {
    const text = `{"name":"bash","arguments":${input}}`;
    expect(readWrittenCalls([{ type: 'text', text }], tools)).toHaveLength(1);
  }
});

test('a frame ends at its marker, however the stream is cut and whatever comes close to the marker', async () => {
  const noise = fc.array(fc.constantFrom('EN', 'E', 'D!', 'x', '\0')).map((parts) => parts.join(''));
  const property = fc.asyncProperty(noise, noise, fc.integer({ min: 1, max: 9 }), async (before, after, size) => {
    const stream = `${before}END!${after}`;
    const chunks = stream.match(new RegExp(`.{1,${size}}`, 'gs')).map((chunk) => Buffer.from(chunk));
    const readUntil = frameReader(Readable.from(chunks));
    const passed = [];

    expect(await readUntil(['END!', 'a longer marker'], (bytes) => void passed.push(bytes))).toBe('END!');
    expect(passed.join('')).toBe(stream.slice(0, stream.indexOf('END!')));
    await expect(readUntil(['absent'], () => {})).rejects.toThrow('ended');
  });
  await fc.assert(property, { seed: 1 });
});

test("a sandbox's pack is refused, whatever its header and its objects claim", async () => {
  const repository = makeRepository({ 'a.txt': 'a' });
  const mirror = await createMirrors(tempDir()).open({ location: repository.path });
  const base = repository.git('rev-parse', 'HEAD');
  const object = fc.tuple(
    fc
      .uint8Array({ minLength: 1, maxLength: 12 })
      .map((bytes) => [...bytes])
      .chain((bytes) => fc.constantFrom(bytes, [0x3f], [0x2f], [0xbf, ...bytes])),
    fc.uint8Array({ maxLength: 15 }),
  );
  const count = fc.oneof(fc.nat(3), fc.constantFrom(499_999, 2 ** 32 - 1));
  const property = fc.asyncProperty(count, fc.array(object, { maxLength: 3 }), async (claimed, objects) => {
    const header = Buffer.from('PACK\0\0\0\x02\0\0\0\0');
    header.writeUInt32BE(claimed, 8);
    const pack = Buffer.concat([header, ...objects.flatMap(([head, body]) => [Buffer.from(head), deflateSync(body)])]);

    expect(await mirror.admit({ pack, tree: '1'.repeat(40), base })).toMatchObject({ kind: 'refused' });
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
