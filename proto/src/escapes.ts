const SEQUENCE =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it finds.
  /\x1b\][^\x07\x1b\x9c]*(?:\x07|\x1b\\|\x9c)|(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b[ -/]*[0-~]/g;

/** Drops a terminal's escape sequences. Node's `stripVTControlCharacters` takes minutes over many that never end. */
export const withoutEscapes = (text: string): string => text.replace(SEQUENCE, '');
