/** The work that goals do. It is a few lines of shell, so that hundreds of goals cost little. */
import { bash, say, verdict } from '../e2e/script.ts';
import { STORIES } from './plan.ts';

export const PROJECT = {
  'suite.sh': `echo 'TAP version 13'; echo 1..1
if [ -e "$1/broken" ]; then echo 'not ok 1 - intact'; exit 1; fi
echo 'ok 1 - intact'
`,
};

export function requestFor({ name, story, delivery }) {
  const { rounds, maxCalls = 200 } = STORIES[story];
  return {
    objective: `Fill the folder <${name}>`,
    test: `sh suite.sh ${name}`,
    checks: [`test -f ${name}/${rounds}`],
    audit: 'off',
    delivery,
    budget: { maxCalls, ...(rounds > 2 && { maxRounds: 3 }) },
  };
}

export const goalNameIn = ({ system, messages }) => /<(g\d+)>/.exec(system + messages[0].text)[1];

/** Depends on the request alone, since any request may come again. The judge calls every round done. */
export function answer({ name, story }, { role, messages }) {
  if (role === 'other') return say(`Fill ${name}`);
  if (role === 'judge') return verdict('done');
  if (/^filled$/m.test(messages.at(-1).text)) return say(`Add a file to ${name}`);
  const isFirstTry = `[ -z "$(git branch --list 'attempt-*')" ]`;
  const mistake = STORIES[story].breaks ? `if ${isFirstTry}; then echo oops > ${name}/broken; fi && ` : '';
  const next = `$(($(git ls-tree HEAD ${name}/ | wc -l) + 1))`;
  return bash(`mkdir -p ${name} && ${mistake}echo done > ${name}/${next} && echo filled`);
}
