import { DEFAULT_SETTINGS } from '@pawl/proto';
import { expect, test } from 'vitest';
import { causeOfFailedStart, hasStarted } from '../src/kubernetes/diagnosis.ts';

const podWith = (status) => ({ spec: { containers: [{ name: 'sandbox', image: 'shop:1' }] }, status });
const sandboxIs = (state) => ({ containerStatuses: [{ name: 'sandbox', state }] });
const causeOf = (status) => causeOfFailedStart(podWith(status), DEFAULT_SETTINGS.resources)?.message;

test.each([
  [/shop:1 cannot be pulled: denied/, sandboxIs({ waiting: { reason: 'ErrImagePull', message: 'denied' } })],
  [/out of memory.*4096 MiB/, sandboxIs({ terminated: { reason: 'OOMKilled', exitCode: 137 } })],
  [/shop:1 cannot be a sandbox.*no bash/, sandboxIs({ terminated: { exitCode: 128, message: 'no bash' } })],
  [/Evicted.*resources.diskMiB/, { reason: 'Evicted', message: 'Pod ephemeral local storage usage exceeds the limit' }],
  [/lifetimeSeconds/, { reason: 'DeadlineExceeded' }],
  [
    /cannot reach Pawl's proxy/,
    { initContainerStatuses: [{ name: 'probe', state: { terminated: { exitCode: 11 } } }] },
  ],
])('a failed pod says %s', (words, status) => {
  expect([causeOf(status), hasStarted(podWith(status))]).toEqual([expect.stringMatching(words), false]);
});

test.each([{}, sandboxIs({ waiting: { reason: 'PodInitializing' } })])(
  'a pod that is on its way is waited for: %j',
  (status) => {
    expect([causeOf(status), hasStarted(podWith(status))]).toEqual([undefined, false]);
  },
);
