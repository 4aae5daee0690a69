/** JSON is measured as it arrives. Parsed, a few megabytes of `{},` fill the memory, and of `[` overflow the stack. */
import { Transform } from 'node:stream';
import { Fault, LIMITS } from '@pawl/proto';
import type { Api } from './gateway.ts';

const [QUOTE, BACKSLASH, COMMA, OPEN_ARRAY, OPEN_OBJECT, CLOSE_ARRAY, CLOSE_OBJECT] = Buffer.from('"\\,[{]}');

export function limitJson(app: Api): void {
  app.addHook('preParsing', async ({ headers, method }, _reply, payload) => {
    if (method === 'GET' || !/json/i.test(headers['content-type'] ?? '')) return payload;
    const meter = createMeter();
    // What is left is read and dropped, so that a client that is still sending gets its answer.
    meter.on('error', () => payload.resume());
    return payload.on('error', (error) => meter.destroy(error)).pipe(meter);
  });
}

function createMeter(): Transform {
  let [values, depth, inString, isEscaped] = [1, 0, false, false];

  function measure(chunk: Buffer): Fault | null {
    for (const byte of chunk) {
      if (isEscaped) isEscaped = false;
      else if (byte === QUOTE) inString = !inString;
      else if (inString) isEscaped = byte === BACKSLASH;
      else if (byte === COMMA) values += 1;
      else if (byte === CLOSE_ARRAY || byte === CLOSE_OBJECT) depth -= 1;
      else if (byte === OPEN_ARRAY || byte === OPEN_OBJECT) {
        values += 1;
        depth += 1;
        if (depth > LIMITS.requestDepth)
          return new Fault('invalid', `A request may nest ${LIMITS.requestDepth} deep at most.`);
      }
    }
    if (values <= LIMITS.requestValues) return null;
    return new Fault('invalid', `A request may hold at most ${LIMITS.requestValues} values.`);
  }
  return new Transform({ transform: (chunk: Buffer, _encoding, done) => done(measure(chunk), chunk) });
}
