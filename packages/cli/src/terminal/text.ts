import { withoutEscapes } from '@pawl/proto/escapes';

/** Control characters other than tab and newline, and the marks that make text read in another order. */
const UNSAFE = /(?![\t\n])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Text that can do nothing to a terminal but be shown. */
export const inert = (text: string): string => withoutEscapes(text).replace(UNSAFE, '');

/** The same data with every string inert, so that no view of it can forget one. */
export const inertData = <Data>(data: Data): Data =>
  JSON.parse(JSON.stringify(data), (_, value) => (typeof value === 'string' ? inert(value) : value));

/** JSON lets some control characters stand unescaped. */
export const inertJson = (data: unknown): string =>
  JSON.stringify(data, null, 2).replace(UNSAFE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

export const indent = (text: string, columns: number): string =>
  text.trimEnd().replace(/^(?=.)/gm, ' '.repeat(columns));
