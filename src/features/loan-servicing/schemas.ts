import { z } from 'zod';
import { dayField, fault, textField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';
import { boletoAmountField, boletoMethods } from '../boletos/schemas.ts';

// No visitor keeps any: whoever views the portal as a worker is not to learn of their loans.
export const servicingPermissions = {
  view: {
    id: 'loan-accounts.view',
    name: text('Ver o extrato de um empréstimo', "See a loan's account", 'Ver el extracto de un préstamo'),
    accessCode: 'loans',
    heldBy: ['EMPREGADO', 'ASSEMAT'],
  },
  charge: {
    id: 'loan-accounts.charge',
    name: text(
      'Gerar boleto ou Pix de um empréstimo',
      'Issue a boleto or Pix code for a loan',
      'Generar boleto o Pix de un préstamo',
    ),
    accessCode: 'loans',
    heldBy: ['EMPREGADO', 'ASSEMAT'],
  },
  portfolio: {
    id: 'loan-portfolio.view',
    name: text('Ver a carteira e os atrasos', 'See the portfolio and its arrears', 'Ver la cartera y los atrasos'),
    accessCode: 'loans',
    heldBy: ['ASSEMAT'],
  },
  settle: {
    id: 'loan-accounts.settle',
    name: text(
      'Confirmar recebimentos, registrar devoluções e baixar empréstimos',
      'Confirm receipts, record refunds and write loans off',
      'Confirmar cobros, registrar devoluciones y castigar préstamos',
    ),
    accessCode: 'loans',
    heldBy: ['ASSEMAT'],
  },
} satisfies Record<string, Permission>;

/** `termination` is a deduction from termination pay, towards the whole balance. */
export const channels = ['payroll', 'termination', ...boletoMethods] as const;
export type Channel = (typeof channels)[number];

/** `missed`: payroll answered and left some of it open, and it is not yet due. */
export const instalmentStandings = ['open', 'in-payroll', 'missed', 'overdue', 'paid'] as const;
export type InstalmentStanding = (typeof instalmentStandings)[number];

export const paidOutStages = ['running', 'settled', 'written-off'] as const;
export const accountFilters = [...paidOutStages, 'arrears', 'owed-back', 'terminated', 'charged'] as const;

export const purposes = ['arrears', 'next', 'partial', 'full'] as const;
export type Purpose = (typeof purposes)[number];

const search = textField(100, 0).optional();
export const accountsQuery = pageQuery.extend({ search, state: z.enum(accountFilters).optional() });
export const pendingQuery = pageQuery.extend({ search });

export const quoteQuery = z
  .object({ purpose: z.enum(purposes).default('full'), amount: z.coerce.number().pipe(boletoAmountField).optional() })
  .refine(({ purpose, amount }) => purpose !== 'partial' || amount !== undefined, {
    path: ['amount'],
    ...fault('invalid'),
  });

export const chargeInput = z.object({
  purpose: z.enum(purposes),
  /** What the payer was shown; for `partial`, what they chose. */
  amount: boletoAmountField,
  method: z.enum(boletoMethods),
});
export type ChargeInput = z.output<typeof chargeInput>;

const reason = textField(500, 5);
export const refundInput = z.object({ amount: boletoAmountField, paidOn: dayField, reason });
export type RefundInput = z.output<typeof refundInput>;
export const writeOffInput = z.object({ reason });

export const quoteShape = z
  .object({
    purpose: z.enum(purposes),
    /** The numbers of the instalments that it pays, wholly or partly. */
    instalments: z.array(z.int()),
    /** What comes off them. `amount = face - discount + lateCharges`. */
    face: z.int(),
    discount: z.int(),
    lateCharges: z.int(),
    amount: z.int(),
  })
  .meta({ id: 'LoanQuote' });
export type Quote = z.output<typeof quoteShape>;

const day = z.string();

export const accountShape = z
  .object({
    /** The loan's. */
    id: z.uuid(),
    code: z.string(),
    memberName: z.string(),
    companyName: z.string(),
    /** Null until it is paid out. */
    stage: z.enum(paidOutStages).nullable(),
    instalment: z.int(),
    instalments: z.int(),
    instalmentsPaid: z.int(),
    /** At face value. */
    open: z.int(),
    arrears: z.int(),
    /** Collected beyond what was owed, and not yet returned. Below zero when what was returned was later found not to have come. */
    owedBack: z.int(),
    contractEndedOn: day.nullable(),
  })
  .meta({ id: 'LoanAccount' });
export type Account = z.output<typeof accountShape>;

export const accountDetailShape = accountShape
  .extend({
    schedule: z.array(
      z.object({
        id: z.uuid(),
        number: z.int(),
        period: z.string().nullable(),
        dueOn: day,
        amount: z.int(),
        paid: z.int(),
        discount: z.int(),
        open: z.int(),
        standing: z.enum(instalmentStandings),
      }),
    ),
    /** Every answer of a payroll, and every boleto or Pix paid. */
    receipts: z.array(
      z.object({
        id: z.uuid(),
        channel: z.enum(channels),
        period: z.string().nullable(),
        asked: z.int(),
        received: z.int(),
        receivedOn: day,
        lateCharges: z.int(),
        surplus: z.int(),
      }),
    ),
    refunds: z.array(
      z.object({ id: z.uuid(), amount: z.int(), paidOn: day, reason: z.string(), recordedByName: z.string() }),
    ),
    /** Sent to a payroll that has not answered. No quote includes it. */
    inPayroll: z.int(),
    /** Today's, for each purpose but `partial` that has something to pay. */
    quotes: z.array(quoteShape),
    methods: z.array(z.enum(boletoMethods)),
    /** Newest first. An id is for `/loan-charges`. */
    charges: z.array(
      z.object({ id: z.uuid(), method: z.enum(boletoMethods), amount: z.int(), dueOn: day, open: z.boolean() }),
    ),
    can: z.object({ charge: z.boolean(), refund: z.boolean(), writeOff: z.boolean() }),
  })
  .meta({ id: 'LoanAccountDetail' });
export type AccountDetail = z.output<typeof accountDetailShape>;

export const pendingInstalmentShape = z
  .object({
    id: z.uuid(),
    loanId: z.uuid(),
    code: z.string(),
    memberName: z.string(),
    companyName: z.string(),
    number: z.int(),
    period: z.string().nullable(),
    dueOn: day,
    amount: z.int(),
    open: z.int(),
    daysLate: z.int(),
  })
  .meta({ id: 'PendingInstalment' });

export const portfolioShape = z.object({
  runningLoans: z.int(),
  /** What running loans have yet to pay, at face value. */
  open: z.int(),
  arrears: z.int(),
  loansInArrears: z.int(),
  owedBack: z.int(),
  loansOwedBack: z.int(),
});

export const loanCollectionShape = z.object({
  /** Boletos that the next remittance would register or write off. */
  toSend: z.int(),
  /** Boletos and Pix codes that are yet to be paid, or to be found on the bank's statement. */
  open: z.int(),
  /** The latest five. */
  remittances: z.array(z.object({ id: z.uuid(), fileName: z.string(), orders: z.int(), createdAt: z.iso.datetime() })),
});

export const collectionReturnShape = z.object({
  applied: z.int(),
  unchanged: z.int(),
  held: z.array(z.object({ reference: z.string(), message: z.string() })),
});
export type CollectionReturn = z.output<typeof collectionReturnShape>;
