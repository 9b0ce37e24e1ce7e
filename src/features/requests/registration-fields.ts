import { z } from 'zod';
import { dayField, fault, textField, zipField } from '../../platform/shared/fields.ts';
import { parsePixKey } from '../../rules/banking/pix.ts';
import { accountTypes, pixKeyTypes } from '../../rules/worker.ts';
import { contractFields, sensitiveFields, workerInput } from '../workers/schemas.ts';

const record = workerInput.shape;
const contract = contractFields.shape;

/** A field of the record, which there may be blank. */
const filled = <Field extends z.ZodType>(field: z.ZodDefault<z.ZodNullable<Field>>): Field => field.unwrap().unwrap();

/** Stricter than the record, which also holds what files bring: pay goes to what is typed here. */
const bankCode = (digits: number): z.ZodString =>
  z
    .string()
    .overwrite((code) => code.replace(/[\s.]/g, '').toUpperCase())
    .regex(new RegExp(`^\\d{1,${digits}}(-?[\\dXP])?$`));

/**
 * What a worker may ask to have changed, with the record's own checks. The keys are stored, so they never change.
 * The CPF is left to HR, since a new one takes the login away; race or colour is the worker's own to declare.
 */
export const registrationValues = {
  address: z.object({
    zip: zipField,
    street: textField(),
    streetNumber: textField(),
    complement: record.complement,
    neighborhood: textField(),
    city: textField(),
    state: filled(record.state),
  }),
  bank: z.object({
    bankName: textField(),
    bankNumber: filled(contract.bankNumber),
    agency: bankCode(5),
    account: bankCode(20),
    accountType: z.enum(accountTypes),
  }),
  pix: z
    .object({ pixKeyType: z.enum(pixKeyTypes), pixKey: textField() })
    .refine(({ pixKey, pixKeyType }) => parsePixKey(pixKey, pixKeyType) !== null, {
      path: ['pixKey'],
      ...fault('invalid-pix-key'),
    })
    .overwrite((pix) => ({ ...pix, pixKey: parsePixKey(pix.pixKey, pix.pixKeyType) ?? pix.pixKey })),
  cellPhone: z.object({ cellPhone: filled(record.cellPhone) }),
  email: z.object({ email: filled(record.email) }),
  homePhone: z.object({ homePhone: filled(record.homePhone) }),
  name: z.object({ name: record.name }),
  maritalStatus: z.object({ maritalStatus: filled(record.maritalStatus) }),
  dependents: z.object({ dependents: filled(record.dependents) }),
  birthDate: z.object({ birthDate: dayField }),
  birthplace: z.object({ birthplace: filled(record.birthplace) }),
  sex: z.object({ sex: filled(record.sex) }),
  motherName: z.object({ motherName: filled(record.motherName) }),
  fatherName: z.object({ fatherName: filled(record.fatherName) }),
  rg: z.object({ rg: filled(record.rg) }),
  pis: z.object({ pis: filled(record.pis) }),
  ctps: z.object({ ctps: filled(record.ctps) }),
  disability: z.object({ disability: z.boolean() }),
};

export type RegistrationField = keyof typeof registrationValues;
export const registrationFields = Object.keys(registrationValues) as [RegistrationField, ...RegistrationField[]];

export type RecordKey = {
  [Field in RegistrationField]: keyof (typeof registrationValues)[Field]['shape'];
}[RegistrationField];

export const keysOf = (field: RegistrationField): RecordKey[] =>
  Object.keys(registrationValues[field].shape) as RecordKey[];

/** These say where a contract's pay goes. The others belong to the person. */
export const redirectsPay = (field: unknown): boolean => field === 'bank' || field === 'pix';

export const isSensitiveField = (field: unknown): boolean => sensitiveFields.some((one) => one === field);
