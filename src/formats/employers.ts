import { collectEvents } from './esocial/collect-events.ts';
import { headOfficeOf } from './esocial/companies.ts';
import { esocialLimits } from './esocial/limits.ts';
import { EsocialFault } from './esocial/problems.ts';
import type { Problem } from './problem.ts';
import { readFile } from './read-file.ts';
import type { DocumentRecord, RecordKind } from './records.ts';

export type NamedEmployer = Pick<DocumentRecord, 'companyCnpj' | 'companyName'>;

export interface EmployersOfFile {
  named: NamedEmployer[];
  /** False when some of the file was not read, or names no employer, and so may be anyone's. */
  complete: boolean;
}

const noEmployer: NamedEmployer = { companyCnpj: null, companyName: null };
const passedOver = ['PAGE_SKIPPED', 'PAGE_HAS_MORE', 'SKIPPED_SHEET', 'SKIPPED_FILE'];
const leavesSomeUnread = ({ severity, code }: Problem): boolean => severity === 'error' || passedOver.includes(code);

/** Every event counts, since one that gives no record may still tell of someone's pay. */
function employersOfEvents(bytes: Uint8Array): EmployersOfFile {
  try {
    const { events, problems } = collectEvents(bytes, esocialLimits);
    const roots = new Set(events.flatMap(({ subject }) => subject?.employer ?? []));
    return {
      named: [...roots].map((root) => ({
        companyCnpj: root.length === 11 ? root : headOfficeOf(root),
        companyName: null,
      })),
      complete: !problems.some(leavesSomeUnread) && events.every(({ subject }) => subject),
    };
  } catch (error) {
    if (error instanceof EsocialFault) return { named: [], complete: false };
    throw error;
  }
}

export async function employersIn(bytes: Uint8Array, kind?: RecordKind): Promise<EmployersOfFile> {
  const { records, problems } = await readFile(bytes, { kind, leavesEsocial: true });
  if (problems[0]?.code === 'ESOCIAL_FILE') return employersOfEvents(bytes);
  const named = new Map<string | null, NamedEmployer>();
  for (const record of records) {
    const { companyCnpj, companyName } = record.kind === 'bank-return' ? noEmployer : record;
    named.set(companyCnpj ?? companyName, { companyCnpj, companyName });
  }
  const someUnnamed = named.delete(null);
  return { named: [...named.values()], complete: !someUnnamed && !problems.some(leavesSomeUnread) };
}
