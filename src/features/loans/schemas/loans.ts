import { z } from 'zod';
import { dayField, idField, moneyField, textField } from '../../../platform/shared/fields.ts';
import { pageQuery } from '../../../platform/shared/paging.ts';
import { iofModes } from '../../../rules/loans/simulate.ts';
import { attachmentIdsField } from '../../attachments/schemas.ts';
import { loanEventKinds, loanLimits, loanReasons, loanStages, loanStates } from './states.ts';

const maybe = z.string().nullable();

export const simulationShape = z
  .object({
    ...{ requested: z.int(), financed: z.int(), received: z.int(), instalment: z.int() },
    ...{ iof: z.int(), interest: z.int(), total: z.int() },
    ...{
      monthlyRate: z.string(),
      yearlyRatePercent: z.string(),
      cetYearPercent: z.string(),
      cetMonthPercent: z.string(),
    },
    /** The day from which interest is counted. */
    payoutOn: z.string(),
    firstDueOn: z.string(),
    rows: z.array(
      z.object({
        ...{ number: z.int(), dueOn: z.string(), amount: z.int() },
        ...{ interest: z.int(), principal: z.int(), balance: z.int(), iof: z.int() },
      }),
    ),
  })
  .meta({ id: 'LoanSimulation' });
export type SimulationView = z.output<typeof simulationShape>;

const marginRecordShape = z.object({
  /** The month that decided, out of `months` payslips. */
  period: z.string(),
  months: z.int(),
  available: z.int(),
  limit: z.int(),
  taken: z.int(),
});

export const marginShape = marginRecordShape.extend({
  ...{ earnings: z.int(), absences: z.int(), inss: z.int(), irrf: z.int(), alimony: z.int() },
  leftOut: z.array(z.object({ description: z.string(), amount: z.int() })),
  share: z.string(),
  /** The parts of `taken`. */
  ...{ running: z.int(), reserved: z.int(), otherLenders: z.int() },
  free: z.int(),
});
export type Margin = z.output<typeof marginShape>;

const conditionsShape = z.object({ lateFine: z.string(), lateMonthlyRate: z.string(), terminationShare: z.string() });
export type Conditions = z.output<typeof conditionsShape>;
const reasonShape = z.object({ code: z.string(), message: z.string() });

export const offerShape = z.object({
  /** Why no loan can be requested now, whatever its amount. */
  obstacle: reasonShape.nullable(),
  waitsToJoin: z.boolean(),
  margin: marginShape.nullable(),
  /** With `margin`, all that a simulation takes. */
  terms: z
    .object({
      ...{ minAmount: z.int(), maxAmount: z.int(), minInstalments: z.int(), maxInstalments: z.int() },
      pricing: z.object({
        ...{ monthlyRate: z.string(), iofMode: z.enum(iofModes), payoutOn: z.string(), firstDueOn: z.string() },
        iofRates: z.object({ daily: z.string(), flat: z.string() }),
      }),
      conditions: conditionsShape,
    })
    .nullable(),
});
export type OfferView = z.output<typeof offerShape>;

const amountField = moneyField.min(1).max(1e10);
const countField = z.int().min(1).max(999);
export const simulationQuery = z.object({
  amount: z.coerce.number().pipe(amountField),
  instalments: z.coerce.number().pipe(countField),
});
export const simulationAnswerShape = z.object({
  /** Null outside the rules' ranges. */
  simulation: simulationShape.nullable(),
  misfit: reasonShape.nullable(),
  wouldFit: z.array(z.object({ amount: z.int(), instalments: z.int() })),
});

export const purposeInput = z.object({ reason: z.enum(loanReasons), purpose: textField(500, loanLimits.leastPurpose) });
export const loanInput = purposeInput.extend({
  amount: amountField,
  instalments: countField,
  /** From the simulation that the worker saw. A request that would now differ from it is refused. */
  seen: z.object({ received: moneyField, total: moneyField, firstDueOn: dayField, cetYearPercent: textField(20) }),
});
export type LoanInput = z.output<typeof loanInput>;

export const noteInput = z.object({ note: textField(1000, 5) });
export const papersInput = z.object({
  attachmentIds: attachmentIdsField,
  note: textField(1000).nullable().default(null),
});
export type PapersInput = z.output<typeof papersInput>;

export const loansQuery = pageQuery.extend({
  /** `undecided` is any of the four before a decision; `to-decide`, the two that wait for the association. */
  state: z.enum([...loanStates, 'undecided', 'to-decide']).optional(),
  stage: z.enum(loanStages).optional(),
  partnerId: idField.optional(),
  membershipId: idField.optional(),
  /** Words of a name, or a loan's code. */
  search: textField(100, 0).optional(),
});

export const loanSummaryShape = z
  .object({
    id: z.uuid(),
    code: z.string(),
    membershipId: z.uuid(),
    memberName: z.string(),
    companyName: z.string(),
    state: z.enum(loanStates),
    stage: z.enum(loanStages).nullable(),
    ...{ requested: z.int(), received: z.int(), instalment: z.int(), instalments: z.int() },
    instalmentsPaid: z.int(),
    /** At face value, without late charges. */
    open: z.int(),
    createdAt: z.iso.datetime(),
    ...{ paidOutOn: maybe, withdrawnOn: maybe, closedOn: maybe },
  })
  .meta({ id: 'LoanSummary' });
export type LoanSummary = z.output<typeof loanSummaryShape>;

const detailsShape = loanSummaryShape.extend({
  simulation: simulationShape,
  conditions: conditionsShape,
  /** Null, as are the notes, for staff without `loans.reasons`; and `papers` is then empty. */
  purpose: purposeInput.nullable(),
  papers: z.array(z.object({ id: z.uuid(), name: z.string() })),
  /** Empty until the payout. */
  schedule: z.array(
    z.object({
      ...{ id: z.uuid(), number: z.int(), period: maybe, dueOn: z.string(), settledOn: maybe },
      ...{ amount: z.int(), paid: z.int(), discount: z.int(), open: z.int() },
    }),
  ),
  history: z.array(z.object({ kind: z.enum(loanEventKinds), at: z.iso.datetime(), actorName: maybe, note: maybe })),
});
export type LoanDetails = z.output<typeof detailsShape>;

export const ownLoanShape = detailsShape
  .extend({
    /** Its contract, under `/me/signings`. */
    signatureRequestId: z.uuid().nullable(),
    /** Set once the money has arrived. */
    withdrawUntil: maybe,
    can: z.object({ sendPapers: z.boolean(), sign: z.boolean(), withdraw: z.boolean() }),
  })
  .meta({ id: 'OwnLoan' });
export type OwnLoan = z.output<typeof ownLoanShape>;

export const loanShape = detailsShape
  .extend({
    admissionDate: maybe,
    margin: marginRecordShape,
    /** What would refuse an approval now. */
    obstacle: reasonShape.nullable(),
    otherLoans: z.array(loanSummaryShape),
    own: z.boolean(),
    can: z.object({ takeUp: z.boolean(), askPapers: z.boolean(), approve: z.boolean(), deny: z.boolean() }),
  })
  .meta({ id: 'Loan' });
export type LoanView = z.output<typeof loanShape>;

const tally = z.object({ count: z.int(), amount: z.int() });
export const loanFiguresShape = z.object({
  toDecide: tally,
  awaitingPapers: tally,
  awaitingSignature: tally,
  awaitingPayout: tally,
});
