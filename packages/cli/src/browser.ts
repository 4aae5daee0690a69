import { print } from './terminal/output.ts';
import { inert } from './terminal/text.ts';

/** The link is always printed, for a machine that has no browser. A script gets only that. */
export async function showInBrowser(url: string): Promise<void> {
  print(inert(url));
  if (!process.stdout.isTTY || !/^https?:\/\//.test(url)) return;
  const { default: open } = await import('open');
  await open(url).catch(() => {});
}
