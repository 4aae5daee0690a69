/** The chat and email channels: their settings, and a message as it waits in the store. */
import { z } from 'zod';
import { Attachment } from './api.ts';
import { Name, text } from './text.ts';

export const ChannelName = z.enum(['slack', 'telegram', 'discord', 'email']);
export type ChannelName = z.infer<typeof ChannelName>;

const apiUrl = (usual: string) => z.url({ protocol: /^https?$/ }).default(usual);
const workspace = Name.optional().describe('Where a goal starts when its message names no workspace.');

/** A server is given a file or a variable for each secret, and the chart a Secret's key. */
export function channelSettings<Secret extends z.ZodType>(secret: Secret) {
  const mailServer = (port: number) =>
    z.strictObject({
      host: text(253),
      port: z.int().min(1).max(65_535).default(port),
      security: z.enum(['tls', 'starttls', 'none']).default('tls'),
      user: text(320).optional().describe('Left out, the address.'),
      password: secret,
    });

  return {
    slack: z
      .strictObject({
        botToken: secret,
        signingSecret: secret.optional().describe('Events come to /chat/slack.'),
        appToken: secret.optional().describe('Events come over Socket Mode, which needs no public address.'),
        apiUrl: apiUrl('https://slack.com/api/'),
        workspace,
      })
      .refine((slack) => 'signingSecret' in slack || 'appToken' in slack, 'needs a signingSecret or an appToken')
      .optional(),
    telegram: z
      .strictObject({
        botToken: secret,
        webhookSecret: secret.optional().describe('Updates come to /chat/telegram. Left out, they are polled for.'),
        apiUrl: apiUrl('https://api.telegram.org'),
        workspace,
      })
      .optional(),
    discord: z
      .strictObject({
        botToken: secret,
        publicKey: z
          .hex()
          .length(64)
          .optional()
          .describe("Slash commands come to /chat/discord. Left out, they come over Discord's gateway."),
        apiUrl: apiUrl('https://discord.com/api'),
        workspace,
      })
      .optional(),
    email: z
      .strictObject({
        address: z.email().toLowerCase(),
        imap: mailServer(993),
        smtp: mailServer(465).partial({ password: true }),
        trustedServer: text(253)
          .toLowerCase()
          .optional()
          .describe('The authserv-id whose Authentication-Results prove a sender. Left out, Pawl checks DKIM itself.'),
        dnsServer: text(100).optional().describe("Where DKIM keys are looked up. Left out, the machine's resolver."),
        workspace,
      })
      .optional(),
  };
}

/** Where a channel sends a text. */
export const ChatAddress = z.object({
  thread: z.string().describe('It has one unfinished goal at most.'),
  route: z.record(z.string(), z.string()).describe('What the channel needs to write there.'),
});
export type ChatAddress = z.infer<typeof ChatAddress>;

/** Something that a channel has proved its sender to have written. */
export const ChatMessage = ChatAddress.extend({
  id: z.string().describe('The same in each delivery of the message.'),
  sender: z.string().describe("An account's id, as in the list of people."),
  text: z.string(),
  attachments: z.array(Attachment).optional(),
  addressed: z.boolean().describe('False for what Pawl only overheard, which counts only in a thread with a goal.'),
});
export type ChatMessage = z.infer<typeof ChatMessage>;
