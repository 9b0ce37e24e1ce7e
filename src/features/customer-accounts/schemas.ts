import { z } from 'zod';
import {
  cpfField,
  dayField,
  emailField,
  fault,
  idField,
  phoneField,
  taxIdField,
  textField,
} from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';
import { payerAddressInput } from '../boletos/schemas.ts';
import { idsField, namedShape } from '../plans/schemas.ts';

const ofSellers = { accessCode: 'platform', heldBy: ['ADMIN', 'REVENDEDOR'] } as const;

export const accountPermissions = {
  view: { id: 'customer-accounts.view', name: text('Ver clientes', 'See customers', 'Ver clientes'), ...ofSellers },
  create: {
    id: 'customer-accounts.create',
    name: text('Cadastrar clientes', 'Add customers', 'Registrar clientes'),
    ...ofSellers,
  },
  edit: {
    id: 'customer-accounts.edit',
    name: text(
      'Editar clientes, seus módulos e seu período de teste',
      'Edit customers, their modules and their trials',
      'Editar clientes, sus módulos y su período de prueba',
    ),
    ...ofSellers,
  },
  suspend: {
    id: 'customer-accounts.suspend',
    name: text('Suspender e reativar clientes', 'Suspend and resume customers', 'Suspender y reactivar clientes'),
    ...ofSellers,
  },
  activate: {
    id: 'customer-accounts.activate',
    name: text('Ativar clientes em teste', 'Activate customers on trial', 'Activar clientes en prueba'),
    accessCode: 'platform',
    heldBy: ['ADMIN'],
    grantableTo: ['REVENDEDOR'],
  },
  adopt: {
    id: 'customer-accounts.adopt',
    name: text(
      'Abrir conta para uma organização que já usa o portal',
      'Open an account for an organisation already on the portal',
      'Abrir cuenta para una organización que ya usa el portal',
    ),
    accessCode: 'platform',
    heldBy: ['ADMIN'],
  },
} satisfies Record<string, Permission>;

export const accountStates = ['trial', 'active', 'suspended'] as const;
export type AccountState = (typeof accountStates)[number];

export const suspenders = ['administrator', 'reseller', 'trial-end', 'merge'] as const;
export type Suspender = (typeof suspenders)[number];

export const trialDays = { usual: 30, mostForResellers: 90, most: 365, endingSoon: 7 };

/** A subclass: seven digits, typed as `4721-1/02` or bare. */
const cnaeField = z
  .string()
  .overwrite((value) => value.replace(/[\s./-]/g, ''))
  .refine((value) => /^\d{7}$/.test(value), fault('invalid-cnae'));
export const formatCnae = (cnae: string): string => cnae.replace(/^(\d{4})(\d)(\d{2})$/, '$1-$2/$3');

export const accountInput = z.object({
  /** What its own people see. */
  name: textField(),
  billingName: textField(),
  taxId: taxIdField,
  /** A boleto needs one; a Pix does not. */
  address: payerAddressInput.nullable().default(null),
  cnaes: z
    .array(cnaeField)
    .max(30)
    .overwrite((cnaes) => [...new Set(cnaes)])
    .default([]),
  financeName: textField().nullable().default(null),
  financeEmail: emailField.nullable().default(null),
  financePhone: phoneField.nullable().default(null),
  /** Only an administrator chooses it: a reseller's customers are its own. */
  resellerId: idField.nullable().default(null),
});
export type AccountInput = z.output<typeof accountInput>;

export const administratorInput = z.object({ name: textField(), cpf: cpfField, email: emailField });
export type AdministratorInput = z.output<typeof administratorInput>;

export const modulesInput = z.object({ moduleIds: idsField });

export const newAccountInput = accountInput.extend({
  ...modulesInput.shape,
  /** The plan that it means to take. Only a contract bills. */
  planId: idField.nullable().default(null),
  administrator: administratorInput,
  /** The trial's last day. Left out, the trial lasts 30 days. */
  trialEndsOn: dayField.optional(),
});
export type NewAccountInput = z.output<typeof newAccountInput>;

/** For a customer that already uses the portal, such as the operator itself. */
export const adoptionInput = accountInput.extend(modulesInput.shape);
export type AdoptionInput = z.output<typeof adoptionInput>;

export const trialInput = z.object({ trialEndsOn: dayField });
export const suspensionInput = z.object({ reason: textField(500, 5) });

export const accountsQuery = pageQuery.extend({
  search: textField().optional(),
  state: z.enum(accountStates).optional(),
  resellerId: idField.optional(),
  /** Trials with a week or less to go. */
  endingSoon: z.stringbool().optional(),
});

const maybeText = z.string().nullable();

export const accountSummaryShape = z
  .object({
    ...namedShape.shape,
    /** The customer that the account is about. */
    customerId: z.uuid(),
    billingName: z.string(),
    taxId: z.string(),
    state: z.enum(accountStates),
    trialStartsOn: maybeText,
    trialEndsOn: maybeText,
    activatedOn: maybeText,
    suspendedOn: maybeText,
    suspendedBy: z.enum(suspenders).nullable(),
    operator: z.boolean(),
    reseller: namedShape.nullable(),
  })
  .meta({ id: 'CustomerAccountSummary' });

export const accountShape = z
  .object({
    ...accountSummaryShape.shape,
    address: z
      .object({
        street: z.string(),
        streetNumber: z.string(),
        complement: maybeText,
        district: z.string(),
        city: z.string(),
        state: z.string(),
        zip: z.string(),
      })
      .nullable(),
    cnaes: z.array(z.string()),
    financeName: maybeText,
    financeEmail: maybeText,
    financePhone: maybeText,
    suspensionReason: maybeText,
    plan: namedShape.nullable(),
    modules: z.array(namedShape),
    /** Whom the account's creator invited. `unsent` where the portal has no e-mail. */
    invitation: z
      .object({ name: z.string(), email: z.string(), state: z.enum(['sent', 'unsent', 'expired', 'accepted']) })
      .nullable(),
    can: z.object({
      edit: z.boolean(),
      changeModules: z.boolean(),
      changeTrial: z.boolean(),
      activate: z.boolean(),
      suspend: z.boolean(),
      resume: z.boolean(),
      invite: z.boolean(),
    }),
  })
  .meta({ id: 'CustomerAccount' });

export const accountFiguresShape = z.object({
  trial: z.int(),
  endingSoon: z.int(),
  active: z.int(),
  suspended: z.int(),
  /** The caller's own, for a reseller's person. Null for an administrator, and for a person of no active reseller. */
  reseller: namedShape.extend({ commissionBasisPoints: z.int() }).nullable(),
});

export const unmanagedShape = namedShape.extend({ operator: z.boolean() });
