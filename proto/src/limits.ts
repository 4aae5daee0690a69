const KiB = 1024;
const MiB = 1024 * KiB;

/** Input past one of these is refused at once. Each is set well above real use. */
export const LIMITS = {
  objectiveChars: 100_000,
  titleChars: 60,
  messageChars: 100_000,
  commandChars: 8 * KiB,
  listItems: 200,
  projectFileBytes: 256 * KiB,
  requestBytes: 16 * MiB,
  /** The compressed objects that one round adds. */
  bundleBytes: 64 * MiB,
  /** A file that the actor reads or edits through its file tools. */
  fileBytes: 16 * MiB,
  diffBytes: 32 * MiB,
} as const;
