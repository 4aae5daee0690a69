export { type Client, createClient, type Send, type Server } from './client.ts';
export { type FollowOptions, follow, history, isActive, type Progress } from './follow.ts';
