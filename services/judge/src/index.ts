import { type Context, type Service, startWorker } from '@pawl/jobs';
import { judge } from './judge.ts';

export const startJudge = (context: Context): Promise<Service> => startWorker(context, 'judge', { judge });
