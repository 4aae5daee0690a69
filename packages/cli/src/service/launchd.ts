import { homedir, userInfo } from 'node:os';
import { join } from 'node:path';
import { build } from 'plist';
import { type Manager, run } from './manager.ts';

const LABEL = 'dev.pawl.server';

export function launchd(): Manager {
  const file = join(homedir(), 'Library/LaunchAgents', `${LABEL}.plist`);
  const domain = `gui/${userInfo().uid}`;
  const service = `${domain}/${LABEL}`;
  /** Empty when the agent is not loaded. */
  const state = () => run('launchctl', 'print', service).catch(() => '');
  return {
    file,
    describe: ({ command, env, home, log }) =>
      build({
        Label: LABEL,
        ProgramArguments: command,
        WorkingDirectory: home,
        EnvironmentVariables: env,
        StandardOutPath: log,
        StandardErrorPath: log,
        RunAtLoad: true,
        // After a crash, and not after `pawl stop`.
        KeepAlive: { SuccessfulExit: false },
      }),
    probe: () => run('launchctl', 'print-disabled', domain),
    enable: () => run('launchctl', 'bootstrap', domain, file),
    disable: async () => (await state()) && run('launchctl', 'bootout', service),
    isRunning: async () => /^\s*state = running$/m.test(await state()),
  };
}
