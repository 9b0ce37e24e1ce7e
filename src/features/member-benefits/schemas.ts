import { z } from 'zod';
import {
  dayField,
  fault,
  idField,
  moneyField,
  phoneField,
  siteField,
  taxIdField,
  textField,
} from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import { parsePixKey } from '../../rules/banking/pix.ts';
import { isRate } from '../../rules/rate.ts';
import { pixKeyTypes } from '../../rules/worker.ts';

export const agreementCategories = ['health', 'pharmacy', 'food', 'education', 'leisure', 'shopping', 'other'] as const;
export type AgreementCategory = (typeof agreementCategories)[number];
export const cashbackEvents = ['purchase', 'joining'] as const;
export type CashbackEvent = (typeof cashbackEvents)[number];
export const requestKinds = ['service', 'payout'] as const;
export type RequestKind = (typeof requestKinds)[number];
export const requestStates = ['waiting', 'done', 'refused', 'cancelled'] as const;
export type RequestState = (typeof requestStates)[number];

const amountField = moneyField.min(1).max(100_000_000);
const termFields = { startsOn: dayField, endsOn: dayField.nullable().default(null), active: z.boolean().default(true) };
const endsAfterStart = ({ startsOn, endsOn }: { startsOn: string; endsOn: string | null }): boolean =>
  !endsOn || endsOn >= startsOn;
const endsBeforeStart = { path: ['endsOn'], ...fault('ends-before-start') };

export const agreementInput = z
  .object({
    name: textField(120),
    taxId: taxIdField.nullable().default(null),
    category: z.enum(agreementCategories),
    benefit: textField(1000),
    address: textField().nullable().default(null),
    phone: phoneField.nullable().default(null),
    url: siteField.nullable().default(null),
    ...termFields,
  })
  .refine(endsAfterStart, endsBeforeStart);
export type AgreementInput = z.output<typeof agreementInput>;

export const serviceInput = z.object({
  name: textField(120),
  description: textField(1000),
  /** Null for a free one. */
  price: amountField.nullable().default(null),
  active: z.boolean().default(true),
});
export type ServiceInput = z.output<typeof serviceInput>;

export const ruleInput = z
  .object({
    name: textField(120),
    event: z.enum(cashbackEvents),
    /** For purchases. Null stands for every partner. */
    agreementId: idField.nullable().default(null),
    /** For purchases: the share given back, such as `0.05`. */
    rate: z
      .string()
      .refine((rate) => isRate(rate) && Number(rate) > 0, fault('invalid-rate'))
      .nullable()
      .default(null),
    /** What joining earns, or the most that one purchase does. */
    amount: amountField.nullable().default(null),
    ...termFields,
  })
  .refine(endsAfterStart, endsBeforeStart)
  .refine(({ event, rate }) => event !== 'purchase' || rate, { path: ['rate'], ...fault('required') })
  .refine(({ event, amount }) => event === 'purchase' || amount, { path: ['amount'], ...fault('required') })
  .overwrite((rule) => (rule.event === 'purchase' ? rule : { ...rule, rate: null, agreementId: null }));
export type RuleInput = z.output<typeof ruleInput>;

export const purchaseInput = z.object({
  membershipId: idField,
  agreementId: idField,
  /** The partner's receipt or note, which earns once. */
  receipt: textField(60).regex(/[a-z\d]/i),
  day: dayField,
  amount: amountField,
});
export type PurchaseInput = z.output<typeof purchaseInput>;
export const reversalInput = z.object({ reason: textField(200, 5) });

export const serviceRequestInput = z.object({
  serviceId: idField,
  message: textField(1000).nullable().default(null),
  /** How much of the price to pay from cashback. */
  cashback: moneyField.min(0).default(0),
});
export type ServiceRequestInput = z.output<typeof serviceRequestInput>;

export const payoutInput = z
  .object({ amount: amountField, pixKeyType: z.enum(pixKeyTypes), pixKey: textField() })
  .refine(({ pixKey, pixKeyType }) => parsePixKey(pixKey, pixKeyType) !== null, {
    path: ['pixKey'],
    ...fault('invalid-pix-key'),
  })
  .overwrite((payout) => ({ ...payout, pixKey: parsePixKey(payout.pixKey, payout.pixKeyType) ?? payout.pixKey }));
export type PayoutInput = z.output<typeof payoutInput>;

/** The member reads the answer: how the service was given, the proof of the Pix, or why not. */
export const decisionInput = z.object({ outcome: z.enum(['done', 'refused']), answer: textField(500, 5) });
export type DecisionInput = z.output<typeof decisionInput>;

export const searchQuery = pageQuery.extend({ search: textField().optional() });
export const agreementsQuery = searchQuery.extend({ category: z.enum(agreementCategories).optional() });
export type AgreementsQuery = z.output<typeof agreementsQuery>;
export const requestsQuery = searchQuery.extend({ state: z.enum(requestStates).optional() });

export const createdShape = z.object({ id: z.uuid() });
const termShape = { startsOn: z.string(), endsOn: z.string().nullable(), active: z.boolean(), inForce: z.boolean() };

export const agreementShape = z.object({
  id: z.uuid(),
  name: z.string(),
  taxId: z.string().nullable(),
  category: z.enum(agreementCategories),
  benefit: z.string(),
  address: z.string().nullable(),
  phone: z.string().nullable(),
  url: z.string().nullable(),
  ...termShape,
});
export const ownAgreementShape = agreementShape
  .omit({ taxId: true, active: true, inForce: true })
  .extend({ cashback: z.object({ rate: z.string(), cap: z.int().nullable() }).nullable() });

export const serviceShape = z.object({
  id: z.uuid(),
  name: z.string(),
  description: z.string(),
  price: z.int().nullable(),
  active: z.boolean(),
});
export const ownServiceShape = serviceShape.omit({ active: true }).extend({ can: z.object({ request: z.boolean() }) });

export const ruleShape = z.object({
  id: z.uuid(),
  name: z.string(),
  event: z.enum(cashbackEvents),
  agreementId: z.uuid().nullable(),
  agreementName: z.string().nullable(),
  rate: z.string().nullable(),
  amount: z.int().nullable(),
  ...termShape,
});

export const earningShape = z.object({
  id: z.uuid(),
  memberName: z.string(),
  event: z.enum(cashbackEvents),
  agreementName: z.string().nullable(),
  receipt: z.string().nullable(),
  day: z.string(),
  purchaseAmount: z.int().nullable(),
  amount: z.int(),
  reversalReason: z.string().nullable(),
  can: z.object({ reverse: z.boolean() }),
});

export const requestShape = z.object({
  id: z.uuid(),
  kind: z.enum(requestKinds),
  memberName: z.string(),
  memberNumber: z.int().nullable(),
  serviceName: z.string().nullable(),
  price: z.int().nullable(),
  /** What it took from the member's balance. */
  cashback: z.int(),
  pixKeyType: z.enum(pixKeyTypes).nullable(),
  pixKey: z.string().nullable(),
  message: z.string().nullable(),
  state: z.enum(requestStates),
  answer: z.string().nullable(),
  createdAt: z.iso.datetime(),
  can: z.object({ decide: z.boolean(), cancel: z.boolean() }),
});
export type MemberRequestView = z.output<typeof requestShape>;

export const accountShape = z.object({ id: z.uuid(), name: z.string(), balance: z.int() });
export const ownCashbackShape = z.object({
  balance: z.int(),
  isMember: z.boolean(),
  can: z.object({ payOut: z.boolean() }),
});
export const cashbackFiguresShape = z.object({ earned: z.int(), balances: z.int(), payoutsWaiting: z.int() });
