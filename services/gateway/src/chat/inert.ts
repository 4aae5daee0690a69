/** Text that a model may have written, made unable to mention, ping or format, and cut to a platform's limit. */
import { clip } from '@pawl/proto';

function fit(text: string, max: number, escaped: (text: string) => string, room = max): string {
  const result = escaped(clip(text, room).toWellFormed());
  return result.length <= max ? result : fit(text, max, escaped, Math.floor(room * 0.9));
}

/** Slack's mentions are all in angle brackets, unless a message asks for `link_names`. */
export const forSlack = (text: string): string =>
  fit(text, 4000, (part) => part.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'));

/** Telegram finds a @username even in plain text, so the sign gives way to its full-width twin. */
export const forTelegram = (text: string): string => fit(text, 4096, (part) => part.replaceAll('@', '＠'));

/** Discord reads every message as Markdown. */
export const forDiscord = (text: string): string =>
  fit(text, 2000, (part) => part.replace(/[\\*_~`|[\]<>#]/g, '\\$&').replaceAll('@', '＠'));
