import { type Actor, may } from '../../../platform/server/actor.ts';
import type { Permission } from '../../../platform/shared/permission.ts';
import { inEach, type Text } from '../../../rules/language.ts';
import { teamPermissions } from '../../teams/schemas.ts';
import { workerPermissions } from '../../workers/schemas.ts';
import { type AskedField, askedBy, knownFields, showsPay, showsRecord } from '../fields.ts';
import { refuse } from '../locales/server.ts';
import { type Design, fieldsUsedBy } from '../schemas.ts';
import type { templateVersions } from './tables.ts';

/** A design, saved or not, with what follows from the fields that it uses. */
export interface Form extends Design {
  fields: string[];
  /** Only the questions whose answers it prints. */
  asked: AskedField[];
  showsPay: boolean;
  showsRecord: boolean;
}

type Stored = typeof templateVersions.$inferSelect & { companyId: string | null; fileKey: string | null };
export type TemplateVersion = Omit<Stored, 'asked'> & Form;

export function formOf({ name, content, asked, optional }: Design): Form {
  const fields = fieldsUsedBy(content);
  return {
    ...{ name, content, fields },
    optional: fields.filter((field) => optional.includes(field)),
    asked: askedBy(fields, { asked, optional }),
    showsPay: showsPay(fields, asked),
    showsRecord: showsRecord(fields, asked),
  };
}

export const versionOf = (stored: Stored): TemplateVersion => ({ ...stored, ...formOf(stored) });

export const listed = (names: readonly Text[]): Text =>
  inEach((language) => names.map((name) => name[language]).join(', '));

export function requireKnownFields({ content, asked }: Design): void {
  const known = knownFields(asked);
  const unknown = fieldsUsedBy(content).filter((field) => !known.includes(field));
  if (unknown.length > 0) throw refuse('TEMPLATE_FIELD_UNKNOWN', { fields: unknown.slice(0, 5).join(', ') });
}

/** What the actor would need to see these values on the worker's record, or on their team's screen. */
export function lackedPermissions(actor: Actor, form: Form): Permission[] {
  if (may(actor, workerPermissions.view)) return [];
  if (form.showsRecord) return [workerPermissions.view];
  return form.showsPay && !may(actor, teamPermissions.pay) ? [teamPermissions.pay] : [];
}

export function requireFieldAccess(actor: Actor, forms: readonly Form[]): void {
  for (const form of forms) {
    const lacked = lackedPermissions(actor, form).map(({ name }) => name);
    if (lacked.length > 0) throw refuse('TEMPLATE_FIELDS_GUARDED', { name: form.name, permissions: listed(lacked) });
  }
}
