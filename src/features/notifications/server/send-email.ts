import { eq, gt, type SQL } from 'drizzle-orm';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { insertMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import type { Mail, Mailer } from '../../../platform/server/mail.ts';
import type { Services } from '../../../platform/server/services.ts';
import { say } from '../../../rules/language.ts';
import { currentCustomer } from '../../customers/server/index.ts';
import { people } from '../../identity/server/tables.ts';
import { letter, refuse } from '../locales/server.ts';
import type { Addressed, Notice } from './notice.ts';
import { outgoingMessages } from './tables.ts';

export function requireMailer(services: Services): Mailer {
  if (!services.mailer) throw refuse('EMAIL_NOT_SET_UP');
  return services.mailer;
}

/** The notice as a letter to each recipient who has an e-mail, in their own language. */
export async function composeEmails(
  context: Context,
  notice: Notice,
  recipients: readonly Addressed[],
): Promise<{ personId: string; mail: Mail }[]> {
  const personIds = recipients.map((recipient) => recipient.personId);
  const known = await context.db
    .select()
    .from(people)
    .where(ofCustomer(context, people, anyOf(people.id, personIds)));
  const personOf = new Map(known.map((person) => [person.id, person]));
  const customer = (await currentCustomer(context)).name;
  return recipients.flatMap(({ personId, values, link = '' }) => {
    const person = personOf.get(personId);
    if (!person?.email) return [];
    const text = say(letter, person.language, {
      name: person.name.split(' ')[0] ?? '',
      body: say(notice.body, person.language, values),
      link: link.startsWith('http') ? link : context.services.publicUrl + link,
      customer,
    });
    return [{ personId, mail: { to: person.email, subject: say(notice.title, person.language, values), text } }];
  });
}

/** Queues e-mails with no trace in the portal, as an invitation needs. Gives the people who will get one. */
export async function queueEmails(
  context: Context,
  notice: Notice,
  recipients: readonly Addressed[],
): Promise<string[]> {
  if (!context.services.mailer || recipients.length === 0) return [];
  const emails = await composeEmails(context, notice, recipients);
  if (emails.length === 0) return [];
  const shared = {
    dispatchId: newId(),
    channel: 'email',
    type: notice.type,
    state: 'queued',
    createdAt: context.now,
  } as const;
  const rows = emails.map(({ personId, mail }) => ({
    ...shared,
    id: newId(),
    personId,
    content: context.services.keys.encrypt(JSON.stringify(mail)),
  }));
  await insertMany(context, outgoingMessages, rows);
  await enqueue(context, sendEmailsJob, { dispatchId: shared.dispatchId });
  return emails.map((email) => email.personId);
}

function queuedIn(context: Context, dispatchId: string, ...more: (SQL | undefined)[]): SQL {
  return ofCustomer(
    context,
    outgoingMessages,
    eq(outgoingMessages.dispatchId, dispatchId),
    eq(outgoingMessages.state, 'queued'),
    ...more,
  );
}

/** The server has answered about this one message; any other failure would meet the next message too. */
const isAboutMessage = (error: unknown): boolean =>
  ['EENVELOPE', 'EMESSAGE'].includes((error as { code?: string }).code ?? '');

export const sendEmailsJob: Job<{ dispatchId: string }> = {
  name: 'send-emails',
  attempts: 14,
  async run(services, { customerId, dispatchId }) {
    const caller = inBackground(services);
    let refused: unknown;
    let lastId: string | undefined;
    for (;;) {
      const [message] = await inCustomer(caller, customerId, (context) =>
        context.db
          .select()
          .from(outgoingMessages)
          .where(queuedIn(context, dispatchId, lastId ? gt(outgoingMessages.id, lastId) : undefined))
          .orderBy(outgoingMessages.id)
          .limit(1),
      );
      if (!message?.content) break;
      lastId = message.id;
      try {
        await requireMailer(services).send(JSON.parse(services.keys.decrypt(message.content)) as Mail);
      } catch (error) {
        if (!isAboutMessage(error)) throw error;
        refused = error;
        continue;
      }
      await inCustomer(caller, customerId, (context) =>
        context.db
          .update(outgoingMessages)
          .set({ state: 'sent', content: null, sentAt: context.now })
          .where(byId(context, outgoingMessages, message.id)),
      );
    }
    if (refused) throw refused;
  },
  async giveUp(services, { customerId, dispatchId }) {
    await inCustomer(inBackground(services), customerId, (context) =>
      context.db.update(outgoingMessages).set({ state: 'failed', content: null }).where(queuedIn(context, dispatchId)),
    );
  },
};
