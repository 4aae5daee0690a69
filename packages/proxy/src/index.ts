export { connectionOver, MULTIPLEXING } from './multiplex.ts';
export { loopbackPorts, type Policy, urlAuthority } from './policy.ts';
export { createProxy } from './proxy.ts';
export { accessFor } from './registry.ts';
export { startProxyService } from './service.ts';
export { sealTicket } from './ticket.ts';
