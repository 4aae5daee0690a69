import prettyMs from 'pretty-ms';

const cents = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });
const compact = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 1 });

export const money = (usd: number): string => (usd > 0 && usd < 0.01 ? '<$0.01' : cents.format(usd));

export const amount = (value: number): string =>
  value < 10_000 ? value.toLocaleString('en-US') : compact.format(value);

export const plural = (count: number, noun: string): string => `${amount(count)} ${noun}${count === 1 ? '' : 's'}`;

export const duration = (seconds: number): string =>
  seconds < 1 ? `${+seconds.toFixed(1)}s` : prettyMs(seconds * 1000, { unitCount: 2, secondsDecimalDigits: 0 });

export const sentence = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1).replaceAll('_', ' ');

export const firstLine = (text: string): string => text.trimStart().slice(0, 300).split('\n', 1).join('');

/** A stop's detail ends with the command to type, which is noise beside a button that does the same. */
export const withoutCommand = (detail: string): string =>
  detail.replace(/(?:\n|(?<=\.) )[^.\n]*`pawl (?:accept|diff|resume|say) [^\n]*$/, '');
