import { appendFile, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createTransport } from 'nodemailer';
import type { Config } from './config.ts';

export interface Mail {
  to: string;
  subject: string;
  text: string;
  attachments?: { filename: string; content: Buffer }[];
}

export interface Mailer {
  send(mail: Mail): Promise<void>;
}

export interface KeptMail {
  channel: 'email';
  at: string;
  to: string;
  subject: string;
  text: string;
  attachments: string[];
}

const outboxOf = (config: Config): string => join(config.dataDir, 'outbox.jsonl');

/** Null when no e-mail is set up, so that nothing can pretend to have been sent. The demo keeps its mail in a file. */
export function openMailer(config: Config, now: () => Date): Mailer | null {
  if (config.demo) {
    return {
      async send({ attachments = [], ...mail }) {
        const names = attachments.map((attachment) => attachment.filename);
        const kept: KeptMail = { channel: 'email', at: now().toISOString(), ...mail, attachments: names };
        await appendFile(outboxOf(config), `${JSON.stringify(kept)}\n`);
      },
    };
  }
  if (!config.smtpUrl) return null;
  const transport = createTransport(config.smtpUrl);
  const from = config.mailFrom ?? `Crachá <no-reply@${new URL(config.publicUrl ?? 'http://localhost').hostname}>`;
  return {
    async send(mail) {
      await transport.sendMail({ from, ...mail });
    },
  };
}

/** The demo's latest mail, newest first. */
export async function readOutbox(config: Config): Promise<KeptMail[]> {
  const lines = (await readFile(outboxOf(config), 'utf8').catch(() => ''))
    .split('\n')
    .filter((line) => line.endsWith('}'));
  return lines
    .slice(-200)
    .reverse()
    .map((line) => JSON.parse(line) as KeptMail);
}
