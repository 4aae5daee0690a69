/** What runs in the containers of a sandbox, under Docker and Kubernetes alike. */
import { MULTIPLEXING } from '@pawl/proxy';
import { readAsset } from '../assets.ts';
import { AGENT_LOADER } from '../channel.ts';

const AGENT_PORT = 29_126;
const BRIDGE_PORT = 29_127;
const AGENT_SHELL = '/tmp/.pawl-agent';
/** A relay that no server has met in this long exits, and takes its sandbox with it. */
const UNCLAIMED_SECONDS = 1800;

export const RELAY_MEMORY_MIB = 384;

/** Makes standard input and output two connections to the relay, which may not be listening yet. */
const connectTo = (port: number) => `tries=0
until exec 0<>/dev/tcp/127.0.0.1/${port}; do ((tries++ < 3000)) && sleep 0.02 || exit; done 2>/dev/null
exec 1<>/dev/tcp/127.0.0.1/${port} || exit`;

/**
 * The sandbox's first process. The channel is made of sockets, which unlike pipes cannot be opened again through
 * `/proc`, and the agent is a copy of bash that cannot be read, which the kernel lets nobody trace.
 */
const BOOT = `ulimit -c 0
cp "$BASH" ${AGENT_SHELL} && chmod 111 ${AGENT_SHELL} || exit
${connectTo(AGENT_PORT)}
exec ${AGENT_SHELL} --norc -c "rm -f ${AGENT_SHELL}; $1"`;

export const AGENT_COMMAND = ['bash', '--norc', '-c', BOOT, 'boot', AGENT_LOADER];

/** Joins its own input and output to a pod's relay. Attaching to the relay instead would copy every byte to its log. */
export const BRIDGE_COMMAND = [
  'bash',
  '--norc',
  '-c',
  `exec 3<&0 4>&1\n${connectTo(BRIDGE_PORT)}\ncat <&3 4>&- &\nexec cat >&4`,
];

/** Pawl's own script, for an image of Pawl's choice. */
export function nodeCommand(source: string, argument: object): string[] {
  return ['node', '-e', source, JSON.stringify(argument)];
}

export const relayCommand = (link: 'stdio' | 'bridge'): string[] =>
  nodeCommand(readAsset('sandbox-relay.cjs'), {
    agentPort: AGENT_PORT,
    hostPort: link === 'bridge' ? BRIDGE_PORT : undefined,
    idleSeconds: UNCLAIMED_SECONDS,
    multiplexing: MULTIPLEXING,
  });
