import type {
  AuditReport,
  Budget,
  CheckResult,
  Commit,
  Condition,
  Goal,
  Headroom,
  HeldFile,
  ModelRole,
  PlanUpdate,
  PullRequest,
  ReplyPart,
  Settings,
  Tokens,
  ToolResult,
  Verdict,
  Verification,
} from '@pawl/proto';

export interface Edit {
  objective?: string;
  criteria?: Condition[];
  budget?: Partial<Budget>;
  settings?: Settings;
  models?: Goal['models'];
}

/** What a person can ask for. */
export type Request =
  | { type: 'pause' }
  | { type: 'resume'; budget?: Partial<Budget>; models?: Goal['models'] }
  | { type: 'cancel' }
  | { type: 'say'; text: string; attachments?: string[] }
  | { type: 'request_changes'; text: string; remarks: string[] }
  | { type: 'edit'; edit: Edit }
  | { type: 'accept'; exceptHosts?: boolean }
  | { type: 'reject'; reason: string }
  | { type: 'land' }
  | { type: 'recheck' }
  | { type: 'restore'; round: number; paths?: string[] };

export interface Reservation {
  role: ModelRole;
  model: string;
  inputTokens: number;
  maxOutputTokens: number;
  /** Dollars for each token. Null when the model has no known price. */
  price: { input: number; output: number } | null;
  /** The ceilings over the goal. The store takes no reservation without them, if there are any. */
  headroom?: Headroom[];
}

export interface CallReply {
  parts: ReplyPart[];
  /** The reply sums up its conversation, and takes its place. */
  isSummary: boolean;
  tokens: Tokens | null;
  costUsd: number | null;
}

export interface CallFailure {
  cause: 'down' | 'busy' | 'cut' | 'overflow' | 'refused';
  message: string;
  retryAfterMs: number | null;
  /** The server's address is thought to be right, whether or not it has answered this goal. */
  vouchedFor?: boolean;
}

export interface Acted {
  /** Null when the tree is as the round found it. */
  change: Commit | null;
  held: HeldFile[];
  summary: string;
}

/** What the holder of a goal's lease can report. */
export type Report =
  // From any job.
  | { type: 'heartbeat' }
  | { type: 'released' }
  | { type: 'faulted'; message: string; transient: boolean }
  | { type: 'cut_off'; message: string }
  | { type: 'notice'; text: string }
  // From a conversation with a model.
  | { type: 'prompted'; role: ModelRole; text: string; attachments?: string[] }
  | { type: 'message_read' }
  | { type: 'trimmed'; role: ModelRole }
  | { type: 'reserve'; reservation: Reservation }
  | { type: 'replied'; reply: CallReply }
  | { type: 'call_failed'; failure: CallFailure }
  | { type: 'tool_finished'; role: ModelRole; result: ToolResult }
  | { type: 'actor_stopped'; reason: 'needs_input' | 'impossible'; text: string }
  | { type: 'wants_host'; host: string; reason: string }
  | { type: 'planned'; update: PlanUpdate; supported: string[] }
  | { type: 'pleaded'; reason: string }
  | { type: 'corrected'; criterion: string; condition: Condition; reason: string }
  // From the steps of a round.
  | { type: 'prepared'; title: string; drafted: Condition[]; repairsChecks: boolean }
  | { type: 'setting_up'; command: string }
  | { type: 'checked'; check: CheckResult }
  | { type: 'baselined'; verification: Verification; audit: AuditReport | null; fix: Commit | null }
  | { type: 'acted'; acted: Acted }
  | { type: 'composed'; change: Commit }
  | { type: 'unusable'; reason: string }
  | { type: 'verified'; verification: Verification }
  | { type: 'moved'; tip: string }
  | { type: 'landed'; where: string; delivered: boolean; obstacle: string | null }
  | { type: 'judged'; verdict: Verdict }
  | { type: 'cleaned' };

export type Input =
  | { from: 'person'; name: string; request: Request }
  | { from: 'worker'; name: string; fence: number; report: Report }
  | { from: 'scheduler'; name: string; order: Order };

export type Order =
  | { type: 'admit'; slot: number }
  | { type: 'claim' }
  /** From a service that holds no job of the goal's. */
  | { type: 'notice'; text: string }
  | { type: 'opened'; pullRequest: PullRequest }
  /** From a process that knows the lease's holder to be dead. */
  | { type: 'expire' };
