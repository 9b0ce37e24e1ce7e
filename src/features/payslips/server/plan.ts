import type { PayslipRecord } from '../../../formats/records.ts';
import { sha256 } from '../../../platform/server/keys.ts';
import { findTotalMismatch, type SheetType } from '../../../rules/payslip.ts';
import type { Addressee, Draft } from '../../deliveries/server/index.ts';
import { canonicalJson } from '../../evidence/server/index.ts';
import type { PayslipBody } from '../schemas.ts';

/** What HR has said about a payslip under review. */
export interface Decision {
  contractId?: string | undefined;
  period?: string | undefined;
  sheetType?: SheetType | undefined;
  second?: 'correction' | 'additional' | undefined;
  replacesId?: string | undefined;
  acceptTotals?: boolean | undefined;
}

/** What publishing a payslip would do. */
export interface Plan {
  to: Addressee | null;
  matchedBy: 'cpf' | 'registration' | 'hr' | null;
  candidates: Addressee[];
  companyId: string | null;
  period: string | null;
  sheetType: SheetType;
  fingerprint: string;
  existing: { id: string; sequence: number; version: number; net: number | null }[];
  place: Draft<PayslipBody>['place'];
}

/** Two payslips that state the same figures are the same, whichever file, row or page they came in. */
export function fingerprintOf({
  items,
  earnings,
  deductions,
  net,
  bases,
  paymentDate,
  textDigest,
}: PayslipRecord): string {
  return sha256(canonicalJson({ items, earnings, deductions, net, bases, paymentDate, textDigest }));
}

export function bodyOf(record: PayslipRecord): PayslipBody {
  const { earnings, deductions, net, paymentDate, position, department, cbo, admissionDate, bases } = record;
  // Items that do not add up may have been misread; where the worker can have the page itself, that is all they get.
  const items = record.ownsPages && findTotalMismatch(record) ? [] : record.items;
  return { earnings, deductions, net, paymentDate, position, department, cbo, admissionDate, items, bases };
}

/** Null until the worker and the month are known. */
export function draftOf(
  record: PayslipRecord,
  { to, period, sheetType, fingerprint, place }: Plan,
): Draft<PayslipBody> | null {
  if (!to || !period) return null;
  return {
    to,
    period,
    variant: sheetType,
    body: bodyOf(record),
    fingerprint,
    pages: record.ownsPages ? record.pages : null,
    place,
  };
}
