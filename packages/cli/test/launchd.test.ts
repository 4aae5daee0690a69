import { parse } from 'plist';
import { expect, test } from 'vitest';
import { launchd } from '../src/service/launchd.ts';

test("launchd's agent starts at login and after a crash, and its paths stay text", () => {
  const home = '/Users/a & b/</string>';
  const launch = { command: ['/bin/node', `${home}/pawl.js`, 'serve'], env: { PAWL_HOME: home }, home, log: '/log' };
  expect(parse(launchd().describe(launch))).toMatchObject({
    ProgramArguments: launch.command,
    EnvironmentVariables: launch.env,
    RunAtLoad: true,
    KeepAlive: { SuccessfulExit: false },
  });
});
