export { callModel } from './call.ts';
export { limitsOf } from './limits.ts';
export { priceOf } from './price.ts';
export * from './request.ts';
export { toolSpec } from './tool-spec.ts';
