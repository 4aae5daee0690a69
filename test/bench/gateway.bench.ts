import { test } from 'vitest';
import { measureDelivery } from './delivery.ts';
import { measureQueries } from './queries.ts';

test('an event reaches 1,000 WebSocket clients', async () => console.table(await measureDelivery()));

test('queries over 100,000 goals', async () => console.table(await measureQueries()));
