import { z } from 'zod';
import {
  dayField,
  emailField,
  fault,
  idField,
  mobileField,
  moneyField,
  phoneField,
  textField,
  zipField,
} from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import { parsePixKey } from '../../rules/banking/pix.ts';
import { accountTypes, maritalStatuses, pixKeyTypes, states } from '../../rules/worker.ts';

export { associationPermissions } from './permissions.ts';

/** For a menu entry's `onceUsed`: the worker's company is a partner; the worker is a member; HR has been invited. */
export const associationModules = {
  offered: 'association',
  member: 'association-member',
  partner: 'association-partner',
} as const;

export const partnerStates = ['invited', 'active', 'declined', 'ended'] as const;
export type PartnerState = (typeof partnerStates)[number];

/** The association sees none that its applicant has not signed. */
export const membershipStates = ['unsigned', 'waiting', 'active', 'denied', 'withdrawn', 'ended'] as const;
export type MembershipState = (typeof membershipStates)[number];
export const openMembershipStates: MembershipState[] = ['unsigned', 'waiting', 'active'];

export const paperStates = ['unsigned', 'signed', 'cancelled', 'filed'] as const;
export type PaperState = (typeof paperStates)[number];

/** To share the form; to have dues and instalments deducted; to have payslips read for the margin and to reconcile. */
export const consentKinds = ['form', 'deductions', 'payslips'] as const;
export type ConsentKind = (typeof consentKinds)[number];

const instant = z.iso.datetime();
const search = textField(100, 0).optional();
export const reasonInput = z.object({ reason: textField(500, 5) });

export const settingsInput = z.object({ name: textField(120, 3), companyId: idField });
export const termsInput = z.object({
  validFrom: dayField,
  dues: moneyField.min(0).max(100_000),
  body: textField(20_000, 50),
});
export type TermsInput = z.output<typeof termsInput>;
export const termsShape = z.object({ id: z.uuid(), validFrom: z.string(), dues: z.int(), body: z.string() });
export const settingsShape = z.object({
  association: z.object({ name: z.string(), companyId: z.uuid(), legalName: z.string(), taxId: z.string() }).nullable(),
  companies: z.array(z.object({ id: z.uuid(), name: z.string() })),
  terms: z.array(termsShape.extend({ authorName: z.string(), inForce: z.boolean() })),
  can: z.object({ edit: z.boolean(), changeCompany: z.boolean() }),
});

const itemCode = textField(20);
export const payrollInput = z.object({
  cutOffDay: z.int().min(1).max(28),
  duesItemCode: itemCode,
  loanItemCode: itemCode,
});
export type PayrollInput = z.output<typeof payrollInput>;
export const invitationInput = payrollInput.extend({ customerId: idField, companyId: idField });
export type InvitationInput = z.output<typeof invitationInput>;
export const partnersQuery = pageQuery.extend({ search, state: z.enum(partnerStates).optional() });
export const partnerShape = z.object({
  id: z.uuid(),
  companyName: z.string(),
  companyTaxId: z.string(),
  state: z.enum(partnerStates),
  cutOffDay: z.int(),
  duesItemCode: z.string(),
  loanItemCode: z.string(),
  consentedByName: z.string().nullable(),
  consentedAt: instant.nullable(),
  members: z.int(),
  can: z.object({ accept: z.boolean(), decline: z.boolean(), edit: z.boolean(), end: z.boolean() }),
});
export const partnershipShape = partnerShape.extend({ associationName: z.string() });
export const prospectShape = z.object({
  customerId: z.uuid(),
  customerName: z.string(),
  companyId: z.uuid(),
  companyName: z.string(),
  companyTaxId: z.string(),
});

const blank = <Field extends z.ZodType>(field: Field) => field.nullable().default(null);

/** The part of the form that the applicant may correct. It never goes back to the employer's record. */
export const detailsInput = z
  .object({
    rg: textField(30),
    birthplace: blank(textField(100)),
    maritalStatus: z.enum(maritalStatuses),
    email: blank(emailField),
    cellPhone: blank(mobileField),
    homePhone: blank(phoneField),
    zip: zipField,
    street: textField(150),
    streetNumber: textField(20),
    complement: blank(textField(100)),
    neighborhood: textField(100),
    city: textField(100),
    state: z.string().toUpperCase().pipe(z.enum(states)),
    bankNumber: blank(
      z
        .string()
        .trim()
        .regex(/^\d{3}$/),
    ),
    agency: blank(
      z
        .string()
        .trim()
        .regex(/^\d{1,5}(-[\dxX])?$/),
    ),
    account: blank(
      z
        .string()
        .trim()
        .regex(/^\d{1,12}-[\dxX]$/),
    ),
    accountType: blank(z.enum(accountTypes)),
    pixKeyType: blank(z.enum(pixKeyTypes)),
    pixKey: blank(textField(100)),
  })
  .superRefine((details, issues) => {
    for (const group of [
      ['bankNumber', 'agency', 'account', 'accountType'],
      ['pixKeyType', 'pixKey'],
    ] as const) {
      if (group.every((field) => details[field] === null)) continue;
      for (const field of group.filter((one) => details[one] === null))
        issues.addIssue({ code: 'invalid_type', expected: 'string', input: undefined, path: [field] });
    }
    const { pixKey, pixKeyType } = details;
    if (pixKey && pixKeyType && !parsePixKey(pixKey, pixKeyType))
      issues.addIssue({ code: 'custom', path: ['pixKey'], ...fault('invalid-pix-key') });
  });
export type MemberDetails = z.output<typeof detailsInput>;

export const applicationInput = z.object({
  contractId: idField,
  /** The terms that the applicant was shown. */
  termsId: idField,
  details: detailsInput,
  consents: z.array(z.enum(consentKinds)).max(consentKinds.length),
});
export type ApplicationInput = z.output<typeof applicationInput>;

const maybe = z.string().nullable();
export const detailsShape = z.object({
  ...{ rg: maybe, birthplace: maybe, maritalStatus: z.enum(maritalStatuses).nullable() },
  ...{ email: maybe, cellPhone: maybe, homePhone: maybe },
  ...{
    zip: maybe,
    street: maybe,
    streetNumber: maybe,
    complement: maybe,
    neighborhood: maybe,
    city: maybe,
    state: maybe,
  },
  ...{ bankNumber: maybe, agency: maybe, account: maybe, accountType: z.enum(accountTypes).nullable() },
  ...{ pixKeyType: z.enum(pixKeyTypes).nullable(), pixKey: maybe },
});

export const formShape = z.object({
  name: z.string(),
  cpf: z.string(),
  companyName: z.string(),
  registration: maybe,
  branch: maybe,
  position: maybe,
  admissionDate: maybe,
  salary: z.int().nullable(),
  details: detailsShape,
});
export type MemberForm = z.output<typeof formShape>;

const standing = {
  id: z.uuid(),
  number: z.int().nullable(),
  state: z.enum(membershipStates),
  signedAt: instant.nullable(),
  joinedOn: maybe,
  leftOn: maybe,
  endedWithContract: z.boolean(),
};
export const membersQuery = pageQuery.extend({
  search,
  state: z.enum(membershipStates).optional(),
  partnerId: idField.optional(),
});
export const memberItemShape = formShape.pick({ name: true, companyName: true, registration: true }).extend(standing);
export const memberShape = formShape.extend({
  ...standing,
  consents: z.array(z.enum(consentKinds)),
  reason: maybe,
  decidedByName: maybe,
  /** The contract's last day, once the employer has recorded one. */
  terminationDate: maybe,
  own: z.boolean(),
  can: z.object({ decide: z.boolean(), end: z.boolean() }),
});

export const ownStandingShape = z.object({
  associationName: maybe,
  terms: termsShape.nullable(),
  /** The caller's latest. */
  membership: formShape
    .extend({
      ...standing,
      reason: maybe,
      signatureRequestId: z.uuid().nullable(),
      can: z.object({ withdraw: z.boolean(), leave: z.boolean(), edit: z.boolean() }),
    })
    .nullable(),
  /** One for each contract under which the caller may apply now, filled from their record. */
  forms: z.array(formShape.extend({ contractId: z.uuid() })),
});

export const cardShape = z.object({
  associationName: z.string(),
  name: z.string(),
  number: z.int(),
  companyName: z.string(),
  joinedOn: z.string(),
  link: z.string(),
  qr: z.string(),
});
export const cardCheckInput = z.object({ code: textField(100) });
export const cardCheckShape = z.object({
  /** Null for any card that is not valid now, whatever the reason. */
  card: z.object({ associationName: z.string(), name: z.string(), number: z.int() }).nullable(),
  checkedAt: instant,
});

export const papersQuery = pageQuery.extend({
  search,
  kind: textField(50).optional(),
  membershipId: idField.optional(),
});
export const paperShape = z.object({
  id: z.uuid(),
  kind: z.string(),
  kindName: z.string(),
  title: z.string(),
  fileName: z.string(),
  state: z.enum(paperStates),
  membershipId: z.uuid(),
  memberName: z.string(),
  createdAt: instant,
});

export const figuresShape = z.object({
  setUp: z.boolean(),
  members: z.int(),
  waiting: z.int(),
  partners: z.int(),
  invited: z.int(),
});
