import { z } from 'zod';
import { dayField, fault, textField, zipField } from '../../platform/shared/fields.ts';
import { parsePixKey } from '../../rules/banking/pix.ts';
import { maritalStatuses, sexes, states } from '../../rules/worker.ts';
import { contractFields, workerInput } from '../workers/schemas.ts';

export const steps = ['personal', 'identification', 'contact', 'address', 'bank', 'declaration'] as const;
export type Step = (typeof steps)[number];

const bankFields = contractFields.pick({
  bankName: true,
  bankNumber: true,
  agency: true,
  account: true,
  accountType: true,
  pixKeyType: true,
  pixKey: true,
});
export type BankAnswers = z.output<typeof bankFields>;

const givenTogether = [
  ['bankNumber', 'agency', 'account', 'accountType'],
  ['pixKeyType', 'pixKey'],
] as const;

/** A hire may have no account yet, but half of one pays nobody. */
function checkBank(bank: BankAnswers, issues: z.RefinementCtx): void {
  for (const fields of givenTogether) {
    const blank = fields.filter((field) => bank[field] === null);
    if (blank.length < fields.length)
      for (const field of blank) issues.addIssue({ code: 'custom', path: [field], ...fault('required') });
  }
  if (bank.pixKey && bank.pixKeyType && !parsePixKey(bank.pixKey, bank.pixKeyType))
    issues.addIssue({ code: 'custom', path: ['pixKey'], ...fault('invalid-pix-key') });
}

const { birthplace, motherName, fatherName, dependents, complement } = workerInput.shape;

/** What each step asks, in the order asked. The fields are those of a worker's record and contract. */
export const stepInputs = {
  personal: z.object({
    name: textField(),
    birthDate: dayField,
    birthplace,
    sex: z.enum(sexes),
    maritalStatus: z.enum(maritalStatuses),
    motherName,
    fatherName,
    dependents,
  }),
  identification: workerInput.pick({ rg: true, pis: true, ctps: true }),
  contact: workerInput.pick({ cellPhone: true, email: true, homePhone: true }),
  address: z.object({
    zip: zipField,
    street: textField(),
    streetNumber: textField(),
    complement,
    neighborhood: textField(),
    city: textField(),
    state: z.string().toUpperCase().pipe(z.enum(states)),
  }),
  bank: bankFields.superRefine(checkBank),
  declaration: workerInput.pick({ race: true, disability: true }),
} satisfies Record<Step, z.ZodObject>;

export type StepField = { [One in Step]: keyof z.output<(typeof stepInputs)[One]> }[Step];
export const fieldsOf = (step: Step): StepField[] => Object.keys(stepInputs[step].shape) as StepField[];

export function isRequired(step: Step, field: StepField): boolean {
  const shape: Record<string, z.ZodType> = stepInputs[step].shape;
  return !shape[field]?.safeParse(null).success;
}
