import cliTruncate from 'cli-truncate';
import stringWidth from 'string-width';
import { writeLine } from './output.ts';
import { cyan, dim } from './style.ts';

const SPINNER = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const CLEAR_LINE = '\r\x1b[2K';

export interface Footer {
  text: string;
  hint: string;
}

/** Lines that scroll by, above a footer that is redrawn in place. Without a terminal there are only the lines. */
export function openScreen(stream: NodeJS.WriteStream, footer: () => Footer) {
  const live = stream.isTTY && process.env.TERM !== 'dumb';
  let frame = 0;

  function draw(): void {
    if (!live) return;
    // The last column stays empty, because a line that wraps can no longer be cleared.
    const columns = (stream.columns || 80) - 1;
    const { text, hint } = footer();
    const left = `${cyan(SPINNER.charAt(frame % SPINNER.length))} ${text}`;
    const gap = columns - stringWidth(left) - stringWidth(hint);
    stream.write(CLEAR_LINE + (gap >= 2 ? left + ' '.repeat(gap) + dim(hint) : cliTruncate(left, columns)));
  }

  const timer = setInterval(() => {
    frame += 1;
    draw();
  }, FRAME_MS);

  return {
    live,
    draw,
    line(text: string): void {
      if (live) stream.write(CLEAR_LINE);
      writeLine(stream, text);
      draw();
    },
    close(): void {
      clearInterval(timer);
      if (live) stream.write(CLEAR_LINE);
    },
  };
}
