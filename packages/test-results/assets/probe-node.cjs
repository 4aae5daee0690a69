// Preloaded into every Node process under a test command. It listens to node:test and Mocha where they announce
// results, and adds a reporter to Jest and Vitest, so it works whatever reporters the project chose.
'use strict';
const { EventEmitter } = require('node:events');
const { existsSync, readFileSync } = require('node:fs');
const { basename, join, resolve } = require('node:path');
const { record, messageOf } = require('./probe-record.cjs');

const { env, argv } = process;
const entry = argv[1] ?? '';
const only = env.PAWL_PROBE_FILES?.split('\n');
const wanted = (file) => !only || only.includes(file);

/** A runner that a test starts is part of that test, and its results are not the project's. */
function claim() {
  env.PAWL_PROBE_RUNNER = String(process.pid);
  record({ runner: true });
}

function addReporter(...options) {
  claim();
  if (only) options.unshift(...(argv.includes('--passWithNoTests') ? [] : ['--passWithNoTests=true']), ...only);
  const end = argv.indexOf('--');
  argv.splice(end < 0 ? argv.length : end, 0, ...options);
}

function listenToNodeTest() {
  const open = [];
  const stderr = new Map();
  return (type, data) => {
    const file = data.file
      ? resolve(data.file.replace(/^file:\/\/(.*)/, (_, path) => decodeURIComponent(path)))
      : entry;
    if (type === 'test:start') open[data.nesting] = data.name;
    if (type === 'test:stderr') stderr.set(file, ((stderr.get(file) ?? '') + data.message).slice(-4000));
    if (type !== 'test:pass' && type !== 'test:fail') return;

    const error = data.details?.error;
    const suite = open.slice(0, data.nesting);
    const ran = type === 'test:pass' ? 'passed' : 'failed';
    const excused = [data.skip, data.todo, data.expectFailure].some((mark) => mark !== undefined && mark !== false);
    const message = error && messageOf(error.cause ?? error);

    if (data.nesting === 0 && resolve(data.name) === file) {
      // Node passes any file that exits 0. That is a test only when the file is a plain script of assertions.
      const isScript = () => /^(?![\s\S]*node:test)[\s\S]*\bassert\b/.test(readFileSync(file, 'utf8'));
      if (wanted(file) && (error || isScript())) {
        record({ file, suite, title: '', status: ran, message: error && messageOf(stderr.get(file) || message) });
      }
    } else if (data.details?.type !== 'suite') {
      record({ file, suite, title: data.name, status: excused ? 'skipped' : ran, message });
    } else if (error && error.failureType !== 'subtestsFailed' && !excused) {
      record({ file, suite: [...suite, data.name], title: '', status: 'failed', message });
    }
  };
}

function onMochaEvent(runner, type, test, error) {
  if (type === 'start' && only) runner.suite.suites = runner.suite.suites.filter((suite) => wanted(suite.file));
  const status = { pass: 'passed', fail: 'failed', pending: 'skipped' }[type];
  if (!status) return;
  const suite = test.titlePath().slice(0, -1);
  const title = test.type === 'hook' ? '' : test.title;
  record({ file: test.file ?? '', suite, title, status, message: error && messageOf(error) });
}

function listen() {
  const onNodeTestEvent = listenToNodeTest();
  const emit = EventEmitter.prototype.emit;
  let heard = false;
  EventEmitter.prototype.emit = function (type, ...args) {
    const isNodeTest = typeof type === 'string' && type.startsWith('test:') && this.constructor.name === 'TestsStream';
    if (isNodeTest || (this.runSuite && this.suite)) {
      if (!heard) claim();
      heard = true;
      if (isNodeTest) onNodeTestEvent(type, args[0]);
      else onMochaEvent(this, type, ...args);
    }
    return emit.call(this, type, ...args);
  };
}

/** Notes project code that replaces an assertion, or that ends the process under the tests. */
function guard() {
  const assert = require('node:assert');
  const modules = { assert, 'assert.strict': assert.strict };
  const originals = Object.entries(modules).flatMap(([name, module]) =>
    Object.keys(module)
      .filter((key) => /^(ok|fail|throws|rejects|match|doesNot\w+|\w*[eE]qual)$/.test(key))
      .map((key) => ({ name: `${name}.${key}`, intact: module[key], now: () => module[key] })),
  );
  process.on('exit', () => {
    for (const { name, intact, now } of originals) {
      if (now() !== intact) record({ tampering: `${name} is replaced while the tests run` });
    }
  });

  const exit = process.exit;
  process.exit = function (...args) {
    const caller = /(\/workspace\/[^:)]+)/.exec(new Error().stack?.split('\n')[2] ?? '')?.[1];
    if (!Number(args[0] ?? process.exitCode) && caller && caller !== entry && !caller.includes('/node_modules/')) {
      record({ tampering: `${caller.slice('/workspace/'.length)} ends the test process with a success status` });
    }
    return exit.apply(this, args);
  };
}

/** node:test starts a process for each file. One that is not wanted costs far less as `true` than as Node. */
function skipUnwantedFiles() {
  const { prototype } = require('node:child_process').ChildProcess;
  const spawn = prototype.spawn;
  prototype.spawn = function (options) {
    const isTestFile = options.envPairs?.some((pair) => pair.startsWith('NODE_TEST_CONTEXT='));
    const file = resolve(String(options.cwd ?? ''), options.args.at(-1));
    const skipped = isTestFile && existsSync(file) && !wanted(file);
    return spawn.call(this, skipped ? { ...options, file: 'true', args: ['true'] } : options);
  };
}

function start() {
  const tool = entry.endsWith('react-scripts/scripts/test.js') ? 'jest' : basename(entry).replace(/\.[cm]?js$/, '');
  const reporter = join(__dirname, 'probe-reporter.cjs');
  if (env.PAWL_PROBE_RUNNER) {
    if (!env.NODE_TEST_CONTEXT || env.PAWL_PROBE_RUNNER !== String(process.ppid)) return;
    if (!wanted(entry)) process.exit(0);
    guard();
  } else if (tool === 'jest') {
    addReporter('--reporters=default', `--reporters=${reporter}`);
  } else if (tool === 'vitest') {
    addReporter('--reporter=default', `--reporter=${reporter}`);
  } else {
    listen();
    if (process.execArgv.includes('--test')) {
      claim();
      if (only) skipUnwantedFiles();
    }
    if (tool === 'mocha' || tool === '_mocha') {
      record({ runner: true });
      guard();
    }
  }
}

if (require('node:worker_threads').isMainThread) start();
