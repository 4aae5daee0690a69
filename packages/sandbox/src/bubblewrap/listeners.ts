import type { ChildProcess } from 'node:child_process';
import { Server } from 'node:net';

// A socket belongs for good to the network in which it was made. So a process that listens on the sandbox's loopback,
// hands the sockets to the server and exits leaves a way out that needs no relay. Each script below takes ports as
// arguments, skips one that cannot be had, and speaks Node's IPC protocol on descriptor 3.

const SENDMSG: Partial<Record<string, number>> = { x64: 46, arm64: 211 };

/** Perl starts in 2 ms, where Node takes 30 to 100. It packs a `msghdr` that carries the socket as `SCM_RIGHTS`. */
export const HAND_OVER_IN_PERL = String.raw`my $sendmsg = ${SENDMSG[process.arch] ?? 0} or exit 1;
open my $server, '>&=', 3 or exit 1;
for my $port (@ARGV) {
  my $socket;
  socket($socket, 2, 1, 0) && bind($socket, pack 'SnC4x8', 2, $port, 127, 0, 0, 1) && listen($socket, 511) or next;
  my $line = qq({"cmd":"NODE_HANDLE","type":"net.Server","msg":$port}\n);
  my $data = pack 'PQ', $line, length $line;
  my $rights = pack 'Qiiix4', 20, 1, 1, fileno $socket;
  my $message = pack 'x16PQPQx8', $data, 1, $rights, length $rights;
  syscall($sendmsg, 3, $message, 0) > 0 or exit 1;
}
syswrite $server, qq("listening"\n);`;

/** For a machine with no Perl. */
export const HAND_OVER_IN_NODE = `(async () => {
  for (const port of process.argv.slice(1).map(Number)) {
    await new Promise((next) => {
      const server = net.createServer().on('error', next);
      server.listen(port, '127.0.0.1', () => process.send(port, server, next));
    });
  }
  process.send('listening', () => process.exit());
})()`;

/** Resolves once every listener has come, and then hears no more from the sandbox. */
export const receiveListeners = (child: ChildProcess, listeners: Map<number, Server>) =>
  new Promise<true>((resolve) => {
    child.on('message', (message, handle) => {
      if (handle instanceof Server) {
        listeners.set(Number(message), handle);
        return;
      }
      if (child.connected) child.disconnect();
      resolve(true);
    });
  });
