/** The hosts on which Pawl opens pull requests. */
import { z } from 'zod';
import { list } from './text.ts';

export const ForgeKind = z.enum(['github', 'gitlab', 'gitea']);
export type ForgeKind = z.infer<typeof ForgeKind>;

const Url = z.url({ protocol: /^https?$/ });

/** A server is given a file or a variable for each secret, and the chart a Secret's key. */
export const forgeSettings = <Secret extends z.ZodType>(secret: Secret) =>
  list(
    z.strictObject({
      kind: ForgeKind,
      url: Url.describe('Its home page, such as https://github.com.'),
      apiUrl: Url.optional().describe('Left out, where that kind usually has its API.'),
      token: secret.optional().describe("Left out, each workspace's own HTTPS token."),
      webhookSecret: secret.optional().describe('Reviews come to /forges/KIND.'),
    }),
  ).refine((forges) => {
    const heard = forges.flatMap((forge) => ('webhookSecret' in forge && 'kind' in forge ? [forge.kind] : []));
    return new Set(heard).size === heard.length;
  }, 'only one of each kind may have a webhookSecret, since a username means nothing on another host');
