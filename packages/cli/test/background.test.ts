import { modelsFrom } from '@pawl/model/settings';
import { expect, test } from 'vitest';
import { withoutModels } from '../src/background.ts';

test("a server in the background keeps none of the variables that set a terminal's models", () => {
  const read = {};
  const get = (_, name) => Object.assign(read, { [name]: 'openai/model' })[name];
  modelsFrom(new Proxy(read, { get }));

  expect(Object.keys(read)).toContain('PAWL_RECOVERY_BASE_URL');
  expect(withoutModels({ ...read, PATH: '/bin' })).toEqual({ PATH: '/bin' });
});
