import { type AnyColumn, eq, notInArray, or, type SQL } from 'drizzle-orm';
import { type Actor, may } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { insertMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Language } from '../../../rules/language.ts';
import { fold } from '../../../rules/names.ts';
import { workerPermissions } from '../../workers/schemas.ts';
import { refuse } from '../locales/server.ts';
import { usualTypeNames } from '../locales/types.ts';
import {
  type DocumentTypeInput,
  type DocumentTypeKey,
  documentPermissions,
  documentTypeInput,
  documentTypeKeys,
} from '../schemas.ts';
import { type DocumentType, documentTypes } from './tables.ts';

const personal = { workerMaySend: true };
const ofRecord = { ...personal, partOfRecord: true };
const shared = { sharedWithTakers: true };

const usualSettings: Record<DocumentTypeKey, Partial<DocumentTypeInput>> = {
  identity: ofRecord,
  cpf: ofRecord,
  'work-card': ofRecord,
  'proof-of-address': ofRecord,
  photo: personal,
  'voter-card': ofRecord,
  'military-certificate': ofRecord,
  'civil-certificate': ofRecord,
  education: personal,
  dependents: ofRecord,
  'bank-details': ofRecord,
  'driving-licence': { ...personal, expires: true },
  training: { ...personal, ...shared, expires: true },
  // NR-7 keeps occupational health records for 20 years after the worker leaves.
  'occupational-exam': { sensitive: true, expires: true, retentionYears: 20 },
  'medical-certificate': { ...personal, sensitive: true },
  'employment-contract': shared,
  'contract-amendment': shared,
  agreement: {},
  'internal-rules': {},
  'protective-equipment': shared,
  disciplinary: {},
  termination: shared,
  other: personal,
};

export async function storeUsualTypes(context: Context): Promise<void> {
  const usual = documentTypeKeys.map((key) => {
    const settings = documentTypeInput.parse({ name: usualTypeNames[key]['pt-BR'], ...usualSettings[key] });
    return { id: newId(), key, foldedName: fold(settings.name), ...settings };
  });
  await insertMany(context, documentTypes, usual);
}

/** All of the customer's types, disabled ones too, by name. */
export async function documentTypesOf(context: Context): Promise<DocumentType[]> {
  return context.db
    .select()
    .from(documentTypes)
    .where(ofCustomer(context, documentTypes))
    .orderBy(documentTypes.foldedName);
}

export async function documentTypeByKey(context: Context, key: DocumentTypeKey): Promise<DocumentType> {
  return found((await documentTypesOf(context)).find((type) => type.key === key));
}

/** The way to each of the customer's types by its id. It refuses any other id. */
export async function typeFinder(context: Context): Promise<(id: string) => DocumentType> {
  const types = new Map((await documentTypesOf(context)).map((type) => [type.id, type]));
  return (id) => {
    const type = types.get(id);
    if (!type) throw refuse('DOCUMENT_TYPE_UNKNOWN');
    return type;
  };
}

export function typeName({ key, name }: Pick<DocumentType, 'key' | 'name'>, language: Language): string {
  const usual = key && usualTypeNames[key];
  return usual && usual['pt-BR'] === name ? usual[language] : name;
}

/** A worker sees their own health papers, though not someone who views the portal as them. */
export function seesSensitive(actor: Actor): boolean {
  return actor.scope.kind === 'own' ? !actor.visitor : may(actor, documentPermissions.sensitive);
}

export const seesRecords = (actor: Actor): boolean => actor.scope.kind === 'own' || may(actor, workerPermissions.view);

export const seesType = (
  actor: Actor,
  { sensitive, partOfRecord }: Pick<DocumentType, 'sensitive' | 'partOfRecord'>,
): boolean => (!sensitive || seesSensitive(actor)) && (!partOfRecord || seesRecords(actor));

/** `seesType`, as a condition on a column that names a type. */
export function isOfSeenType(context: ActorContext, typeId: AnyColumn): SQL | undefined {
  const { actor, db } = context;
  const closed = or(
    seesSensitive(actor) ? undefined : eq(documentTypes.sensitive, true),
    seesRecords(actor) ? undefined : eq(documentTypes.partOfRecord, true),
  );
  if (!closed) return undefined;
  return notInArray(
    typeId,
    db
      .select({ id: documentTypes.id })
      .from(documentTypes)
      .where(ofCustomer(context, documentTypes, closed)),
  );
}

export function requireSeenType({ actor, language }: ActorContext, type: DocumentType): void {
  if (seesType(actor, type)) return;
  const code = type.sensitive && !seesSensitive(actor) ? 'DOCUMENT_TYPE_SENSITIVE' : 'DOCUMENT_TYPE_OF_RECORD';
  throw refuse(code, { name: typeName(type, language) });
}

/** The type, if the actor may choose it for something new. */
export async function requireUsableType(context: ActorContext, id: string): Promise<DocumentType> {
  const type = (await typeFinder(context))(id);
  const name = typeName(type, context.language);
  if (!type.enabled) throw refuse('DOCUMENT_TYPE_DISABLED', { name });
  requireSeenType(context, type);
  return type;
}

export function requireFittingExpiry({ language }: Context, type: DocumentType, expiresOn: string | null): void {
  if (type.expires === (expiresOn !== null)) return;
  throw refuse(type.expires ? 'DOCUMENT_EXPIRY_REQUIRED' : 'DOCUMENT_EXPIRY_UNEXPECTED', {
    name: typeName(type, language),
  });
}
