import type { Condition } from '@pawl/proto';
import { reopen, type Site } from '../site.ts';
import { clip } from '../wording.ts';
import type { Outcome } from './criteria.ts';

const START_SECONDS = 60;
const PORT_TAKEN = 3;

// Job control gives the app a process group, so that all of it can be ended.
const ASK = `
connect() { { exec 3<> "/dev/tcp/127.0.0.1/$APP_PORT" || exec 3<> "/dev/tcp/::1/$APP_PORT"; } 2> /dev/null; }
connect && exit ${PORT_TAKEN}
log=$(mktemp)
set -m
bash -c "$APP_COMMAND" > "$log" 2>&1 &
app=$!
trap 'kill -KILL -- "-$app" 2> /dev/null; wait 2> /dev/null' EXIT
until connect; do
  if ! kill -0 -- "-$app" 2> /dev/null || ((SECONDS > ${START_SECONDS})); then tail -c 4000 "$log"; exit 1; fi
  sleep 0.05
done 2> /dev/null
printf 'GET %s HTTP/1.0\\r\\nHost: localhost:%s\\r\\nConnection: close\\r\\n\\r\\n' "$APP_PATH" "$APP_PORT" >&3
timeout 30 head -c 1000000 <&3
exit 0`;

/** Starts an app, and asks it for a page. With no path named, any answer short of a server error will do. */
export async function checkApp(site: Site, app: Extract<Condition, { kind: 'app' }>): Promise<Outcome> {
  const path = (app.path ?? '/').replace(/[^!-~]+/g, encodeURIComponent);
  const env = { APP_COMMAND: app.command, APP_PORT: String(app.port), APP_PATH: path };
  const ask = () => site.run(ASK, { env, maxBytes: 2 ** 20 });
  let run = await ask();
  // An answer from something that the tests left running would prove nothing.
  if (run.exitCode === PORT_TAKEN) run = await reopen(site).then(ask);
  if (run.exitCode === PORT_TAKEN)
    return { met: false, evidence: `Port ${app.port} was in use before the app started.` };
  if (run.exitCode !== 0) {
    return {
      met: false,
      evidence: `\`${app.command}\` never listened on port ${app.port}.\n${clip(run.output, 2000)}`,
    };
  }

  const status = Number(/^HTTP\/[\d.]+ (\d{3})/.exec(run.output)?.[1]);
  if (!status) return { met: false, evidence: `Port ${app.port} gave no HTTP answer to GET ${path}.` };
  const body = run.output.slice(run.output.indexOf('\r\n\r\n') + 4);
  const lacks = app.contains !== undefined && !body.includes(app.contains);
  return {
    met: status < (app.path ? 400 : 500) && !lacks,
    evidence: `GET ${path} answered ${status}${lacks ? `, without "${app.contains}"` : ''}:\n${clip(body, 1000)}`,
  };
}
