import type { z } from 'zod';
import type { ActorContext } from '../../../platform/server/context.ts';
import { updateMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { attachmentsByIds } from '../../attachments/server/index.ts';
import { fileDocuments } from '../../documents/server/index.ts';
import { handInLinks } from '../links.ts';
import { handInNotices, refuse } from '../locales/server.ts';
import { approvalInput, handInPermissions, returnInput } from '../schemas.ts';
import { attachmentLinksOf } from './files.ts';
import { makeMove, naming, requireMove, requireOthers, tellWorkers } from './moves.ts';
import { type Listed, lockHandIns } from './select-hand-ins.ts';
import { handIns } from './tables.ts';

async function lockAsSeen(context: ActorContext, items: readonly { id: string; version: number }[]): Promise<Listed[]> {
  const versions = new Map(items.map(({ id, version }) => [id, version]));
  const listed = await lockHandIns(context, [...versions.keys()]);
  requireOthers(context, listed);
  requireMove(listed, 'approved');
  const changed = listed.find(({ row }) => row.version !== versions.get(row.id));
  if (changed) throw refuse('HAND_IN_CHANGED', naming(changed));
  return listed;
}

function expiryOf({ now }: ActorContext, listed: Listed, given: string | null | undefined): string | null {
  if (!listed.type.expires) return null;
  if (!given || given < dayOf(now)) throw refuse('HAND_IN_EXPIRY_NEEDED', naming(listed));
  return given;
}

export async function approveHandIns(context: ActorContext, { items }: z.output<typeof approvalInput>): Promise<void> {
  const listed = await lockAsSeen(context, items);
  const rows = listed.map(({ row }) => row);
  const links = await attachmentLinksOf(
    context,
    rows.map(({ id }) => id),
  );
  const stored = await attachmentsByIds(
    context,
    links.map(({ attachmentId }) => attachmentId),
  );
  const fileOf = new Map(stored.map(({ id, contentType, file }) => [id, { fileId: file.id, contentType }]));
  const papers = listed.map((one) => {
    const { id: handInId, contractId, typeId, category } = one.row;
    return {
      ...{ id: newId(), handInId, contractId, typeId, category, title: one.type.name, visible: true },
      expiresOn: expiryOf(context, one, items.find(({ id }) => id === handInId)?.expiresOn),
      files: links
        .filter((link) => link.handInId === handInId)
        .map(({ attachmentId }) => found(fileOf.get(attachmentId))),
    };
  });

  await fileDocuments(context, papers);
  await updateMany(
    context,
    handIns,
    papers.map(({ id, handInId }) => ({ id: handInId, documentId: id })),
  );
  await makeMove(context, listed, 'approved', null);
  await tellWorkers(context, handInNotices.approved, rows, handInLinks.own);
}

export async function returnHandIns(context: ActorContext, input: z.output<typeof returnInput>): Promise<void> {
  const listed = await lockAsSeen(context, input.items);
  await makeMove(context, listed, 'returned', input.reason);
  await tellWorkers(
    context,
    handInNotices.returned,
    listed.map(({ row }) => row),
    handInLinks.own,
  );
}

export const approveRoute = route({
  method: 'POST',
  path: '/hand-in-approvals',
  summary: "Approve these and file them among their workers' documents: all of them or none",
  access: handInPermissions.review,
  body: approvalInput,
  handle: (context, { body }) => approveHandIns(context, body),
});

export const returnRoute = route({
  method: 'POST',
  path: '/hand-in-returns',
  summary: 'Return these to their workers, with a reason: all of them or none',
  access: handInPermissions.review,
  body: returnInput,
  handle: (context, { body }) => returnHandIns(context, body),
});
