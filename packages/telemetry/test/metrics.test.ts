import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { countEvents, gaugeQueue, scrapeMetrics } from '../src/index.ts';

test('the dashboard shows every metric, and no other', async () => {
  const dashboard = readFileSync(new URL('../../../infra/grafana/pawl.json', import.meta.url), 'utf8');
  const shown = dashboard.match(/pawl_\w+/g).map((name) => name.replace(/_bucket$/, ''));
  expect(new Set(shown)).toEqual(new Set((await scrapeMetrics()).match(/(?<=# TYPE )pawl_\w+/g)));
});

test('a call is charged whether or not it was answered', async () => {
  const charge = { inputTokens: 100, cachedTokens: 0, outputTokens: 10, costUsd: 0.25 };
  countEvents(
    ['model.reserved', 'model.replied', 'model.failed'].map((type) => ({ type, data: { role: 'actor', charge } })),
  );
  expect(await scrapeMetrics()).toContain('pawl_model_cost_usd_total{role="actor"} 0.5\n');
});

test('while the database is away, its figures go missing and the rest are served', async () => {
  gaugeQueue(async () => ({ goals: { queued: 2 }, overdue: ['verify', 'verify'] }));
  expect(await scrapeMetrics()).toMatch(
    /pawl_goals\{status="queued"\} 2\n.*pawl_jobs_overdue\{job_kind="verify"\} 2\n/s,
  );
  gaugeQueue(() => Promise.reject(new Error('down')));
  expect(await scrapeMetrics()).not.toMatch(/^pawl_(goals|jobs_overdue)\{/m);
});
