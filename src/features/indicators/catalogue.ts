// What both ends know of each indicator. Its words are in `locales/`, and its formula in `server/sources/`.

/** No figure about race, disability, sex or pay by group stands for fewer people than this. */
export const smallestGroup = 5;

export const ranges = [3, 6, 12] as const;
export type Range = (typeof ranges)[number];

/** `money` is centavos, `percent` is out of 100, and `wait` is minutes that read as hours or days. */
export type Unit = 'count' | 'money' | 'percent' | 'minutes' | 'wait';

export const units = {
  headcount: 'count',
  averageHeadcount: 'count',
  hires: 'count',
  leavers: 'count',
  turnover: 'percent',
  earnings: 'money',
  payslips: 'count',
  withoutTotals: 'count',
  overtime: 'minutes',
  bankCredit: 'minutes',
  expected: 'minutes',
  missing: 'minutes',
  excused: 'minutes',
  absenteeism: 'percent',
  confirmationRate: 'percent',
  asked: 'count',
  agreed: 'count',
  disputed: 'count',
  timeToAnswer: 'wait',
  answered: 'count',
  unanswered: 'count',
  womenShare: 'percent',
  blackShare: 'percent',
  disabilityShare: 'percent',
  sexBase: 'count',
  raceBase: 'count',
  disabilityBase: 'count',
  people: 'count',
  sexGap: 'percent',
  raceGap: 'percent',
  customers: 'count',
  signUps: 'count',
  activated: 'count',
  conversion: 'percent',
  receipts: 'money',
  commissions: 'money',
  commissionsOwed: 'money',
  billed: 'money',
  paid: 'money',
  invoices: 'count',
} as const satisfies Record<string, Unit>;
export type Measure = keyof typeof units;

export interface Layout {
  /** They share a unit. */
  charted: readonly [Measure, ...Measure[]];
  /** The terms of the formula, which the table adds. */
  terms: readonly Measure[];
  /** What each row behind it shows. */
  rows: readonly Measure[];
  /** Bars for what adds up over months, lines for levels and rates. */
  chart: 'bars' | 'lines';
  /** Its overall figure is that of the last month, and not of all of them. */
  isLevel?: true;
  /** It keeps to `smallestGroup`, and reading it is audited. */
  isSensitive?: true;
}

export const staffIndicatorIds = [
  'headcount',
  'turnover',
  'payroll-cost',
  'overtime',
  'absenteeism',
  'confirmation-rate',
  'time-to-answer',
  'diversity',
  'pay-gap',
] as const;
export const salesIndicatorIds = ['customers', 'sign-ups', 'billing', 'reseller-receipts', 'commissions'] as const;
export const indicatorIds = [...staffIndicatorIds, ...salesIndicatorIds] as const;
export type IndicatorId = (typeof indicatorIds)[number];

export const layouts: Readonly<Record<IndicatorId, Layout>> = {
  headcount: { charted: ['headcount'], terms: [], rows: [], chart: 'lines', isLevel: true },
  turnover: { charted: ['turnover'], terms: ['hires', 'leavers', 'averageHeadcount'], rows: [], chart: 'lines' },
  'payroll-cost': { charted: ['earnings'], terms: ['payslips', 'withoutTotals'], rows: ['earnings'], chart: 'bars' },
  overtime: { charted: ['overtime', 'bankCredit'], terms: [], rows: ['overtime', 'bankCredit'], chart: 'bars' },
  absenteeism: {
    charted: ['absenteeism'],
    terms: ['missing', 'excused', 'expected'],
    rows: ['missing', 'excused', 'expected'],
    chart: 'lines',
  },
  'confirmation-rate': {
    charted: ['confirmationRate'],
    terms: ['agreed', 'disputed', 'asked'],
    rows: [],
    chart: 'lines',
  },
  'time-to-answer': {
    charted: ['timeToAnswer'],
    terms: ['answered', 'unanswered'],
    rows: ['timeToAnswer'],
    chart: 'lines',
  },
  diversity: {
    charted: ['womenShare', 'blackShare', 'disabilityShare'],
    terms: ['sexBase', 'raceBase', 'disabilityBase'],
    rows: ['people'],
    chart: 'lines',
    isLevel: true,
    isSensitive: true,
  },
  'pay-gap': {
    charted: ['sexGap', 'raceGap'],
    terms: [],
    rows: ['sexGap', 'raceGap'],
    chart: 'lines',
    isLevel: true,
    isSensitive: true,
  },
  customers: { charted: ['customers'], terms: [], rows: [], chart: 'lines', isLevel: true },
  'sign-ups': { charted: ['signUps'], terms: ['activated', 'conversion'], rows: [], chart: 'bars' },
  billing: { charted: ['billed'], terms: ['paid', 'invoices'], rows: ['billed', 'paid'], chart: 'bars' },
  'reseller-receipts': { charted: ['receipts'], terms: [], rows: ['receipts'], chart: 'bars' },
  commissions: {
    charted: ['commissions'],
    terms: ['commissionsOwed'],
    rows: ['commissions', 'commissionsOwed'],
    chart: 'bars',
  },
};

/** What a row behind an indicator is, or which group it counts. */
export const tags = [
  'hire',
  'leaver',
  'unread',
  'read',
  'agreed',
  'disputed',
  'answered',
  'unanswered',
  'activated',
  'notActivated',
  'female',
  'male',
  'sexUnknown',
  'sexHidden',
  'white',
  'blackOrBrown',
  'yellow',
  'indigenous',
  'raceUnknown',
  'raceHidden',
  'withDisability',
  'withoutDisability',
  'disabilityHidden',
] as const;
export type Tag = (typeof tags)[number];
