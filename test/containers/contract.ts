import { describe, expect, test } from 'vitest';
import { sandboxContract } from '../../packages/sandbox/test/contract.ts';
import { openSandbox } from '../../packages/sandbox/test/harness.ts';
import { IMAGES } from './images.ts';

export const POSTGRES = { image: IMAGES.postgres, user: 999, port: 5432, env: { POSTGRES_PASSWORD: 'pa$$(word)' } };

/** The contract of every sandbox, and what a container must do besides. */
export function containerContract(runtime, site) {
  const open = (options) => openSandbox(runtime, { image: IMAGES.bare, ...options });
  sandboxContract(() => runtime, { site, image: IMAGES.bare, nodeImage: IMAGES.sandbox });

  describe('containers', () => {
    test('an image with no Node works, as a user who can gain nothing and cannot look into the agent', async () => {
      const { sh } = await open();
      expect(await sh('type -t node; id -u; grep -E "^(CapBnd|NoNewPrivs|Seccomp):" /proc/self/status | cut -f2')).toBe(
        '1000\n0000000000000000\n1\n2',
      );
      for (const file of ['1/mem', '$PPID/mem', '$PPID/fd/0']) expect(await sh(`: </proc/${file}`)).toContain('denied');
      expect(
        await sh('git init -q && git status --short; ls /var/run/secrets/* /var/run/docker.sock 2>/dev/null'),
      ).toBe('');
    });

    test('an image that lacks git is named, with what it lacks', async () => {
      await expect(open({ image: IMAGES.unfit })).rejects.toThrow(/cannot be a sandbox.*: git: not found/);
    });

    test('an image that cannot be had is named', async () => {
      await expect(open({ image: 'Not:A:Name' })).rejects.toThrow('The image Not:A:Name cannot be pulled');
    });

    test('Postgres starts beside the sandbox, and a service that cannot start shows its output', async () => {
      const failing = {
        image: IMAGES.unfit,
        args: ['bash', '-c', 'echo "$WHY"; exit 7'],
        env: { WHY: 'no $$(HOME)' },
        port: 1,
      };
      const { startServices, sh } = await open({ services: [POSTGRES, failing] });
      await expect(startServices()).rejects.toThrow(/exited with status 7.*no \$\$\(HOME\)/s);
      const askForTls = String.raw`printf '\0\0\0\10\4\322\26\57' >&3`;
      expect(await sh(`exec 3<>/dev/tcp/127.0.0.1/5432; ${askForTls}; head -c 1 <&3`)).toMatch(/^[SN]$/);
    });

    test('running out of memory is given as the cause, whether the kernel kills one process or all', async () => {
      const { run } = await open({ resources: { memoryMiB: 64 } });
      const cause = await run('head -c 500M /dev/zero | tail').then(
        ({ stoppedBy }) => stoppedBy,
        ({ message }) => message,
      );
      expect(cause).toMatch(/^memory$|ran out of memory.*64 MiB/);
    });
  });
}
