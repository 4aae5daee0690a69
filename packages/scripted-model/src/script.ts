export interface ScriptedMessage {
  role: 'user' | 'assistant' | 'tool';
  text: string;
}

/** A request, the same in every wire format. */
export interface ScriptedRequest {
  /** The actor is offered `bash`, and the judge `verdict`. */
  role: 'actor' | 'judge' | 'other';
  model: string;
  apiKey: string | undefined;
  system: string;
  messages: ScriptedMessage[];
  tools: string[];
  /** The JSON as it was sent. */
  body: unknown;
  raw: Buffer;
  bytes: number;
}

export interface Usage {
  /** Includes the cached tokens. */
  input: number;
  cached: number;
  output: number;
}

export interface ScriptedReply {
  text?: string;
  reasoning?: string;
  /** A string input is sent as it is, so it can be broken JSON. */
  calls?: { name: string; input: object | string }[];
  /** The reply stopped at the limit on its length. */
  truncated?: boolean;
  /** By default a token for every four bytes. Null reports none. */
  usage?: Usage | null;
}

type Answer =
  | ScriptedReply
  | { error: { status: number; message: string; headers?: Record<string, string> } }
  /** Sends nothing, and keeps the connection open. */
  | { hang: true }
  /** Starts a reply, then drops the connection. */
  | { cut: true };

export type Script = (request: ScriptedRequest) => Answer | Promise<Answer>;
