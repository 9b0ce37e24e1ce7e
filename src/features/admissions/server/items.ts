import { eq } from 'drizzle-orm';
import { type Actor, may } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { insertMany, updateMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { describeAttachments, discardAttachments } from '../../attachments/server/index.ts';
import {
  type DocumentType,
  documentTypesOf,
  requireUsableType,
  seesSensitive,
  typeFinder,
  typeName,
} from '../../documents/server/index.ts';
import { workerPermissions } from '../../workers/schemas.ts';
import { stepNames } from '../locales/server.ts';
import { type ItemView, usualPapers, type WantedPaper } from '../schemas.ts';
import { steps } from '../steps.ts';
import { admissionFiles, admissionItems, type ItemRow } from './tables.ts';

export interface Item extends ItemRow {
  name: string;
  type: DocumentType | null;
  attachmentIds: string[];
}

const idsOf = (items: readonly { id: string }[]): string[] => items.map(({ id }) => id);
export const namesOf = (items: readonly Item[]): string => items.map(({ name }) => name).join('; ');
export const attachmentIdsOf = (items: readonly Item[]): string[] => items.flatMap((item) => item.attachmentIds);

export async function itemsOf(context: Context, admissionId: string): Promise<Item[]> {
  const { db, language } = context;
  const rows = await db
    .select()
    .from(admissionItems)
    .where(ofCustomer(context, admissionItems, eq(admissionItems.admissionId, admissionId)))
    .orderBy(admissionItems.position);
  const links = await db
    .select()
    .from(admissionFiles)
    .where(ofCustomer(context, admissionFiles, anyOf(admissionFiles.itemId, idsOf(rows))))
    .orderBy(admissionFiles.id);
  const typeOf = await typeFinder(context);
  return rows.map((row) => {
    const type = row.typeId ? typeOf(row.typeId) : null;
    const name = row.step ? stepNames[row.step][language] : typeName(found(type), language);
    const attachmentIds = links.filter(({ itemId }) => itemId === row.id).map((link) => link.attachmentId);
    return { ...row, type, name, attachmentIds };
  });
}

export async function changeItems(context: Context, items: readonly Item[], changes: Partial<ItemRow>): Promise<void> {
  await context.db
    .update(admissionItems)
    .set(changes)
    .where(ofCustomer(context, admissionItems, anyOf(admissionItems.id, idsOf(items))));
}

export async function unlinkFiles(context: Context, attachmentIds: readonly string[]): Promise<void> {
  await context.db
    .delete(admissionFiles)
    .where(ofCustomer(context, admissionFiles, anyOf(admissionFiles.attachmentId, attachmentIds)));
}

export async function discardFiles(context: Context, attachmentIds: readonly string[]): Promise<void> {
  await unlinkFiles(context, attachmentIds);
  await discardAttachments(context, attachmentIds);
}

const untouched = { state: 'empty', withHire: true } as const;

export function addSteps(context: Context, admissionId: string): Promise<void> {
  return insertMany(
    context,
    admissionItems,
    steps.map((step, position) => ({
      id: newId(),
      ...{ admissionId, step, position, ...untouched },
      required: step !== 'declaration',
    })),
  );
}

export async function theUsualPapers(context: ActorContext): Promise<WantedPaper[]> {
  const types = await documentTypesOf(context);
  return usualPapers.flatMap(([key, required]) => {
    const type = types.find((one) => one.key === key);
    return type?.enabled && (!type.sensitive || seesSensitive(context.actor)) ? [{ typeId: type.id, required }] : [];
  });
}

/** Makes these the papers asked for. What was sent for one that is no longer wanted is erased. */
export async function setPapers(context: ActorContext, admissionId: string, wanted: WantedPaper[]): Promise<void> {
  const before = (await itemsOf(context, admissionId)).filter(({ typeId }) => typeId);
  const dropped = before.filter((item) => !wanted.some(({ typeId }) => typeId === item.typeId));
  await discardFiles(context, attachmentIdsOf(dropped));
  await context.db
    .delete(admissionItems)
    .where(ofCustomer(context, admissionItems, anyOf(admissionItems.id, idsOf(dropped))));

  const placed = wanted.map((paper, at) => ({
    ...paper,
    id: before.find(({ typeId }) => typeId === paper.typeId)?.id ?? newId(),
    position: steps.length + at,
  }));
  const added = placed.filter(({ id }) => !idsOf(before).includes(id));
  for (const { typeId } of added) await requireUsableType(context, typeId);
  await updateMany(
    context,
    admissionItems,
    placed.filter((paper) => !added.includes(paper)),
  );
  await insertMany(
    context,
    admissionItems,
    added.map((paper) => ({ ...paper, admissionId, ...untouched })),
  );
}

export function isWithheldFrom(actor: Actor, { step, type }: Item): boolean {
  if (step === 'declaration') return !may(actor, workerPermissions.sensitive);
  if (type?.sensitive && !seesSensitive(actor)) return true;
  return (step === 'bank' || type?.partOfRecord === true) && !may(actor, workerPermissions.view);
}

/** Whoever issued the link can open it too, so these go in by it and never come out. */
export const isSensitive = ({ step, type }: Item): boolean => step === 'declaration' || Boolean(type?.sensitive);

/** Gives the way to show each of these items, with one query for all their files. */
export async function itemViewer(
  context: Context,
  items: readonly Item[],
): Promise<(item: Item, withheld: boolean) => ItemView> {
  const files = await describeAttachments(context, attachmentIdsOf(items));
  return (item, withheld) => {
    const { id, step, typeId, name, required, state, returnReason, answers, attachmentIds } = item;
    return {
      ...{ id, step, typeId, name, required, state, returnReason, withheld },
      sensitive: isSensitive(item),
      expires: Boolean(item.type?.expires),
      answers: withheld ? null : answers,
      files: files.filter((file) => attachmentIds.includes(file.id)),
    };
  };
}
