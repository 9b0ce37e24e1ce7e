import { z } from 'zod';
import { isDay, isPeriod } from '../../rules/calendar.ts';
import {
  parseCnpj,
  parseCpf,
  parseEmail,
  parseMobile,
  parsePhone,
  parsePis,
  parseTaxId,
  parseZip,
} from '../../rules/identity.ts';
import { parseLink } from '../../rules/link.ts';
import { findPasswordFault } from '../../rules/password.ts';
import type { FieldFault } from './field-faults.ts';

// The shapes of values that come in, from a form or a call. Masks are accepted and removed.

/** Makes a refinement fail with one of our own sentences. */
export const fault = (code: FieldFault): { params: { fault: FieldFault } } => ({ params: { fault: code } });

function parsed(parse: (value: string) => string | null, code: FieldFault): z.ZodString {
  return z
    .string()
    .refine((value) => parse(value) !== null, fault(code))
    .overwrite((value) => parse(value) ?? value);
}

/** In lower case, as the database gives it: guards compare ids as text. */
export const idField = z.uuid().toLowerCase();
export const cpfField = parsed(parseCpf, 'invalid-cpf');
export const cnpjField = parsed(parseCnpj, 'invalid-cnpj');
export const taxIdField = parsed(parseTaxId, 'invalid-tax-id');
export const pisField = parsed(parsePis, 'invalid-pis');
export const zipField = parsed(parseZip, 'invalid-zip');
export const emailField = parsed(parseEmail, 'invalid-email');
export const phoneField = parsed(parsePhone, 'invalid-phone');
export const mobileField = parsed(parseMobile, 'invalid-mobile');
export const dayField = z.string().refine(isDay, fault('invalid-date'));
export const periodField = z.string().refine(isPeriod, fault('invalid-period'));
export const instantField = z.iso.datetime({ offset: true });
/** Integer centavos, up to a hundred billion reais either way. */
export const moneyField = z.int().min(-1e13).max(1e13);

export function textField(max = 200, min = 1): z.ZodString {
  return (
    z
      .string()
      // PostgreSQL stores neither a NUL nor half of a surrogate pair.
      .overwrite((value) => value.replace(/[\0\p{Surrogate}]/gu, '').trim())
      .min(min)
      .max(max)
  );
}

/** A web address. A bare site gets its scheme. */
export const siteField = textField(500)
  .overwrite((typed) => parseLink(typed) ?? typed)
  .refine((link) => parseLink(link)?.startsWith('http') ?? false, fault('invalid-link'));

export const newPasswordField = z.string().superRefine((password, issues) => {
  const found = findPasswordFault(password);
  if (found) issues.addIssue({ code: 'custom', ...fault(`password-${found}`) });
});
