import type { Addressed, Notice } from '../../notifications/server/index.ts';
import { sentences } from '../locales/server.ts';
import { type Delivery, type DeliveryKind, titleOf } from './delivery-kind.ts';

const notice = (name: keyof typeof sentences): Notice => ({ type: `delivery.${name}`, ...sentences[name] });

export const deliveryNotices = {
  published: notice('published'),
  corrected: notice('corrected'),
  reminder: notice('reminder'),
  disputed: notice('disputed'),
  answered: notice('answered'),
  copy: notice('copy'),
};

export type About = Pick<Delivery, 'id' | 'personId' | 'period' | 'variant'>;

/** Addresses each document's worker. A batch has few distinct titles, and writing a month's name is slow. */
export function toWorkers(kind: DeliveryKind, documents: readonly About[]): Addressed[] {
  const titles = new Map<string, ReturnType<typeof titleOf>>();
  return documents.map((about) => {
    const key = `${about.period} ${about.variant}`;
    const document = titles.get(key) ?? titleOf(kind, about);
    titles.set(key, document);
    return { personId: about.personId, values: { document }, link: kind.screens.worker(about.id) };
  });
}
