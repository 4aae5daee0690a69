export { type Carrier, type Delivery, GiveUp, RetryAfter, waitAfter } from './carrier.ts';
export { notify } from './catch-up.ts';
export { startCourier } from './courier.ts';
