import assert from 'node:assert/strict';
import { test } from 'node:test';
import { format, total } from '../src/cart.js';

test('an empty cart costs nothing', () => {
  assert.equal(total([]), 0);
});

test('an item with no quantity counts once', () => {
  assert.equal(total([{ cents: 250 }, { cents: 199 }]), 449);
});

test('three of an item cost three times as much', () => {
  assert.equal(total([{ cents: 250, quantity: 3 }]), 750);
});

test('a price always has two decimals', () => {
  assert.equal(format(750), '$7.50');
});
