import { checkAccess } from '@pawl/model/settings';
import { Fault, type Goal, type Models } from '@pawl/proto';

export function usableModels(models: Models | undefined): Models {
  if (!models) {
    const advice = "Run `pawl init`, or set PAWL_MODEL to provider/model along with that provider's key.";
    throw new Fault('invalid', `No model is set. ${advice} To see Pawl work without one, run \`pawl demo\`.`);
  }
  checkAccess(models.actor);
  checkAccess(models.judge);
  if (models.recovery) checkAccess(models.recovery);
  return models;
}

export const modelNames = ({ actor, judge, recovery }: Models): Goal['models'] => ({
  actor: actor.model,
  judge: judge.model,
  recovery: recovery?.model,
});
