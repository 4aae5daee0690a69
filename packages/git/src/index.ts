export { locateCheckout } from './checkout.ts';
export { records } from './git.ts';
export * from './mirror-api.ts';
export { createMirrors } from './mirrors.ts';
export { EXPANDED_BYTES, tooLarge } from './packs.ts';
export { checkRemoteUrl } from './remote-url.ts';
export { sensitiveChanges } from './sensitive.ts';
export { DEPENDENCY_PATTERNS, findWork, type Work } from './work.ts';
