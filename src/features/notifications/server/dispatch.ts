import { eq, gt, type SQL } from 'drizzle-orm';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { insertMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import type { Mail, Mailer } from '../../../platform/server/messages/mail.ts';
import { type Push, type PushAddress, type Pusher, SubscriptionGone } from '../../../platform/server/messages/push.ts';
import type { TextMessage } from '../../../platform/server/messages/sms.ts';
import { Undeliverable } from '../../../platform/server/messages/undeliverable.ts';
import type { Services } from '../../../platform/server/services.ts';
import type { NoticeChannel } from '../../../platform/shared/channels.ts';
import { refuse } from '../locales/server.ts';
import { outgoingMessages, pushSubscriptions } from './tables.ts';

export function requireMailer(services: Services): Mailer {
  if (!services.mailer) throw refuse('EMAIL_NOT_SET_UP');
  return services.mailer;
}

export function requirePusher(services: Services): Pusher {
  if (!services.pusher) throw refuse('PUSH_NOT_SET_UP');
  return services.pusher;
}

export const isChannelSetUp = ({ mailer, texter, pusher }: Services, channel: NoticeChannel): boolean =>
  ({ email: mailer, sms: texter, push: pusher })[channel] !== null;

const notSetUp = { email: 'EMAIL_NOT_SET_UP', sms: 'SMS_NOT_SET_UP', push: 'PUSH_NOT_SET_UP' } as const;

export function requireChannel(services: Services, channel: NoticeChannel): void {
  if (!isChannelSetUp(services, channel)) throw refuse(notSetUp[channel]);
}

interface Waiting {
  id: string;
  channel: NoticeChannel;
  content: string | null;
  subscriptionId: string | null;
  /** Null once the device has been unsubscribed, or has passed to someone else. */
  subscription: string | null;
}

interface Attempt extends Waiting {
  outcome: 'sent' | 'gone' | 'refused' | 'outage';
  error?: unknown;
}

const opened = <Content>({ keys }: Services, sealed: string | null): Content =>
  JSON.parse(keys.decrypt(sealed ?? '')) as Content;

function carrierOf(services: Services, { channel, subscription }: Waiting): string {
  return subscription ? new URL(opened<PushAddress>(services, subscription).endpoint).origin : channel;
}

async function send(services: Services, { channel, content, subscription }: Waiting): Promise<void> {
  requireChannel(services, channel);
  if (channel === 'email') return services.mailer?.send(opened<Mail>(services, content));
  if (channel === 'sms') return services.texter?.send(opened<TextMessage>(services, content));
  if (!subscription) throw new SubscriptionGone();
  return services.pusher?.send(opened<PushAddress>(services, subscription), opened<Push>(services, content));
}

async function attempt(services: Services, message: Waiting): Promise<Attempt> {
  try {
    await send(services, message);
    return { ...message, outcome: 'sent' };
  } catch (error) {
    if (error instanceof SubscriptionGone) return { ...message, outcome: 'gone' };
    return { ...message, outcome: error instanceof Undeliverable ? 'refused' : 'outage', error };
  }
}

const queued = (context: Context, ...conditions: (SQL | undefined)[]): SQL =>
  ofCustomer(context, outgoingMessages, eq(outgoingMessages.state, 'queued'), ...conditions);

export async function dropQueued(context: Context, which: SQL): Promise<void> {
  await context.db.update(outgoingMessages).set({ state: 'failed', content: null }).where(queued(context, which));
}

function nextWave(context: Context, dispatchId: string, size: number, lastId: string | undefined): Promise<Waiting[]> {
  const { id, channel, content, subscriptionId } = outgoingMessages;
  return context.db
    .select({ id, channel, content, subscriptionId, subscription: pushSubscriptions.secret })
    .from(outgoingMessages)
    .leftJoin(pushSubscriptions, ofCustomer(context, pushSubscriptions, eq(pushSubscriptions.id, subscriptionId)))
    .where(queued(context, eq(outgoingMessages.dispatchId, dispatchId), lastId ? gt(id, lastId) : undefined))
    .orderBy(id)
    .limit(size);
}

async function record(context: Context, attempts: readonly Attempt[]): Promise<void> {
  const { db } = context;
  const sent = attempts.filter(({ outcome }) => outcome === 'sent');
  const gone = attempts.filter(({ outcome }) => outcome === 'gone');
  const those = (some: Attempt[]): SQL =>
    ofCustomer(
      context,
      outgoingMessages,
      anyOf(
        outgoingMessages.id,
        some.map(({ id }) => id),
      ),
    );
  if (sent.length > 0)
    await db.update(outgoingMessages).set({ state: 'sent', content: null, sentAt: context.now }).where(those(sent));
  if (gone.length === 0) return;
  await db.update(outgoingMessages).set({ state: 'failed', content: null }).where(those(gone));
  const subscriptionIds = gone.flatMap(({ subscriptionId }) => subscriptionId ?? []);
  await db
    .delete(pushSubscriptions)
    .where(ofCustomer(context, pushSubscriptions, anyOf(pushSubscriptions.id, subscriptionIds)));
}

/** Sends `atOnce` messages at a time, which is also the most that a crash can repeat. */
const sending = (name: string, attempts: number, atOnce: number): Job<{ dispatchId: string }> => ({
  name,
  attempts,
  async run(services, { customerId, dispatchId }) {
    const caller = inBackground(services);
    const outagesInARow = new Map<string, number>();
    const isDown = (carrier: string): boolean => (outagesInARow.get(carrier) ?? 0) >= atOnce;
    let wave: Attempt[] = [];
    let lastId: string | undefined;
    let failure: unknown;
    for (;;) {
      const waiting = await inCustomer(caller, customerId, async (context) => {
        await record(context, wave);
        return nextWave(context, dispatchId, atOnce, lastId);
      });
      lastId = waiting.at(-1)?.id;
      // E-mail and text messages have one carrier, so its outage ends the run. One push service holds up no other.
      if (!lastId || isDown('email') || isDown('sms')) break;
      const open = waiting.filter((message) => !isDown(carrierOf(services, message)));
      wave = await Promise.all(open.map((message) => attempt(services, message)));
      for (const message of wave) {
        const carrier = carrierOf(services, message);
        outagesInARow.set(carrier, message.outcome === 'outage' ? (outagesInARow.get(carrier) ?? 0) + 1 : 0);
      }
      failure = wave.find(({ error }) => error)?.error ?? failure;
    }
    if (failure) throw failure;
  },
  async giveUp(services, { customerId, dispatchId }) {
    await inCustomer(inBackground(services), customerId, (context) =>
      dropQueued(context, eq(outgoingMessages.dispatchId, dispatchId)),
    );
  },
});

/**
 * Each channel has its own queue, so that a slow mail server delays no push. Neither a code nor a warning queues
 * behind payday's mail, and a code is given up about when it lapses.
 */
export const sendingJobs = {
  email: sending('send-emails', 14, 1),
  sms: sending('send-text-messages', 14, 4),
  push: sending('send-pushes', 14, 20),
  code: sending('send-codes', 10, 1),
  warning: sending('send-warnings', 14, 1),
};

export interface Outgoing {
  personId: string | null;
  content: Mail | TextMessage | Push;
  subscriptionId?: string;
  link?: string;
}

export interface Dispatch {
  channel: NoticeChannel;
  type: string;
  urgency?: 'code' | 'warning';
  messages: readonly Outgoing[];
}

/** Nothing leaves unless the caller's transaction commits. */
export async function queueDispatch(context: Context, { channel, type, urgency, messages }: Dispatch): Promise<void> {
  if (messages.length === 0) return;
  const shared = { dispatchId: newId(), channel, type, state: 'queued', createdAt: context.now } as const;
  const rows = messages.map(({ personId, content, subscriptionId = null, link = null }) => ({
    ...shared,
    id: newId(),
    personId,
    subscriptionId,
    link,
    content: context.services.keys.encrypt(JSON.stringify(content)),
  }));
  await insertMany(context, outgoingMessages, rows);
  await enqueue(context, sendingJobs[urgency ?? channel], { dispatchId: shared.dispatchId });
}
