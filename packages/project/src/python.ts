import type { Commands } from '@pawl/proto';
import { parse } from 'smol-toml';
import { z } from 'zod';
import type { Files } from './files.ts';

const Groups = z.record(z.string(), z.unknown()).catch({});
const Pyproject = z.object({
  project: z
    .object({
      dependencies: z.array(z.unknown()).catch([]),
      dynamic: z.array(z.unknown()).catch([]),
      'optional-dependencies': Groups,
    })
    .optional()
    .catch(undefined),
  'dependency-groups': Groups,
  tool: Groups,
});

const REQUIREMENTS = /^(requirements([-_/](dev|tests?|testing|base))?|(dev|test)[-_]requirements)\.txt$/;
const TEST_GROUPS = ['test', 'tests', 'testing', 'dev'];
const PYTHON = '.venv/bin/python';

async function readPyproject(files: Files): Promise<z.infer<typeof Pyproject>> {
  const text = await files.text('pyproject.toml');
  try {
    return Pyproject.parse(parse(text));
  } catch {
    return Pyproject.parse({});
  }
}

export async function pythonCommands(files: Files): Promise<Commands> {
  if (!['pyproject.toml', 'setup.py', 'setup.cfg', 'pytest.ini', 'tox.ini', 'requirements.txt'].some(files.has)) {
    return {};
  }
  const setup = files.has('uv.lock')
    ? `uv sync --frozen --all-extras && (${PYTHON} -c 'import pytest' 2>/dev/null || uv pip install pytest)`
    : await pipInstall(files);
  const plain = loosePythonTests(files);
  return { setup, test: setup ? plain?.replace('python3', PYTHON) : plain };
}

async function pipInstall(files: Files): Promise<string | undefined> {
  const { project, tool, 'dependency-groups': groups } = await readPyproject(files);
  const extras = TEST_GROUPS.filter((name) => project?.['optional-dependencies'][name]);
  const declares = extras.length || project?.dependencies.length || project?.dynamic.length || tool.poetry;

  const wanted = TEST_GROUPS.filter((name) => groups[name]).map((name) => `--group ${name}`);
  // pip learned `--group` in 25.1, and a new environment may start with an older one.
  const upgrade = wanted.length > 0 ? [`${PYTHON} -m pip install -q 'pip>=25.1'`] : [];
  if (declares || files.has('setup.py')) wanted.push(extras.length > 0 ? `-e '.[${extras.join(',')}]'` : '-e .');
  for (const path of files.paths.filter((each) => REQUIREMENTS.test(each))) {
    if (/^\s*[^#\s]/m.test(await files.text(path))) wanted.push(`-r ${path}`);
  }
  if (wanted.length === 0) return undefined;
  const install = `${PYTHON} -m pip install -q ${wanted.join(' ')} pytest`;
  return ['python3 -m venv --system-site-packages .venv', ...upgrade, install].join(' && ');
}

/** pytest runs unittest's tests too. */
export function loosePythonTests(files: Files): string | undefined {
  if (!files.paths.some((path) => /(^|\/)(test_[^/]*|[^/]*_test)\.py$/.test(path))) return undefined;
  const sourceFolder = files.paths.some((path) => /^src\/.*\.py$/.test(path));
  return `${sourceFolder ? 'PYTHONPATH=src ' : ''}python3 -m pytest`;
}
