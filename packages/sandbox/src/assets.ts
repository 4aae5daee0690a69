import { readFileSync } from 'node:fs';

export const readAsset = (name: 'sandbox-agent.sh' | 'sandbox-relay.cjs' | 'sandbox-isolation.cjs'): string =>
  readFileSync(new URL(`../assets/${name}`, import.meta.url), 'utf8');
