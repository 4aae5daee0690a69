import type { Job } from '@pawl/jobs';
import type { ToolSpec } from '@pawl/model';
import { Fault, LIMITS, type ModelRole, type ReplyPart, type ToolCall } from '@pawl/proto';
import { describePlan, withAttachments } from './describe.ts';
import { loadImages } from './images.ts';
import { type Meter, openMeter } from './meter.ts';
import { summaryRequest } from './summary.ts';
import type { ToolLimits, ToolOutcome } from './tool.ts';
import { callsOf, JOURNAL_TYPES, PLAN_NOW, Transcript } from './transcript.ts';

/** The share of the window that a trim must get below. Less would mean trimming, and missing the cache, on every call. */
const ROOMY = 0.6;
const CUT_OFF_REPLIES = 2;
const CUT_OFF = 'Your reply reached the limit on its length, and was cut off. Go on, in smaller steps.';

interface Preamble {
  system: string;
  tools: ToolSpec[];
}

/** A step's conversation with a model. Every turn is in the journal before anything is done about it. */
export class Conversation {
  readonly transcript: Transcript;
  readonly #job: Job;
  readonly #role: ModelRole;
  readonly #preamble: Preamble;
  readonly #meter: Meter;

  private constructor(job: Job, role: ModelRole, preamble: Preamble, meter: Meter) {
    this.#job = job;
    this.#role = role;
    this.#preamble = preamble;
    this.#meter = meter;
    this.transcript = new Transcript(preamble);
  }

  /** Picks up after the last recorded call, so that none is paid for twice. Tool calls may be left unanswered. */
  static async resume(job: Job, role: ModelRole, since: number, preamble: Preamble): Promise<Conversation> {
    const [meter, journal] = await Promise.all([
      openMeter(job, role),
      job.context.store.events.list(job.goal.id, { after: since, types: JOURNAL_TYPES }),
    ]);
    const conversation = new Conversation(job, role, preamble, meter);
    for (const entry of journal) {
      conversation.transcript.add(
        entry,
        entry.type === 'model.prompted' ? await loadImages(job, entry.data.attachments) : [],
      );
    }
    return conversation;
  }

  get isNew(): boolean {
    return this.transcript.messages.length === 0;
  }

  /** The most that one piece of text should take of this model's window. */
  get limits(): ToolLimits {
    return { maxBytes: Math.min(LIMITS.toolOutputBytes, Math.floor(this.#room / 2)) };
  }

  async prompt(text: string, attachments?: string[]): Promise<void> {
    const role = this.#role;
    this.transcript.add({ type: 'model.prompted', data: { role, text } }, await loadImages(this.#job, attachments));
    this.#job.defer({ type: 'prompted', role, text, attachments });
  }

  answer({ id: callId, name }: ToolCall, { output, isError = false, report }: ToolOutcome): void {
    const role = this.#role;
    const result = { callId, name, output, isError };
    this.transcript.add({ type: 'tool.finished', data: { role, ...result } });
    this.#job.defer({ type: 'tool_finished', role, result }, ...(report ? [report] : []));
  }

  /** The model's next reply. The rules decide on retries, and end the job when there is to be none. */
  async reply(): Promise<ReplyPart[]> {
    const { transcript } = this;
    for (let cutOff = 0; ; ) {
      await this.#readMessages();
      if (transcript.tokens > this.#room) await this.#compact();
      await this.#restatePlan();
      const request = { ...this.#preamble, messages: transcript.messages };
      const attempt = await this.#meter.attempt(request, transcript.tokens, false);
      if (attempt.kind === 'reply') {
        transcript.add({ type: 'model.replied', data: { role: this.#role, ...attempt } });
        // Words that stop at the limit are not the actor's last, as a reply with no call would be taken to be.
        const isUnfinished = this.#role === 'actor' && attempt.truncated && callsOf(attempt.parts).length === 0;
        if (!isUnfinished || ++cutOff > CUT_OFF_REPLIES) return attempt.parts;
        await this.prompt(CUT_OFF);
      }
      if (attempt.kind === 'blind') transcript.dropImages();
      if (attempt.kind === 'overflow' && !(await this.#compact())) throw this.#tooLong();
    }
  }

  get #room(): number {
    return this.#meter.limits.contextTokens - this.#meter.limits.maxOutputTokens;
  }

  async #readMessages(): Promise<void> {
    if (this.#role !== 'actor') return;
    const { messages, messagesRead } = this.#job.goal;
    for (const message of messages.slice(messagesRead)) {
      await this.prompt(`A message from the user:\n${withAttachments(message)}`, message.attachments);
      this.#job.defer({ type: 'message_read' });
    }
  }

  async #restatePlan(): Promise<void> {
    if (this.#role !== 'actor' || !this.transcript.lacksPlan) return;
    const plan = describePlan(this.#job.goal.plan, this.limits.maxBytes);
    if (plan) await this.prompt(`${PLAN_NOW}\n\n${plan}`);
  }

  /** Hides old tool output first, and sums up second. False when there is nothing left to take out. */
  async #compact(): Promise<boolean> {
    const { transcript } = this;
    const role = this.#role;
    const before = Math.min(transcript.tokens, this.#room);
    if (transcript.canTrim) {
      transcript.add({ type: 'context.trimmed', data: { role } });
      this.#job.defer({ type: 'trimmed', role });
      if (transcript.tokens < before * ROOMY) return true;
    }
    if (!transcript.canSummarise) return false;

    for (let tokens = Math.floor(before * ROOMY); tokens > 100; ) {
      const attempt = await this.#meter.attempt(summaryRequest(transcript.messages, tokens), tokens, true);
      if (attempt.kind === 'reply') {
        transcript.add({ type: 'context.summarised', data: { role, ...attempt } });
        return true;
      }
      if (attempt.kind === 'overflow') tokens = Math.floor(tokens / 2);
      else await this.#readMessages();
    }
    return false;
  }

  #tooLong(): Fault {
    const model = this.#job.goal.models[this.#role];
    const advice = 'Shorten the objective, or choose a model with a larger window.';
    return new Fault('unavailable', `The goal's own instructions do not fit the context window of ${model}. ${advice}`);
  }
}
