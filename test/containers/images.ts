/** The images that these tests run. docs/sandbox.md says how to provide them. */
export const IMAGES = {
  /** Built from infra/sandbox. */
  sandbox: process.env.PAWL_TEST_SANDBOX_IMAGE ?? 'pawl-sandbox:dev',
  /** Has git and no Node. */
  bare: process.env.PAWL_TEST_BARE_IMAGE ?? 'buildpack-deps:bookworm-scm',
  /** Has no git. */
  unfit: process.env.PAWL_TEST_DEBIAN_IMAGE ?? 'debian:bookworm-slim',
  postgres: process.env.PAWL_TEST_POSTGRES_IMAGE ?? 'postgres:17-bookworm',
};
