export const OLLAMA_URL = 'http://127.0.0.1:11434';

/** Reads OLLAMA_HOST as Ollama does: a bare host means http, on port 11434. */
export function ollamaUrlFrom(host: string): string {
  const bare = !host.includes('://');
  const url = URL.parse(bare ? `http://${host.replace(/^:/, '127.0.0.1:')}` : host);
  if (!url) return host;
  if (bare && !/:\d+(\/|$)/.test(host)) url.port = '11434';
  if (url.hostname === '0.0.0.0') url.hostname = '127.0.0.1';
  return url.href.replace(/\/$/, '');
}

async function ask<Answer>(url: string, body?: object): Promise<Answer> {
  const response = await fetch(url, {
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
    signal: AbortSignal.timeout(3_000),
  });
  return (await response.json()) as Answer;
}

/** The most recently pulled model that can call tools. Undefined when there is none, or no Ollama. */
export async function findOllamaModel(baseUrl: string): Promise<string | undefined> {
  try {
    const { models } = await ask<{ models: { name: string }[] }>(`${baseUrl}/api/tags`);
    for (const { name } of models) {
      const { capabilities } = await ask<{ capabilities?: string[] }>(`${baseUrl}/api/show`, { model: name });
      if (capabilities?.includes('tools')) return name;
    }
    return undefined;
  } catch {
    return undefined;
  }
}
