import { run } from './programs.ts';

/** Builds an image from this checkout, and gives it to the kind cluster that KUBECONFIG names. */
async function build(name: string, dockerfile: string, variable: string) {
  const context = await run('kubectl', ['config', 'current-context']);
  if (!context.startsWith('kind-')) {
    throw new Error(`Build ${dockerfile}, push it where ${context} can pull it, and put its name in ${variable}.`);
  }
  const image = `${name}:test-${Date.now()}`;
  await run('docker', ['build', '--tag', image, '--file', dockerfile, '.']);
  await run('kind', ['load', 'docker-image', image, '--name', context.slice('kind-'.length)]);
  return image;
}

export async function findImages() {
  const { env } = process;
  return {
    pawl: env.PAWL_TEST_IMAGE ?? (await build('pawl', 'Dockerfile', 'PAWL_TEST_IMAGE')),
    sandbox:
      env.PAWL_TEST_SANDBOX_IMAGE ??
      (await build('pawl-sandbox', 'infra/sandbox/Dockerfile', 'PAWL_TEST_SANDBOX_IMAGE')),
    postgres: env.PAWL_TEST_POSTGRES_IMAGE ?? 'postgres:17-bookworm',
    nats: env.PAWL_TEST_NATS_IMAGE ?? 'nats:2.11',
  };
}
