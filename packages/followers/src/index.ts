export { type Carrier, type Carriers, type Delivery, GiveUp, RetryAfter } from './carrier.ts';
export { startCourier } from './courier.ts';
