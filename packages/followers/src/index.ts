export { type Carrier, GiveUp, RetryAfter, waitAfter } from './carrier.ts';
export { startCourier } from './courier.ts';
