export { withoutPassingTests } from './fold.ts';
export { contains, isBrokenGroup, keyOf, nameOf, type TestId, type TestResult } from './result.ts';
export { runTests, type TestRequest, type TestRun } from './run-tests.ts';
