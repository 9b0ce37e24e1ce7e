import type { Mail } from '../../../platform/server/messages/mail.ts';
import type { PushMessage } from '../../../platform/shared/push-message.ts';
import { roleOfArea } from '../../../platform/shared/roles.ts';
import { say, type Text } from '../../../rules/language.ts';
import { letter, letterFooter } from '../locales/server.ts';
import type { Reader } from './audience.ts';
import type { Addressed, Letter } from './notice.ts';

/** One letter, for one reader. */
export interface Draft extends Omit<Addressed, 'personId'> {
  notice: Letter;
  reader: Reader;
  publicUrl: string;
}

/** As much of one as its words take, which an outsider has too. */
type Words = Omit<Draft, 'reader'> & { reader: Pick<Reader, 'name' | 'language'> };

const oneTextMessage = 160;

export const addressOf = (publicUrl: string, link = ''): string => (link.startsWith('http') ? link : publicUrl + link);

const firstNameOf = ({ name }: Words['reader']): string => name.split(' ')[0] ?? '';

/** "R$ 1.500", "1.500,00", "1,500.00" and "2 mil reais". Dates, times and codes stay. */
const amount =
  /R\$\s*-?\d([\d.,]*\d)?(\s*mil\b)?|\d([\d.,]*\d)?\s*(mil\s+)?rea(is|les)\b|(?<![\d.,])(\d[\d.]*,|\d+(,\d{3})+\.)\d{2}(?![\d%])/gi;

/** No notice has a place for an amount, but a title that somebody typed may bring one along. */
const wordsOf = (sentence: Text, { reader, values }: Words): string =>
  say(sentence, reader.language, values).replace(amount, 'R$ ***');

function shortened(words: string, length: number): string {
  const letters = [...words];
  return letters.length > length
    ? `${letters
        .slice(0, length - 3)
        .join('')
        .trimEnd()}...`
    : words;
}

/** One character outside the GSM alphabet cuts a text message from 160 characters to 70. */
const inPlainLetters = (words: string): string =>
  words
    .replace(/[“”]/g, '"')
    .replace(/[–—·]/g, '-')
    .normalize('NFKD')
    .replace(/\s+/g, ' ')
    .replace(/[^ -Z_a-z]/g, '');

export function asEmail(draft: Words, customer: string, to: string): Mail {
  const { notice, reader, publicUrl, link } = draft;
  const text = say(letter, reader.language, {
    name: firstNameOf(reader),
    body: wordsOf(notice.body, draft),
    link: addressOf(publicUrl, link),
    customer,
  });
  return { to, subject: wordsOf(notice.title, draft), text };
}

/** Says where to switch such e-mails off, in the area that the notice leads to. */
export function withFooter(mail: Mail, { reader, publicUrl, link }: Draft): Mail {
  const area = link?.split(/[/?#]/)[1] ?? '';
  if (!roleOfArea(area)) return mail;
  const footer = say(letterFooter, reader.language, { link: `${publicUrl}/${area}/notificacoes/preferencias` });
  return { ...mail, text: `${mail.text}\n\n${footer}` };
}

/** The title and the link, cut to fit one message. It names the reader, since a family may share the phone. */
export function asTextMessage(draft: Words): string {
  const address = addressOf(draft.publicUrl, draft.link);
  const words = inPlainLetters(`Cracha (${firstNameOf(draft.reader)}): ${wordsOf(draft.notice.title, draft)}`);
  return `${shortened(words, Math.max(oneTextMessage - address.length - 1, 50))} ${address}`;
}

/** Whole, since its reader may no longer get in; and without a link, which a warning should not teach people to follow. */
export function asTextWarning(draft: Words): string {
  const { notice, reader } = draft;
  return inPlainLetters(
    `Cracha (${firstNameOf(reader)}): ${wordsOf(notice.title, draft)}. ${wordsOf(notice.body, draft)}`,
  );
}

/** Cut to what a phone shows, which also keeps it within the 4 kB that push services take. */
export function asPush(draft: Draft, unread: number): PushMessage {
  const { notice, reader, link } = draft;
  return {
    title: shortened(wordsOf(notice.title, draft), 120),
    body: shortened(wordsOf(notice.body, draft), 400),
    link: link ?? '/',
    language: reader.language,
    tag: link ?? notice.type,
    unread,
  };
}
