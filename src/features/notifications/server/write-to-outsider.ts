import type { Context } from '../../../platform/server/context.ts';
import type { Channel } from '../../../platform/shared/channels.ts';
import { defaultLanguage, type Language } from '../../../rules/language.ts';
import { currentCustomer } from '../../customers/server/index.ts';
import { queueDispatch, requireChannel } from './dispatch.ts';
import type { Addressed, Letter } from './notice.ts';
import { asEmail, asTextMessage, asTextWarning } from './wording.ts';

export interface Outsider extends Omit<Addressed, 'personId'> {
  name: string;
  language?: Language;
  channel: Channel;
  address: string;
}

/**
 * Queues a message for someone who has no record here. A text message is the title and the link or, with no link, the
 * whole letter. `code` is for one that soon lapses.
 */
export async function writeToOutsider(
  context: Context,
  letter: Letter,
  { name, language = defaultLanguage, channel, address: to, values, link }: Outsider,
  urgency: 'code' | 'warning' = 'warning',
): Promise<void> {
  requireChannel(context.services, channel);
  // With no address to fall back on, a letter without a link points nowhere: an outsider cannot sign in.
  const publicUrl = link ? context.services.publicUrl : '';
  const draft = { notice: letter, reader: { name, language }, values, link, publicUrl };
  const mail = channel === 'email' && asEmail(draft, (await currentCustomer(context)).name, to);
  const content = mail
    ? { ...mail, text: mail.text.replace(/\n{3,}/g, '\n\n') }
    : { to, text: link ? asTextMessage(draft) : asTextWarning(draft) };
  await queueDispatch(context, { channel, type: letter.type, urgency, messages: [{ personId: null, content }] });
}
