import type { z } from 'zod';
import type { Language } from '../../../rules/language.ts';
import { describeIssues } from '../../shared/field-faults.ts';

export type Checked<Data> = { valid: true; data: Data } | { valid: false; faults: Record<string, string> };

const isPlainObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;

export function valueAt(values: unknown, field: string): unknown {
  return field.split('.').reduce((value, key) => (value as Record<string, unknown> | null)?.[key], values);
}

function withoutBlanks(value: unknown, notNullable: ReadonlySet<string>, path: string[] = []): unknown {
  if (value === '' || value === null) return notNullable.has(path.join('.')) ? undefined : null;
  if (Array.isArray(value)) return value.map((item, at) => withoutBlanks(item, notNullable, [...path, String(at)]));
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withoutBlanks(item, notNullable, [...path, key])]),
  );
}

/**
 * Checks a form against the schema of its call. A blank field is null where the schema takes null and is
 * left out where it does not, so the same schema serves both ends.
 */
export function checkValues<Schema extends z.ZodType>(
  schema: Schema,
  values: unknown,
  language: Language,
): Checked<z.output<Schema>> {
  const withNulls = schema.safeParse(withoutBlanks(values, new Set()));
  if (withNulls.success) return { valid: true, data: withNulls.data };

  const notNullable = new Set(withNulls.error.issues.map((issue) => issue.path.join('.')));
  const result = schema.safeParse(withoutBlanks(values, notNullable), { reportInput: true });
  if (result.success) return { valid: true, data: result.data };

  const faults: Record<string, string> = {};
  for (const { field, message } of describeIssues(result.error.issues, language)) faults[field] ??= message;
  return { valid: false, faults };
}
