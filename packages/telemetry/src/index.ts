export { countEvents, gaugeQueue, METRICS_TYPE, scrapeMetrics, watchProcess } from './metrics.ts';
export { isTracing, traceRound } from './round.ts';
export { observeJob, observeModelCall } from './spans.ts';
