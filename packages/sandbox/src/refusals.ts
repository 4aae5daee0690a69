const MAX_REFUSALS = 100;

/** The hosts that the proxy has refused one sandbox. */
export function createRefusals() {
  const hosts = new Set<string>();
  return {
    add(host: string): void {
      if (hosts.size < MAX_REFUSALS) hosts.add(host);
    },
    async take(): Promise<string[]> {
      const taken = [...hosts];
      hosts.clear();
      return taken;
    },
  };
}
