import { eq, isNotNull } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf, wholePage } from '../../../platform/shared/paging.ts';
import { fold } from '../../../rules/names.ts';
import { refuse } from '../locales/server.ts';
import {
  type DocumentTypeInput,
  type DocumentTypeView,
  documentPermissions,
  documentTypeInput,
  documentTypeShape,
} from '../schemas.ts';
import { documentTypesOf, requireSeenType, seesType, typeName } from './document-types.ts';
import { type DocumentType, documentTypes, workerDocuments } from './tables.ts';
import { scheduleWarnings } from './warn-of-expiry.ts';

function presentType({ actor, language }: ActorContext, type: DocumentType): DocumentTypeView {
  const sees = seesType(actor, type);
  return {
    ...type,
    name: typeName(type, language),
    can: {
      use: sees && type.enabled && (actor.scope.kind !== 'own' || type.workerMaySend),
      edit: sees && actor.scope.kind === 'customer' && may(actor, documentPermissions.types),
    },
  };
}

async function takeCharge(context: ActorContext): Promise<DocumentType[]> {
  if (context.actor.scope.kind !== 'customer') throw refuse('DOCUMENT_TYPES_LIMITED');
  await takeTurn(context, 'document types');
  return documentTypesOf(context);
}

function requireFreeName({ language }: ActorContext, others: readonly DocumentType[], name: string): void {
  const taken = others.flatMap((type) => [type.foldedName, fold(typeName(type, language))]);
  if (taken.includes(fold(name))) throw refuse('DOCUMENT_TYPE_EXISTS');
}

async function createType(context: ActorContext, input: DocumentTypeInput): Promise<DocumentTypeView> {
  requireFreeName(context, await takeCharge(context), input.name);
  const [type] = await context.db
    .insert(documentTypes)
    .values({ ...input, customerId: context.customerId, foldedName: fold(input.name) })
    .returning();
  await audit(context, { action: 'document-type.created', subjectId: found(type).id, after: input });
  return presentType(context, found(type));
}

/** A signature request keeps the sensitivity that it began with, so the two must not come apart. */
async function requireNoneSigned(context: ActorContext, id: string): Promise<void> {
  const { typeId, signatureRequestId } = workerDocuments;
  const signed = ofCustomer(context, workerDocuments, eq(typeId, id), isNotNull(signatureRequestId));
  if ((await context.db.$count(workerDocuments, signed)) > 0) throw refuse('DOCUMENT_TYPE_SIGNED');
}

async function editType(context: ActorContext, id: string, input: DocumentTypeInput): Promise<DocumentTypeView> {
  const types = await takeCharge(context);
  const before = found(types.find((type) => type.id === id));
  const shownName = typeName(before, context.language);
  requireSeenType(context, before);
  const others = types.filter((type) => type !== before);
  if (input.name !== shownName) requireFreeName(context, others, input.name);
  if (input.sensitive !== before.sensitive) await requireNoneSigned(context, id);

  // A form in another language sends back the translated name, which is no renaming.
  const after = { ...input, name: input.name === shownName ? before.name : input.name };
  await context.db
    .update(documentTypes)
    .set({ ...after, foldedName: fold(after.name) })
    .where(byId(context, documentTypes, id));
  if (after.warningDays !== before.warningDays) await scheduleWarnings(context, eq(workerDocuments.typeId, id));
  await audit(context, { action: 'document-type.edited', subjectId: id, before, after });
  return presentType(context, { ...before, ...after });
}

export const listTypesRoute = route({
  method: 'GET',
  path: '/document-types',
  summary: "The organisation's document types and their settings, by name",
  access: documentPermissions.view,
  response: pageOf(documentTypeShape),
  async handle(context) {
    const types = (await documentTypesOf(context)).map((type) => presentType(context, type));
    return wholePage(types.sort((one, other) => one.name.localeCompare(other.name, context.language)));
  },
});

export const createTypeRoute = route({
  method: 'POST',
  path: '/document-types',
  summary: 'Add a document type',
  access: documentPermissions.types,
  body: documentTypeInput,
  response: documentTypeShape,
  status: 201,
  handle: (context, { body }) => createType(context, body),
});

export const editTypeRoute = route({
  method: 'PUT',
  path: '/document-types/:id',
  summary: 'Change or disable a document type. Sensitivity, days of warning and retention also apply to its documents',
  access: documentPermissions.types,
  params: idParams,
  body: documentTypeInput,
  response: documentTypeShape,
  handle: (context, { params, body }) => editType(context, params.id, body),
});
