export const spec = {
  goalId: 'goal',
  role: 'actor',
  round: 1,
  settings: {
    env: {},
    services: [],
    allowHosts: [],
    resources: { cpus: 2, memoryMiB: 2048, diskMiB: 4096, processes: 256 },
  },
};
