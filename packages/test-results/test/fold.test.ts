import { expect, test } from 'vitest';
import { withoutPassingTests } from '../src/index.ts';

test.for([
  ['Node', '✔ adds (0.5ms)', '✖ divides (1ms)\n  AssertionError: 2 == 3\nℹ pass 50'],
  [
    'TAP',
    '# Subtest: adds\nok 1 - adds\n  ---\n  duration_ms: 1\n  ...',
    'not ok 2 - divides\n  ---\n  error: no\n  ...\nok 3 - x # SKIP',
  ],
  [
    'Vitest in colour',
    ' \x1b[32m✓\x1b[39m a.test.ts (2 tests) 3ms\r',
    ' FAIL  b.test.ts > divides\n Tests  1 failed | 50 passed',
  ],
  ['Jest', 'PASS src/a.test.js', 'FAIL src/b.test.js\n  ● divides'],
  [
    'Go',
    '=== RUN   TestAdd\n--- PASS: TestAdd (0.00s)\nok  \tshop/a\t0.01s',
    '--- FAIL: TestDiv (0.00s)\nFAIL\tshop/b\t0.01s',
  ],
  [
    'pytest',
    'test_a.py::test_add PASSED   [ 50%]\ntest_c.py ....  [ 60%]',
    'test_b.py ..F.  [100%]\n1 failed, 50 passed',
  ],
  ['Cargo', 'test a::adds ... ok', 'test a::divides ... FAILED\ntest result: FAILED. 50 passed; 1 failed'],
])('of a long run of %s, only failures and totals are left', ([, passing, rest]) => {
  const [note, ...kept] = withoutPassingTests(`${passing}\n`.repeat(50) + rest).split('\n');

  expect(note).toMatch(/^\[\d+ lines about passing tests are left out/);
  expect(kept.join('\n')).toBe(rest);
});

test('a short run is left as it is', () => {
  expect(withoutPassingTests('✔ adds\n✔ divides\n')).toBe('✔ adds\n✔ divides\n');
});
