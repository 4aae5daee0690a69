import { homedir } from 'node:os';
import { join } from 'node:path';
import { EXIT } from '../exit.ts';
import { type Launch, type Manager, run } from './manager.ts';

const UNIT = 'pawl.service';

const systemctl = (...args: string[]) => run('systemctl', '--user', ...args);

/** systemd expands `%` in every setting. */
const literal = (text: string) => text.replaceAll('%', '%%');
/** It reads C's escapes between quotes, and those include JSON's. */
const quoted = (text: string) => JSON.stringify(literal(text));
/** It expands `$` in arguments too, though not in the program's own path. */
const word = (text: string, index: number) => quoted(index === 0 ? text : text.replaceAll('$', () => '$$'));

const describe = ({ command, env, home, log }: Launch) => `[Unit]
Description=Pawl's local server

[Service]
ExecStart=${command.map(word).join(' ')}
WorkingDirectory=${literal(home)}
${Object.entries(env)
  .map(([name, value]) => `Environment=${quoted(`${name}=${value}`)}`)
  .join('\n')}
StandardOutput=append:${literal(log)}
Restart=on-failure
RestartSec=2
# Wrong settings, or another server on the same data.
RestartPreventExitStatus=${EXIT.usage}
# The server gives its jobs up before their sandboxes end, so that no check is seen to fail.
KillMode=mixed

[Install]
WantedBy=default.target
`;

export const systemd = (): Manager => ({
  file: join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'systemd/user', UNIT),
  describe,
  probe: () => systemctl('daemon-reload'),
  async enable() {
    await systemctl('enable', UNIT);
    await systemctl('restart', UNIT);
  },
  disable: () => systemctl('disable', '--now', UNIT),
  isRunning: async () => (await systemctl('show', '--property=ActiveState', '--value', UNIT)).trim() === 'active',
  advice: 'To start it at boot, before you log in, run `loginctl enable-linger`.',
});
