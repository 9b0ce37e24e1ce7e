import { may } from '../../../platform/server/actor.ts';
import type { Language } from '../../../rules/language.ts';
import { type Contents, type Deletion, trashPermissions } from '../schemas.ts';
import { daysUntil, retainedUntil } from './deadlines.ts';
import type { History, StoredDeletion } from './history.ts';
import type { Count } from './tables.ts';
import { type TrashKind, trashKinds } from './trash-kind.ts';

export const presentContents = (contents: readonly Count[], language: Language): Contents =>
  contents.map(({ name, count }) => ({ name: name[language], count }));

const kindOf = ({ context }: History, deletion: StoredDeletion): TrashKind | undefined =>
  trashKinds.in(context.services).find(({ id }) => id === deletion.kind);

/** A customer's own people bring back only what they could delete. */
export function mayRecover(history: History, deletion: StoredDeletion): boolean {
  const { reader, outside } = history;
  const kind = kindOf(history, deletion);
  return may(reader, trashPermissions.recover) && kind !== undefined && (outside || may(reader, kind.permission));
}

export function presentDeletion(history: History, deletion: StoredDeletion): Deletion {
  const { language, now } = history.context;
  const { id, kind, state, reason, recoverableUntil, retainedFromYear } = deletion;
  return {
    ...{ id, kind, state, reason },
    kindName: kindOf(history, deletion)?.name[language] ?? kind,
    title: deletion.title[language],
    detail: history.outside ? null : (deletion.detail?.[language] ?? null),
    contents: presentContents(deletion.contents, language),
    deletedAt: deletion.deletedAt.toISOString(),
    deletedBy: deletion.deletedByName,
    recoverableUntil: recoverableUntil.toISOString(),
    daysLeft: state === 'recoverable' ? daysUntil(recoverableUntil, now) : null,
    recoveredAt: deletion.recoveredAt?.toISOString() ?? null,
    recoveredBy: deletion.recoveredByName,
    retained: retainedFromYear !== null,
    retainedUntil: retainedUntil(deletion, history.policy),
    purgedAt: deletion.purgedAt?.toISOString() ?? null,
    customer: history.customer,
    can: { recover: state === 'recoverable' && mayRecover(history, deletion) },
  };
}
