import { z } from 'zod';
import {
  cpfField,
  dayField,
  emailField,
  fault,
  idField,
  mobileField,
  moneyField,
  phoneField,
  pisField,
  textField,
  zipField,
} from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { parsePixKey } from '../../rules/banking/pix.ts';
import { text } from '../../rules/language.ts';
import * as lists from '../../rules/worker.ts';
import { loginStates } from '../identity/schemas.ts';
import { recordIdsField, reviewedRecordShape } from '../imports/schemas.ts';

export const workerPermissions = {
  view: {
    id: 'workers.view',
    name: text(
      'Ver cadastros, com salário e dados bancários',
      'See records, with salary and bank data',
      'Ver registros, con salario y datos bancarios',
    ),
    accessCode: 'worker',
    heldBy: ['RH'],
    visitors: 'all',
  },
  create: {
    id: 'workers.create',
    name: text(
      'Cadastrar trabalhadores e contratos',
      'Add workers and contracts',
      'Registrar trabajadores y contratos',
    ),
    accessCode: 'worker',
    heldBy: ['RH'],
  },
  edit: {
    id: 'workers.edit',
    name: text('Editar cadastros e contratos', 'Edit records and contracts', 'Editar registros y contratos'),
    accessCode: 'worker',
    heldBy: ['RH'],
    visitors: 'support',
  },
  import: {
    id: 'workers.import',
    name: text('Importar trabalhadores', 'Import workers', 'Importar trabajadores'),
    accessCode: 'import',
    heldBy: ['RH'],
  },
  credentials: {
    id: 'workers.credentials',
    name: text(
      'Convidar, bloquear e redefinir senhas',
      'Invite, block and reset passwords',
      'Invitar, bloquear y restablecer contraseñas',
    ),
    accessCode: 'worker',
    heldBy: ['RH'],
  },
  sensitive: {
    id: 'workers.sensitive',
    name: text(
      'Ver dados sensíveis: raça ou cor, deficiência, afastamento',
      'See sensitive data: race or colour, disability, leave',
      'Ver datos sensibles: raza o color, discapacidad, licencia',
    ),
    accessCode: 'worker',
    heldBy: ['RH'],
  },
} satisfies Record<string, Permission>;

export function blank<Field extends z.ZodType>(field: Field): z.ZodDefault<z.ZodNullable<Field>> {
  return field.nullable().default(null);
}

export const workerInput = z.object({
  cpf: cpfField,
  name: textField(),
  email: blank(emailField),
  cellPhone: blank(mobileField),
  homePhone: blank(phoneField),
  birthDate: blank(dayField),
  birthplace: blank(textField()),
  pis: blank(pisField),
  ctps: blank(textField()),
  rg: blank(textField()),
  maritalStatus: blank(z.enum(lists.maritalStatuses)),
  sex: blank(z.enum(lists.sexes)),
  fatherName: blank(textField()),
  motherName: blank(textField()),
  dependents: blank(z.int().min(0).max(99)),
  zip: blank(zipField),
  street: blank(textField()),
  streetNumber: blank(textField()),
  complement: blank(textField()),
  neighborhood: blank(textField()),
  city: blank(textField()),
  state: blank(z.string().toUpperCase().pipe(z.enum(lists.states))),
  apprentice: blank(z.boolean()),
  disability: blank(z.boolean()),
  race: blank(z.enum(lists.races)),
  integrationId: blank(textField()),
});
export type WorkerValues = z.output<typeof workerInput>;

/** The part of a contract that changes over time, and is kept by date. */
export const termsFields = z.object({
  branch: blank(textField()),
  taker: blank(textField()),
  allocation: blank(textField()),
  position: blank(textField()),
  cbo: blank(textField()),
  workload: blank(textField()),
  level: blank(textField()),
  salary: blank(moneyField.min(0)),
});
export type TermsValues = z.output<typeof termsFields>;

export const contractFields = termsFields.extend({
  registration: blank(textField()),
  managerId: blank(idField),
  admissionDate: blank(dayField),
  terminationDate: blank(dayField),
  legalRegime: blank(textField()),
  hiringRegime: blank(z.enum(lists.hiringRegimes)),
  leaveType: blank(z.enum(lists.leaveTypes)),
  bankName: blank(textField()),
  bankNumber: blank(
    z
      .string()
      .regex(/^\d{1,3}$/)
      .overwrite((number) => number.padStart(3, '0')),
  ),
  agency: blank(textField()),
  account: blank(textField()),
  accountType: blank(z.enum(lists.accountTypes)),
  paymentDay: blank(z.int().min(1).max(31)),
  paymentMethod: blank(z.enum(lists.paymentMethods)),
  pixKey: blank(textField()),
  pixKeyType: blank(z.enum(lists.pixKeyTypes)),
});
export type ContractValues = z.output<typeof contractFields>;

export function datesInOrder(contract: Pick<ContractValues, 'admissionDate' | 'terminationDate'>): boolean {
  return !contract.admissionDate || !contract.terminationDate || contract.terminationDate >= contract.admissionDate;
}

function checkContract(contract: ContractValues, issues: z.RefinementCtx): void {
  if (!datesInOrder(contract))
    issues.addIssue({ code: 'custom', path: ['terminationDate'], ...fault('ends-before-start') });
  if (contract.pixKey && contract.pixKeyType && !parsePixKey(contract.pixKey, contract.pixKeyType))
    issues.addIssue({ code: 'custom', path: ['pixKey'], ...fault('invalid-pix-key') });
}

export const newContractInput = contractFields.extend({ companyId: idField }).superRefine(checkContract);
export type NewContractInput = z.output<typeof newContractInput>;

/** Goes ahead in spite of the warning that the previous manager has items pending. */
export const acceptPendingField = z.boolean().default(false);

export const contractInput = contractFields
  .extend({
    /** The day from which changed terms hold; today by default. */
    effectiveOn: blank(dayField),
    acceptPending: acceptPendingField,
  })
  .superRefine(checkContract);

export const newWorkerInput = workerInput.extend({ contract: newContractInput });

/** They need `workers.sensitive`, and read as null without it. */
export const sensitiveFields: readonly string[] = ['race', 'disability', 'leaveType'];

const contractSummary = z.object({
  id: z.uuid(),
  companyId: z.uuid(),
  companyName: z.string(),
  registration: z.string().nullable(),
  position: z.string().nullable(),
  allocation: z.string().nullable(),
  admissionDate: z.string().nullable(),
  terminationDate: z.string().nullable(),
  ended: z.boolean(),
  /** On a leave today. */
  away: z.boolean(),
});

const workerActions = z.object({
  edit: z.boolean(),
  addContract: z.boolean(),
  issueCredentials: z.boolean(),
  setLoginStatus: z.boolean(),
});
export type WorkerActions = z.output<typeof workerActions>;

export const workerSummaryShape = z
  .object({
    id: z.uuid(),
    cpf: z.string(),
    name: z.string(),
    email: z.string().nullable(),
    cellPhone: z.string().nullable(),
    login: z.enum(loginStates),
    contracts: z.array(contractSummary),
    can: workerActions,
  })
  .meta({ id: 'WorkerSummary' });

// What is stored may have come from a file, whose texts and codes are freer than a form's, so they go out unchecked.
type Stored<Shape extends z.ZodRawShape> = {
  [Field in keyof Shape]: z.ZodType<z.output<Shape[Field]>, z.output<Shape[Field]>>;
};

function stored<Shape extends z.ZodRawShape>({ shape }: z.ZodObject<Shape>): Stored<Shape> {
  const unchecked = (field: unknown): unknown => {
    if (field instanceof z.ZodDefault)
      return z.nullable(unchecked((field.unwrap() as z.ZodNullable).unwrap()) as z.ZodType);
    if (field instanceof z.ZodString) return z.string();
    return field instanceof z.ZodNumber ? z.int() : field;
  };
  return Object.fromEntries(Object.entries(shape).map(([name, field]) => [name, unchecked(field)])) as Stored<Shape>;
}

export const leaveShape = z.object({
  id: z.uuid(),
  /** Null without `workers.sensitive`. */
  type: z.enum(lists.absenceTypes).nullable(),
  startDate: z.string(),
  endDate: z.string().nullable(),
});

/** Each list is newest first, with what is still to come. */
export const historyShape = z.object({
  terms: z.array(z.object({ validFrom: z.string(), ...stored(termsFields) })),
  leaves: z.array(leaveShape),
  managerChanges: z.array(
    z.object({ id: z.uuid(), day: z.string(), previousName: z.string().nullable(), name: z.string().nullable() }),
  ),
});

export const contractShape = contractSummary
  .extend({
    ...stored(contractFields),
    managerName: z.string().nullable(),
    terminationReason: z.enum(lists.terminationReasons).nullable(),
    ...historyShape.shape,
    can: z.object({
      edit: z.boolean(),
      transfer: z.boolean(),
      changeCompany: z.boolean(),
      recordLeave: z.boolean(),
      terminate: z.boolean(),
      reinstate: z.boolean(),
      rehire: z.boolean(),
    }),
  })
  .meta({ id: 'Contract' });

export const workerShape = z
  .object({
    id: z.uuid(),
    ...stored(workerInput),
    /** The worker declared it, so it is no longer HR's to change. */
    raceDeclared: z.boolean(),
    login: z.enum(loginStates),
    contracts: z.array(contractShape),
    /** How many people report to this one. */
    teamSize: z.int(),
    can: workerActions.extend({ seeSensitive: z.boolean(), invite: z.boolean() }),
  })
  .meta({ id: 'Worker' });

export const workerStatuses = ['active', 'away', 'terminated'] as const;

export const workersQuery = pageQuery.extend({
  search: textField().optional(),
  companyId: idField.optional(),
  status: z.enum(workerStatuses).optional(),
  login: z.enum(loginStates).optional(),
});
export type WorkersQuery = z.output<typeof workersQuery>;

export const accessBatchLimit = 500;
const workerIdsField = z.array(idField).min(1).max(accessBatchLimit);

/** Some workers, or the active ones who have no access yet. */
export const audienceInput = z.union([
  z.object({ workerIds: workerIdsField }),
  z.object({ withoutAccess: z.literal(true), companyId: idField.optional() }),
]);
export type Audience = z.output<typeof audienceInput>;

export const loginStatusInput = z.object({ workerIds: workerIdsField, blocked: z.boolean() });

export const invitationsShape = z.object({
  items: z.array(z.object({ workerId: z.uuid(), name: z.string(), outcome: z.enum(['sent', 'no-email']) })),
});

export const slipShape = z
  .object({
    workerId: z.uuid(),
    name: z.string(),
    /** Masked: a lost slip is no use without the whole CPF. */
    cpf: z.string(),
    company: z.string(),
    code: z.string(),
    link: z.string(),
    /** The link as a picture, in a data URL. */
    qr: z.string(),
    cellPhone: z.string().nullable(),
    expiresAt: z.iso.datetime(),
  })
  .meta({ id: 'FirstAccessSlip' });

export const workerOutcomes = ['new-worker', 'new-contract', 'update'] as const;
const fieldValue = z.union([z.string(), z.number(), z.boolean()]).nullable();

const fieldChange = z.object({
  field: z.string(),
  before: fieldValue,
  after: fieldValue,
  /** For a change that has days of its own. */
  from: z.string().optional(),
  until: z.string().optional(),
});
export type FieldChange = z.output<typeof fieldChange>;

export const reviewedWorkerShape = reviewedRecordShape
  .extend({
    name: z.string(),
    cpf: z.string(),
    registration: z.string().nullable(),
    position: z.string().nullable(),
    /** Null while the record is held, and when it changes nothing. */
    outcome: z.enum(workerOutcomes).nullable(),
    /** Null for someone who is not a worker yet. */
    workerId: z.uuid().nullable(),
    /** Without an id, it is how the file names an employer that was not found. */
    company: z.object({ id: z.uuid().nullable(), name: z.string().nullable(), taxId: z.string().nullable() }),
    changes: z.array(fieldChange),
    /** What is left out of a record that goes ahead. */
    remarks: z.array(z.string()),
  })
  .meta({ id: 'ReviewedWorker' });

export const workerDecisionInput = z.object({
  recordIds: recordIdsField,
  /** The row is about the person who has this CPF, and its name replaces theirs. */
  samePerson: z.boolean().optional(),
  /** The row's employer, whatever the file says. */
  companyId: idField.optional(),
});

export const raceInput = z.object({ race: z.enum(lists.races) });
