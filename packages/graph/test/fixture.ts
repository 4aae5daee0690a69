import { createMirrors } from '@pawl/git';
import { makeRepository, tempDir } from '../../../test/repository.ts';
import { graphOf, mapOf, symbolTool } from '../src/index.ts';

export async function codebase(files) {
  const repository = makeRepository(files);
  const mirror = await createMirrors(tempDir()).open({ location: repository.path });
  const head = () => repository.git('rev-parse', 'HEAD');
  const graph = () => graphOf(mirror, head());
  return {
    repository,
    mirror,
    graph,
    map: (focus, maxBytes = 4096) => mapOf(mirror, head(), [focus].flat(), maxBytes),
    async symbol(name, maxBytes = 8192) {
      const tool = symbolTool(() => ({ mirror, commit: head() }));
      return (await tool.run({ name }, {}, { maxBytes })).output;
    },
  };
}

/** Files that have nothing to do with any test's objective. */
export const bystanders = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`lib/m${at}.js`, `export const v${at} = ${at};\n`]));
