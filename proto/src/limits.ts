const KiB = 1024;
const MiB = 1024 * KiB;

/** Each is set well above real use. `test/reference.test.ts` says what each means, and writes the manual's table. */
export const LIMITS = {
  objectiveChars: 100_000,
  titleChars: 60,
  messageChars: 100_000,
  goalMessages: 1000,
  goalAttachments: 100,
  commandChars: 8 * KiB,
  listItems: 200,
  termsChars: 1_000_000,
  projectFileBytes: 64 * KiB,

  requestBytes: 16 * MiB,
  chatHookBytes: 1 * MiB,
  forgeHookBytes: 4 * MiB,
  requestValues: 100_000,
  requestDepth: 64,
  requestSeconds: 300,
  teamRequestsPerMinute: 12_000,
  localRequestsPerMinute: 120_000,
  strangerRequestsPerMinute: 120,
  callerSockets: 2000,
  socketMessageBytes: 1 * KiB,
  socketBufferBytes: 256 * KiB,
  pageBytes: 4 * MiB,
  diffBytes: 32 * MiB,

  replyBytes: 64 * MiB,
  bundleBytes: 64 * MiB,
  fileBytes: 16 * MiB,
  toolOutputBytes: 32 * KiB,
  testOutputBytes: 16 * MiB,
  testReportBytes: 128 * MiB,
  testReportRecords: 1_000_000,
  testNameChars: 2000,
} as const;

/** How long the transcripts of a goal that has ended are kept, unless a setting says otherwise. */
export const DEFAULT_TRANSCRIPT_DAYS = 90;
