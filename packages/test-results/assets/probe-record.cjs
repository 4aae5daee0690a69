'use strict';
// Taken now, because a test may replace them later.
const { openSync, writeSync } = require('node:fs');
const { stringify } = JSON;

let results;

/** Writes at once, so that what was seen survives a process that dies. */
exports.record = (line) => {
  results ??= openSync(`${__dirname}/results/${process.pid}.node`, 'a');
  writeSync(results, `${stringify(line)}\n`);
};

exports.messageOf = (error) => String(error?.message ?? error).replace(/^\s+at .*\n?/gm, '');
