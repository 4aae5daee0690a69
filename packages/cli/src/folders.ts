import { resolve } from 'node:path';
import envPaths from 'env-paths';

const platform = envPaths('pawl', { suffix: '' });

export const homeFolder = (): string => resolve(process.env.PAWL_HOME || platform.data);
export const cacheFolder = platform.cache;
