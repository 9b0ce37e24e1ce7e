import { type Actor, may } from '../../../platform/server/actor.ts';
import { refuseRequest } from '../../../platform/server/refusal.ts';
import {
  type ContractValues,
  contractFields,
  sensitiveFields,
  termsFields,
  type WorkerValues,
  workerInput,
  workerPermissions,
} from '../schemas.ts';

export const workerKeys = workerInput.keyof().options;
export const contractKeys = contractFields.keyof().options;
export const termsKeys = termsFields.keyof().options;

export const blankContract: ContractValues = contractFields.parse({});
const blankWorker = workerInput.omit({ cpf: true, name: true }).parse({});

export function newWorkerValues(cpf: string, name: string): WorkerValues {
  return { ...blankWorker, cpf, name };
}

export function pick<Source, Key extends keyof Source>(source: Source, keys: readonly Key[]): Pick<Source, Key> {
  return Object.fromEntries(keys.map((key) => [key, source[key]])) as Pick<Source, Key>;
}

export function keepFields<Values extends object>(
  values: Values,
  keep: (field: keyof Values & string, value: unknown) => boolean,
): Partial<Values> {
  return Object.fromEntries(
    Object.entries(values).filter(([field, value]) => keep(field as keyof Values & string, value)),
  ) as Partial<Values>;
}

export const filledIn = <Values extends object>(values: Values): Partial<Values> =>
  keepFields(values, (_field, value) => value !== null);

/** The fields of `after` that `before` does not already have. */
export function changedFields<Values extends object>(before: Values | null, after: Partial<Values>): Partial<Values> {
  return keepFields(after, (field, value) => value !== (before?.[field] ?? null));
}

export const isEmpty = (values: object): boolean => Object.keys(values).length === 0;

export const isSensitive = (field: string): boolean => sensitiveFields.includes(field);

export function visibleTo<Values extends object>(actor: Actor, values: Values): Values {
  if (may(actor, workerPermissions.sensitive)) return values;
  const hidden = Object.keys(values).filter(isSensitive);
  return { ...values, ...Object.fromEntries(hidden.map((field) => [field, null])) };
}

/** Someone who may not see the sensitive fields sends them blank, which must not erase them. */
export function writableBy<Values extends object>(actor: Actor, given: Values): Partial<Values> {
  if (may(actor, workerPermissions.sensitive)) return given;
  if (Object.keys(filledIn(given)).some(isSensitive)) throw refuseRequest('FORBIDDEN');
  return keepFields(given, (field) => !isSensitive(field));
}

/** The two sides of an audit entry, which names a sensitive field that changed and never gives its value. */
export function auditSides<Values extends object>(
  before: Values | null,
  after: Partial<Values>,
): { before?: object; after: object } {
  const changed = changedFields(before, after);
  const sensitiveChanged = Object.keys(changed).filter(isSensitive);
  const open = keepFields(changed, (field) => !isSensitive(field));
  return {
    ...(before && { before: keepFields(before, (field) => field in open) }),
    after: sensitiveChanged.length > 0 ? { ...open, sensitiveChanged } : open,
  };
}
