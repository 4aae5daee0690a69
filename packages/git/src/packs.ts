import { promisify } from 'node:util';
import { inflate, type Zlib, type ZlibOptions } from 'node:zlib';
import { Fault, LIMITS } from '@pawl/proto';
import { objectId } from './commits.ts';
import { complaint, type Git, terminated } from './git.ts';
import type { Store } from './store.ts';

/** What one round's objects, and the files that it writes, may come to uncompressed. */
export const EXPANDED_BYTES = 8 * LIMITS.bundleBytes;
const MAX_OBJECTS = 500_000;

/** Git's own threshold between writing loose objects and keeping a pack. */
const LOOSE_OBJECTS = 100;
const HEADER_BYTES = 12;
const TYPE_CODES = { commit: 1, tree: 2, blob: 3 };
type ObjectType = keyof typeof TYPE_CODES;

/** Flaws that old tools left in many real histories, and that harm nothing. */
export const HARMLESS_FLAWS = [
  'badDate',
  'badEmail',
  'badFilemode',
  'badName',
  'badTimezone',
  'missingEmail',
  'missingNameBeforeEmail',
  'missingSpaceBeforeDate',
  'missingSpaceBeforeEmail',
  'missingTaggerEntry',
  'zeroPaddedDate',
  'zeroPaddedFilemode',
];

/** Packs the objects named on standard input, and spends no time looking for new deltas. */
export const PACK_LISTED = ['pack-objects', '--stdout', '--quiet', '--window=0'];
/** The same, with all that they refer to. */
export const PACK = [...PACK_LISTED, '--revs'];

export async function bundle(store: Store, commit: string, base: string): Promise<Buffer> {
  // With no deltas, `receive` can tell how large each object is before git builds it.
  const pack = await store.bytes([...PACK, '--no-reuse-delta'], { input: terminated([commit, `^${base}`]) });
  const header = ['# v3 git bundle', `@object-format=${store.format}`, `-${base}`, `${commit} refs/heads/round`, ''];
  return Buffer.concat([Buffer.from(terminated(header)), pack]);
}

export function parseBundle(bytes: Uint8Array): { commit: string; prerequisites: string[]; pack: Buffer } {
  const whole = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const end = whole.indexOf('\n\n');
  const header = whole.toString('latin1', 0, Math.max(end, 0));
  const commit = /^# v[23] git bundle\n.*^([0-9a-f]+) refs\//ms.exec(header)?.[1];
  if (!commit) throw new Fault('invalid', 'This is not a git bundle.');
  return { commit, prerequisites: header.match(/(?<=^-)[0-9a-f]+/gm) ?? [], pack: whole.subarray(end + 2) };
}

/** Checks and stores a pack's objects, and returns its blobs' sizes. Rejects with an `invalid` fault if one is bad. */
export async function receive(store: Store, pack: Buffer, types: ObjectType[]): Promise<Map<string, number>> {
  const sizes = await measure(pack, types, store.format);
  const strict = `--strict=${HARMLESS_FLAWS.map((flaw) => `${flaw}=ignore`).join(',')}`;
  const { ok, stderr } = await store.attempt([...unpackCommand(pack), strict], { input: pack });
  if (!ok) throw new Fault('invalid', `Git refused these objects: ${complaint(stderr)}`);
  return sizes;
}

const unpackCommand = (pack: Buffer) =>
  pack.readUInt32BE(8) < LOOSE_OBJECTS ? ['unpack-objects', '-q'] : ['index-pack', '--stdin'];

/** Copies into a local repository what `commit` needs and only the mirror holds. */
export async function send(store: Store, repository: Git, commit: string, known: string[]): Promise<void> {
  const input = terminated([commit, ...known.map((tip) => `^${tip}`)]);
  const pack = await store.bytes([...PACK, '--local'], { input });
  if (pack.readUInt32BE(8) > 0) await repository.bytes(unpackCommand(pack), { input: pack });
}

// With `info`, zlib also says how much of its input it read. Node's types leave that out.
type Inflated = { buffer: Buffer; engine: Zlib };
const inflateOne: (data: Buffer, options: ZlibOptions) => Promise<unknown> = promisify(inflate);

/** The sizes of a pack's blobs. Refuses a pack that would expand too far. The format is in gitformat-pack(5). */
async function measure(pack: Buffer, types: ObjectType[], format: string): Promise<Map<string, number>> {
  const damaged = () => new Fault('invalid', 'The pack of objects is damaged.');
  if (pack.length < HEADER_BYTES || pack.toString('latin1', 0, 4) !== 'PACK') throw damaged();
  const count = pack.readUInt32BE(8);
  if (count > MAX_OBJECTS) throw new Fault('invalid', `The pack holds more than ${MAX_OBJECTS} objects.`);

  const sizes = new Map<string, number>();
  let offset = HEADER_BYTES;
  let total = 0;
  for (let index = 0; index < count; index++) {
    let byte = pack[offset++] ?? 0;
    const code = (byte >> 4) & 7;
    if (!types.some((type) => TYPE_CODES[type] === code)) throw damaged();
    let size = byte & 15;
    for (let scale = 16; byte & 128; scale *= 128) {
      byte = pack[offset++] ?? 0;
      size += (byte & 127) * scale;
    }
    total += size;
    if (!(total <= EXPANDED_BYTES)) throw new Fault('invalid', `The objects expand past ${mebibytes(EXPANDED_BYTES)}.`);
    const options = { info: true, maxOutputLength: size + 1 };
    const inflated = (await inflateOne(pack.subarray(offset), options).catch(() => null)) as Inflated | null;
    if (!inflated) throw damaged();
    offset += inflated.engine.bytesWritten;
    if (code === TYPE_CODES.blob) sizes.set(objectId(format, 'blob', inflated.buffer), size);
  }
  return sizes;
}

const mebibytes = (bytes: number) => `${Number((bytes / 2 ** 20).toFixed(1))} MiB`;

export interface FileSize {
  path: string;
  size: number;
}

export const expandTooFar = (files: FileSize[]): boolean =>
  files.reduce((total, { size }) => total + size, 0) > EXPANDED_BYTES;

/** Advice to whoever made changes that pass a limit. */
export function tooLarge(files: FileSize[]): string {
  const biggest = files.toSorted((a, b) => b.size - a.size).slice(0, 5);
  return (
    `The changes are too large: the limits are ${mebibytes(EXPANDED_BYTES)}, and for a round ` +
    `${mebibytes(LIMITS.bundleBytes)} compressed. Delete what is generated or downloaded, or add it to .gitignore. ` +
    `The biggest of the ${files.length} files: ${biggest.map(({ path, size }) => `${path} (${mebibytes(size)})`).join(', ')}.`
  );
}
