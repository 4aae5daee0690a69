export * from './mirror-api.ts';
