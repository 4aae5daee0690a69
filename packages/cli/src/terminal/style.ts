import { styleText } from 'node:util';
import type { Status } from '@pawl/proto';

export type Style = (text: string) => string;

// `styleText` leaves text plain under NO_COLOR, and when standard output is not a terminal.
export const bold: Style = (text) => styleText('bold', text);
export const dim: Style = (text) => styleText('dim', text);
export const red: Style = (text) => styleText('red', text);
export const green: Style = (text) => styleText('green', text);
export const yellow: Style = (text) => styleText('yellow', text);
export const cyan: Style = (text) => styleText('cyan', text);

export const mark = (good: boolean): string => (good ? green('✓') : red('✗'));

const statusStyles: Partial<Record<Status, Style>> = {
  running: cyan,
  completed: green,
  blocked: red,
  paused: yellow,
  needs_review: yellow,
};

export const styleOf = (status: Status): Style => statusStyles[status] ?? dim;
