import { CALCULATOR } from '../e2e/script.ts';
import { makeRepository } from '../repository.ts';

/** The calculator among this many modules, a hundred to a folder, each of which imports the one before. */
export function repositoryOf(count) {
  const modules = Array.from({ length: count }, (_, index) => [
    `lib/group${Math.floor(index / 100)}/module${index}.js`,
    `import { step${index - 1} } from './module${index - 1}.js';\nexport const step${index} = (x) => step${index - 1}(x) + ${index};\n`,
  ]);
  const repository = makeRepository(CALCULATOR);
  repository.git('config', 'gc.auto', '0');
  repository.commit('Add the modules', Object.fromEntries(modules));
  repository.git('gc', '--quiet');
  return repository;
}
