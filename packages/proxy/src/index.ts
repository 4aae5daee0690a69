export { loopbackPorts, type Policy } from './policy.ts';
export { createProxy, type HostProxy } from './proxy.ts';
