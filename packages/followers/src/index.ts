export { type Carrier, type Carriers, type Delivery, GiveUp, RetryAfter, waitAfter } from './carrier.ts';
export { startCourier } from './courier.ts';
