import type { Tool } from '@pawl/agent';
import type { Hands } from '../hands.ts';
import { bash } from './bash.ts';
import { edit } from './edit.ts';
import { askUser, disputeTest, giveUp, requestHost } from './person.ts';
import { plan } from './plan.ts';
import { read } from './read.ts';
import { search } from './search.ts';
import { symbol } from './symbol.ts';
import { write } from './write.ts';

export const TOOLS: Tool<Hands>[] = [
  bash,
  read,
  write,
  edit,
  search,
  symbol,
  plan,
  askUser,
  requestHost,
  giveUp,
  disputeTest,
];
