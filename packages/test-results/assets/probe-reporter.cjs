'use strict';
const { record, messageOf } = require('./probe-record.cjs');

function recordVitestTask(task, file, suite) {
  const state = task.result?.state;
  const message = task.result?.errors?.map(messageOf).join('\n');
  if (task.tasks) {
    const path = task.filepath ? [] : [...suite, task.name];
    if (message) record({ file, suite: path, title: '', status: 'failed', message });
    for (const child of task.tasks) recordVitestTask(child, file, path);
  } else {
    const status = (!task.fails && { pass: 'passed', fail: 'failed' }[state]) || 'skipped';
    record({ file, suite, title: task.name, status, message });
  }
}

/** One reporter for Jest and for Vitest. Each calls only the methods that it knows. */
module.exports = class {
  /** Jest */
  onTestResult(_test, { testFilePath: file, testResults, testExecError, failureMessage }) {
    if (testExecError) record({ file, suite: [], title: '', status: 'failed', message: messageOf(failureMessage) });
    for (const { ancestorTitles, title, status, failing, failureMessages } of testResults) {
      const ran = !failing && (status === 'passed' || status === 'failed');
      const message = failureMessages.map(messageOf).join('\n');
      record({ file, suite: ancestorTitles, title, status: ran ? status : 'skipped', message });
    }
  }

  /** Vitest 3 and later */
  onTestRunEnd(modules) {
    this.onFinished(modules.map((module) => module.task));
  }

  /** Vitest 3 and earlier */
  onFinished(files = []) {
    if (this.finished) return;
    this.finished = true;
    for (const file of files) recordVitestTask(file, file.filepath, []);
  }
};
