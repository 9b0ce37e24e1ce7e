import type { Context } from '../../../platform/server/context.ts';
import type { Services } from '../../../platform/server/services.ts';
import type { Channel } from '../../../platform/shared/channels.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { fill, type Language, type TextValues } from '../../../rules/language.ts';
import { isChannelSetUp, type Letter, writeToOutsider } from '../../notifications/server/index.ts';
import { codeLetter, linkBodies } from '../locales/server.ts';
import type { GuestKind } from './guest-kind.ts';
import { type IssuedPass, passLink } from './passes.ts';

export interface GuestContact {
  name: string;
  email: string | null;
  cellPhone: string | null;
  /** By default, Portuguese. */
  language?: Language;
}

export interface Way {
  channel: Channel;
  address: string;
}

/** The guest's contacts that this installation can write to, e-mail first. */
export function waysTo(services: Services, { email, cellPhone }: Pick<GuestContact, 'email' | 'cellPhone'>): Way[] {
  return (['email', 'sms'] as const).flatMap((channel) => {
    const address = channel === 'email' ? email : cellPhone;
    return address && isChannelSetUp(services, channel) ? [{ channel, address }] : [];
  });
}

/**
 * Sends the link and the code as two messages, by different channels where there are two. The letter says why, and its
 * title alone goes in a text message. With no channel it sends nothing, and gives null.
 */
export async function sendPass(
  context: Context,
  kind: GuestKind,
  pass: IssuedPass,
  { to, letter, values }: { to: GuestContact; letter: Letter; values?: TextValues },
): Promise<{ link: Channel; code: Channel } | null> {
  const [forLink, forCode = forLink] = waysTo(context.services, to);
  if (!forLink || !forCode) return null;

  const until = formatDay(dayOf(pass.expiresAt));
  const body = fill(linkBodies[forCode.channel], { reason: fill(letter.body, values ?? {}), until });
  const link = passLink(context.services, kind.screen, pass.accessToken);
  const reader = { name: to.name, language: to.language };
  await writeToOutsider(context, { ...letter, body }, { ...reader, ...forLink, values, link });
  await writeToOutsider(context, codeLetter, { ...reader, ...forCode, values: { code: pass.accessCode, until } });
  return { link: forLink.channel, code: forCode.channel };
}
