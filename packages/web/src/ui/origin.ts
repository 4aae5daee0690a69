import type { Origin } from '@pawl/proto';

const CHANNELS: Record<Origin['channel'], string> = {
  cli: 'CLI',
  web: 'Web',
  api: 'API',
  kubernetes: 'Kubernetes',
  mcp: 'MCP',
  slack: 'Slack',
  telegram: 'Telegram',
  discord: 'Discord',
  email: 'Email',
  schedule: 'Schedule',
  review: 'Review',
};

/** A name is worth showing, and a thread's id is not. */
export const originOf = ({ channel, ref }: Origin): string =>
  ref && (channel === 'schedule' || channel === 'kubernetes') ? `${CHANNELS[channel]}: ${ref}` : CHANNELS[channel];
