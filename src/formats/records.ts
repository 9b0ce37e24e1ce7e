import type { BenefitItem, BenefitType } from '../rules/benefit.ts';
import type { Centavos } from '../rules/money.ts';
import type { PayslipBases, PayslipItem, SheetType } from '../rules/payslip.ts';
import type { StatedPeriod } from '../rules/vacation-opening.ts';
import type {
  AccountType,
  HiringRegime,
  LeaveType,
  MaritalStatus,
  PaymentMethod,
  PixKeyType,
  Race,
  Sex,
} from '../rules/worker.ts';
import type { BankService, BankState } from './cnab/states.ts';
import type { ContractMoves } from './esocial/moves.ts';
import type { IncomeReportRecord } from './income-report-record.ts';

// What a file says, and nothing more: money in centavos, ISO dates, unmasked numbers, null where it is silent.

/** Where a record stands in a spreadsheet. Rows count from 1, as the spreadsheet program shows them. */
export interface TableOrigin {
  sheet: string | null;
  rows: number[];
}

/** One contract of one person. */
export interface WorkerRecord {
  kind: 'workers';
  /** For eSocial, the XML file and the line of the hiring. */
  origin: TableOrigin;

  cpf: string;
  name: string;
  birthDate: string | null;
  birthplace: string | null;
  pis: string | null;
  ctps: string | null;
  rg: string | null;
  maritalStatus: MaritalStatus | null;
  sex: Sex | null;
  fatherName: string | null;
  motherName: string | null;
  zip: string | null;
  street: string | null;
  streetNumber: string | null;
  complement: string | null;
  neighborhood: string | null;
  city: string | null;
  state: string | null;
  email: string | null;
  cellPhone: string | null;
  homePhone: string | null;
  apprentice: boolean | null;
  disability: boolean | null;
  race: Race | null;
  integrationId: string | null;
  dependents: number | null;

  registration: string | null;
  /** The employer's CNPJ, or its CPF where the employer is a person. */
  companyCnpj: string | null;
  companyName: string | null;
  branch: string | null;
  taker: string | null;
  allocation: string | null;
  /** The manager as the file names them: a name, a CPF, a registration or an e-mail. */
  manager: string | null;
  position: string | null;
  cbo: string | null;
  workload: string | null;
  admissionDate: string | null;
  terminationDate: string | null;
  salary: Centavos | null;
  legalRegime: string | null;
  level: string | null;
  hiringRegime: HiringRegime | null;
  leaveType: LeaveType | null;
  /** From a source that has dates. The fields above then hold the latest terms. */
  moves?: ContractMoves;
  bankName: string | null;
  /** The bank's three-digit number. */
  bankNumber: string | null;
  agency: string | null;
  account: string | null;
  accountType: AccountType | null;
  /** The day of the month on which the worker is paid. */
  paymentDay: number | null;
  paymentMethod: PaymentMethod | null;
  pixKey: string | null;
  pixKeyType: PixKeyType | null;
}

/** What every document for a worker says: whose it is, for when, and where it stands in the file. */
export interface DocumentRecord {
  /** Null for a PDF and for eSocial. */
  origin: TableOrigin | null;

  /** The worker's own CPF; never one that an item or a footer mentions. */
  cpf: string | null;
  registration: string | null;
  name: string | null;
  companyCnpj: string | null;
  companyName: string | null;
  admissionDate: string | null;
  /** A month, or a year for a yearly document. */
  period: string | null;

  /** Pages of the PDF, from 1. Null for a spreadsheet. */
  pages: number[] | null;
  /** True only when those pages hold nobody else's document, seen or unseen, so that the worker may be given them. */
  ownsPages: boolean;
}

export interface PayslipRecord extends DocumentRecord {
  kind: 'payslips';
  position: string | null;
  department: string | null;
  cbo: string | null;

  sheetType: SheetType | null;
  paymentDate: string | null;
  /** Totals as stated; where the file states none, as the items add up; with neither, null. */
  earnings: Centavos | null;
  deductions: Centavos | null;
  net: Centavos | null;
  /** Empty when the items could not be read. */
  items: PayslipItem[];
  bases: PayslipBases;
  /** SHA-256 of the text of a PDF payslip without items, which has no figures to tell it from another. */
  textDigest: string | null;
}

/** One benefit of one worker in one month. */
export interface BenefitRecord extends DocumentRecord {
  kind: 'benefits';
  benefitType: BenefitType | null;
  provider: string | null;
  creditDate: string | null;
  /** As stated; where the file states none, as the items add up; with neither, null. */
  amount: Centavos | null;
  /** What the worker pays of it. */
  workerShare: Centavos | null;
  /** Empty when no amount could be read. */
  items: BenefitItem[];
  /** As for a payslip. */
  textDigest: string | null;
}

/** What is left of one contract's vacations. */
export interface VacationBalanceRecord
  extends Pick<DocumentRecord, 'cpf' | 'registration' | 'name' | 'companyCnpj' | 'companyName'> {
  kind: 'vacation-balances';
  origin: TableOrigin;
  balanceDate: string | null;
  /** Oldest first. */
  periods: StatedPeriod[];
}

/** Hardware, agreed collectively, or software. */
export type ClockKind = 'rep-c' | 'rep-a' | 'rep-p';

/** One line of a clock's file, or one time in a spreadsheet. A repeated punch is a record too. */
export interface PunchRecord {
  kind: 'punches';
  /** For a clock's file, `rows` holds the line. */
  origin: TableOrigin;
  /** At least one of these three is given. A clock's number may have wrong check digits; a test badge's twelve digits are a `pis`. */
  cpf: string | null;
  pis: string | null;
  registration: string | null;
  /** For a clock's file, the name under which the clock registered that number. */
  name: string | null;
  companyCnpj: string | null;
  companyName: string | null;
  /** What the clock showed: `2026-12-01T08:00`. */
  at: string;
  /** `-03:00`. Null where the file has no zone, and the workplace's applies. */
  offset: string | null;
  /** The clock's own record number, which may restart and repeat. */
  nsr: number | null;
  clock: { number: string; kind: ClockKind } | null;
  offline: boolean;
}

/** A timesheet that another system printed. Its period is the month in which it ends. */
export interface MirrorRecord extends DocumentRecord {
  kind: 'mirrors';
  pis: string | null;
  firstDay: string | null;
  lastDay: string | null;
  /** SHA-256 of its text, which tells a corrected mirror from the same one sent again. */
  textDigest: string;
}

/** What one contract had in its bank of hours before the portal began to count. */
export interface BankBalanceRecord
  extends Pick<DocumentRecord, 'cpf' | 'registration' | 'name' | 'companyCnpj' | 'companyName'> {
  kind: 'bank-balances';
  origin: TableOrigin;
  /** The day on which the balance stood. */
  day: string;
  /** Negative when the worker owes them. */
  minutes: number;
  expiresOn: string | null;
}

/** What a bank says of one payment or one boleto. */
export interface BankReturnRecord {
  kind: 'bank-return';
  /** `rows` holds the line. */
  origin: TableOrigin;
  service: BankService;
  /** The company's own account, without check digits. */
  bank: string;
  agency: string;
  account: string;
  /** As the remittance gave it. For a boleto that was given none, its nosso número. */
  reference: string;
  /** The payee, or a boleto's payer, as the bank spells it. */
  name: string | null;
  /** What was ordered, or a boleto's face value. */
  amount: Centavos;
  state: BankState;
  /** For a boleto, the occurrence and then any reasons. */
  codes: string[];
  /** Banks fill it in whatever the state: it proves nothing. */
  effectiveDate: string | null;
  /** Only when `paid`. */
  paidAmount: Centavos | null;
  /** Nosso número. */
  bankNumber: string | null;
  authentication: string | null;
  /** These three are a boleto's. */
  fee: Centavos | null;
  netAmount: Centavos | null;
  creditDate: string | null;
}

export type FileRecord =
  | WorkerRecord
  | PayslipRecord
  | BenefitRecord
  | IncomeReportRecord
  | VacationBalanceRecord
  | PunchRecord
  | MirrorRecord
  | BankBalanceRecord
  | BankReturnRecord;
export type RecordKind = FileRecord['kind'];

/** The kinds that a spreadsheet can hold, which have columns, mappings and a template. */
export const sheetKinds = [
  'workers',
  'payslips',
  'benefits',
  'income-reports',
  'vacation-balances',
  'punches',
  'bank-balances',
] as const satisfies readonly RecordKind[];
export type SheetKind = (typeof sheetKinds)[number];

export const recordKinds = [...sheetKinds, 'mirrors', 'bank-return'] as const satisfies readonly RecordKind[];
