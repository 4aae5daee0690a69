// The relay: Pawl's one process beside a sandbox that is a container. They share a loopback and nothing else.
// It runs as `node -e`, so it needs no file. src/container/link.ts is its other end.
//
// It is an HTTP/2 client of Pawl's server, over standard input and output or, in a pod, over a bridge to `hostPort`:
//   /plan        Answered with the ports to listen on and, in a cluster, the proxy's address and a ticket for it.
//   /agent       The agent's channel.
//   /port/N      A connection that the sandbox made to port N. In a cluster it goes to the proxy instead.
//   /refusals    A line for each host that a cluster's proxy refused.
// When the server goes, the relay exits. The agent then reads the end of its channel, and the sandbox ends.
const { once } = require('node:events');
const http2 = require('node:http2');
const net = require('node:net');
const { Duplex, pipeline } = require('node:stream');
const { json } = require('node:stream/consumers');

const { agentPort, hostPort, idleSeconds, multiplexing } = JSON.parse(process.argv[1]);

const listen = (port, onConnection) =>
  net.createServer({ allowHalfOpen: true, noDelay: true }, onConnection).listen(port, '127.0.0.1');
const open = (session, path) => session.request({ ':method': 'POST', ':path': path });
const join = (a, b) => pipeline(a, b, a, () => {});

/**
 * Takes two connections and no more: one to write to, then one to read. Bash cannot turn off Nagle's algorithm, which
 * stalls a socket that is used both ways.
 */
function acceptPair(port) {
  const sockets = [];
  return new Promise((resolve) => {
    const server = listen(port, (socket) => {
      if (sockets.push(socket) !== 2) return;
      server.close();
      resolve(Duplex.from({ writable: sockets[0], readable: sockets[1] }));
    });
  });
}

function connect(url, options) {
  const session = http2.connect(url, { ...multiplexing, ...options });
  return session.on('error', () => {}).on('connect', () => session.setLocalWindowSize(2 ** 24));
}

/** Gives a session with the cluster's proxy, which is a new one after a replica has gone. */
function proxySessions({ url, ticket }, host) {
  const refusals = open(host, '/refusals').on('error', () => {});
  let session;
  return () => {
    if (session && !session.closed && !session.destroyed) return session;
    session = connect(url);
    open(session, '/ticket')
      .on('error', () => {})
      .end(ticket)
      .pipe(refusals, { end: false });
    return session;
  };
}

async function main() {
  const agent = acceptPair(agentPort);
  const unclaimed = setTimeout(() => process.exit(), idleSeconds * 1000);
  const link = hostPort
    ? await acceptPair(hostPort)
    : Duplex.from({ readable: process.stdin, writable: process.stdout });
  link.on('end', () => process.exit());
  const host = connect('http://pawl', { createConnection: () => link }).on('close', () => process.exit());

  const plan = await json(open(host, '/plan').end());
  clearTimeout(unclaimed);
  const exit = plan.proxy ? proxySessions(plan.proxy, host) : () => host;
  const servers = plan.ports.map((port) => listen(port, (client) => join(client, open(exit(), `/port/${port}`))));
  // A port that cannot be had is left out.
  await Promise.allSettled(servers.map((server) => once(server, 'listening')));
  join(await agent, open(host, '/agent'));
}

main();
