import type { ModelAccess } from '@pawl/proto';
import { Fault } from '@pawl/proto/fault';
import { inquire } from './http.ts';
import { checkAccess, type Endpoint, providers, remedyForUnknown } from './settings.ts';

const PATIENCE_MS = 2000;

/** Where a provider describes one model, under any name that it takes, and for nothing. */
function questionFor({ provider, modelId, baseUrl, apiKey = '' }: Endpoint) {
  const url = `${baseUrl}/models/${encodeURIComponent(modelId.replace(/^models\//, ''))}`;
  switch (provider) {
    case 'anthropic':
      return { url, headers: { 'x-api-key': apiKey, 'anthropic-version': '2023-06-01' } };
    case 'google':
      return { url, headers: { 'x-goog-api-key': apiKey } };
    case 'openai':
      return { url, apiKey };
    case 'ollama':
      return { url: `${baseUrl}/api/show`, apiKey, body: { model: modelId } };
    default:
      return undefined;
  }
}

/** Only a 404 that speaks of this model counts. Any other trouble is left for the first call to name. */
export async function isDisowned(endpoint: Endpoint): Promise<boolean> {
  const question = questionFor(endpoint);
  const answer = question && (await inquire(question.url, { ...question, timeoutMs: PATIENCE_MS }));
  return answer?.status === 404 && JSON.stringify(answer.json).includes(endpoint.modelId);
}

/** A gateway in a provider's place may serve models that it cannot describe, so it is not asked. */
export async function refuseUnknownModels(accesses: ModelAccess[]): Promise<void> {
  const endpoints = new Map(accesses.map((access) => [`${access.model} ${access.baseUrl}`, checkAccess(access)]));
  const asked = [...endpoints.values()].filter(
    ({ provider, baseUrl }) => provider === 'ollama' || baseUrl === providers[provider].baseUrl,
  );
  const answers = await Promise.all(asked.map(isDisowned));
  const unknown = asked[answers.indexOf(true)];
  if (unknown)
    throw new Fault('invalid', `${unknown.provider} has no model "${unknown.modelId}". ${remedyForUnknown(unknown)}`);
}
