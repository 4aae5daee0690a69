// The SDK is slow to import, so this file is loaded only when `isTracing`.
import { NodeSDK } from '@opentelemetry/sdk-node';
import { idGenerator } from './round.ts';

/** Sends spans as the standard `OTEL_*` variables say. Returns a function that sends the last ones and stops. */
export function exportSpans(serviceName: string): () => Promise<void> {
  const sdk = new NodeSDK({
    serviceName: process.env.OTEL_SERVICE_NAME || serviceName,
    idGenerator,
    metricReaders: [],
    logRecordProcessors: [],
  });
  sdk.start();
  // A collector that is away costs only its spans.
  return () => sdk.shutdown().catch(() => {});
}
