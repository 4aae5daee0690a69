/** No span holds a prompt, a reply, a command or an error's message: any of them may quote the project's code. */
import { type Span, SpanKind, SpanStatusCode } from '@opentelemetry/api';
import type { GoalState, ModelRole, Tokens } from '@pawl/proto';
import { callSeconds, jobSeconds, jobsRunning } from './metrics.ts';
import { attributesOf, tracer, withinRound } from './round.ts';

function fail(span: Span, type: string): void {
  span.setAttribute('error.type', type).setStatus({ code: SpanStatusCode.ERROR });
}

/** `work` rejects only when the job is taken from it. */
export function observeJob<Report extends { type: string }>(
  goal: GoalState,
  work: () => Promise<Report>,
): Promise<Report> {
  const job_kind = goal.step.kind;
  const options = { kind: SpanKind.CONSUMER, attributes: attributesOf(goal) };
  return tracer.startActiveSpan(job_kind, options, withinRound(goal), async (span) => {
    const stopTimer = jobSeconds.startTimer({ job_kind });
    jobsRunning.inc({ job_kind });
    let outcome = 'interrupted';
    try {
      const report = await work();
      outcome = report.type === 'faulted' ? 'faulted' : 'done';
      if (outcome === 'faulted') fail(span, 'fault');
      return report;
    } finally {
      jobsRunning.dec({ job_kind });
      stopTimer({ outcome });
      span.setAttribute('pawl.job.outcome', outcome).end();
    }
  });
}

interface ModelCall {
  goalId: string;
  role: ModelRole;
  /** provider/model */
  model: string;
  maxOutputTokens: number;
}

type CallOutcome = { kind: 'reply'; tokens: Tokens | null } | { kind: 'failure'; cause: string };

/** An inference span of OpenTelemetry's conventions for generative AI. */
export async function observeModelCall<Outcome extends CallOutcome>(
  { goalId, role, model, maxOutputTokens }: ModelCall,
  call: () => Promise<Outcome>,
): Promise<Outcome> {
  const [provider, ...path] = model.split('/');
  const modelId = path.join('/');
  const attributes = {
    'gen_ai.operation.name': 'chat',
    'gen_ai.provider.name': provider === 'google' ? 'gcp.gemini' : provider,
    'gen_ai.request.model': modelId,
    'gen_ai.request.max_tokens': maxOutputTokens,
    'gen_ai.conversation.id': goalId,
    'gen_ai.agent.name': role,
  };
  const span = tracer.startSpan(`chat ${modelId}`, { kind: SpanKind.CLIENT, attributes });
  const stopTimer = callSeconds.startTimer({ role, model });
  try {
    const outcome = await call();
    if (outcome.kind === 'failure') fail(span, outcome.cause);
    else {
      span.setAttributes({
        'gen_ai.usage.input_tokens': outcome.tokens?.inputTokens,
        'gen_ai.usage.cache_read.input_tokens': outcome.tokens?.cachedTokens,
        'gen_ai.usage.output_tokens': outcome.tokens?.outputTokens,
      });
    }
    return outcome;
  } finally {
    stopTimer();
    span.end();
  }
}
