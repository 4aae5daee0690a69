import { isCancel, password, text } from '@clack/prompts';
import { discoverModel, providers, splitModel } from '@pawl/model/settings';
import type { Models } from '@pawl/proto';
import { Fault } from '@pawl/proto/fault';
import { EXIT } from './exit.ts';
import { chooseModels, type ModelFlags, NO_MODEL } from './models.ts';
import { readSavedModels, savedModelsFile, saveModels } from './saved-models.ts';
import { print } from './terminal/output.ts';
import { bold, cyan, mark } from './terminal/style.ts';
import { inert } from './terminal/text.ts';

export async function runInit(flags: ModelFlags): Promise<void> {
  const interactive = process.stdin.isTTY && process.stdout.isTTY;
  const saved = await Promise.try(readSavedModels).catch(() => undefined);
  const env = { ...process.env, ...(!flags.model && !process.env.PAWL_MODEL?.trim() && (await discovered())) };
  const suggested = flags.model ?? (env.PAWL_MODEL?.trim() || saved?.actor.model);
  const model = interactive && !flags.model ? await askForModel(suggested) : suggested;
  if (!model) throw new Fault('invalid', NO_MODEL);

  const choose = (answers = {}) => chooseModels({ ...env, ...answers }, { ...flags, model }, saved);
  const models = await choose().catch(async (error) => {
    const answers = interactive && (await askForAccess(model));
    if (!answers) throw error;
    return choose({ ...answers, PAWL_MODEL: model });
  });
  if (!models) throw new Fault('invalid', NO_MODEL);
  saveModels(models);
  print(confirmation(models));
}

async function discovered(): Promise<NodeJS.ProcessEnv> {
  const found = await discoverModel(process.env);
  return found ? { PAWL_MODEL: found.model, PAWL_BASE_URL: found.baseUrl, PAWL_API_KEY: found.apiKey } : {};
}

async function answer(question: Promise<string | symbol>): Promise<string> {
  const given = await question;
  return isCancel(given) ? process.exit(EXIT.interrupted) : String(given).trim();
}

const askForModel = (initialValue: string | undefined) =>
  answer(
    text({
      message: `Which model? Write provider/model, with one of ${Object.keys(providers).join(', ')}.`,
      placeholder: `anthropic/${providers.anthropic.defaultModel}`,
      defaultValue: `anthropic/${providers.anthropic.defaultModel}`,
      initialValue,
    }),
  );

async function askForAccess(model: string): Promise<NodeJS.ProcessEnv | undefined> {
  const provider = Object.entries(providers).find(([name]) => name === splitModel(model).provider)?.[1];
  if (!provider) return undefined;
  const placeholder = 'http://localhost:8000/v1';
  return {
    PAWL_BASE_URL: provider.baseUrl ? undefined : await answer(text({ message: "Its server's address?", placeholder })),
    PAWL_API_KEY: await answer(
      password({ message: provider.needsKey ? 'Its API key?' : 'Its API key, if it needs one?' }),
    ),
  };
}

function confirmation({ actor, judge }: Models): string {
  const judged = judge.model === actor.model ? '' : `, judged by ${bold(inert(judge.model))}`;
  return [
    `${mark(true)} Goals will use ${bold(inert(actor.model))}${judged}.`,
    `  Saved${actor.apiKey ? ' with its key' : ''} in ${savedModelsFile()}, which only you can read.`,
    `  Check it with ${cyan('pawl doctor')}, or start with ${cyan('pawl run "make the failing tests pass"')}.`,
  ].join('\n');
}
