import {
  type Budget,
  DEFAULT_BUDGET,
  DEFAULT_SETTINGS,
  type Delivery,
  Fault,
  fitsTerms,
  LIMITS,
  type Settings,
  type SettingsLayer,
} from '@pawl/proto';

/** Lays each layer over those before it, and all of them over the defaults. */
export function resolveSettings(layers: SettingsLayer[], delivery: Delivery): { settings: Settings; budget: Budget } {
  let settings: Settings = { ...DEFAULT_SETTINGS, delivery };
  let budget = DEFAULT_BUDGET;
  for (const { budget: limits, resources, env, allowHosts = [], checks = [], ...rest } of layers) {
    budget = overlay(budget, limits);
    settings = {
      ...overlay(settings, rest),
      resources: overlay(settings.resources, resources),
      env: overlay(settings.env, env),
      allowHosts: [...new Set([...settings.allowHosts, ...allowHosts])],
      checks: [...new Set([...settings.checks, ...checks])],
    };
  }
  for (const name of ['allowHosts', 'checks'] as const) {
    if (settings[name].length <= LIMITS.listItems) continue;
    throw new Fault(
      'invalid',
      `${name} has more than ${LIMITS.listItems} items, with those of the workspace and pawl.yaml.`,
    );
  }
  if (fitsTerms(settings)) return { settings, budget };
  throw new Fault('invalid', `The settings come to more than ${LIMITS.termsChars} characters.`);
}

/** A flag that was not given arrives as `undefined`, and must not erase the value under it. */
function overlay<Values extends object>(under: Values, over: Partial<Values> = {}): Values {
  return { ...under, ...Object.fromEntries(Object.entries(over).filter(([, value]) => value !== undefined)) };
}
