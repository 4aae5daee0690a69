export { parseBudget, parseDollars, parseSeconds } from './budget.ts';
export { type Client, createClient, type Send, type Server } from './client.ts';
export { COMMANDS, type Command, parseCommand } from './command.ts';
export { type FollowOptions, follow, history, isActive } from './follow.ts';
export { allPages } from './pages.ts';
