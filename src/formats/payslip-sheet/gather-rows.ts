import { registrationKey } from '../../rules/identity.ts';
import { fold, namesAgree } from '../../rules/names.ts';
import type { Row } from '../table/find-tables.ts';
import type { TableReader } from '../table/table-reader.ts';
import type { Draft } from './draft.ts';
import type { Heading } from './heading.ts';

type Agreement = 'same' | 'different' | 'unstated';

function compare(one: string | null, other: string | null, keyOf: (value: string) => string = String): Agreement {
  if (one === null || other === null) return 'unstated';
  return one === other || keyOf(one) === keyOf(other) ? 'same' : 'different';
}

/** A wrong or blank cell is null and contradicts nothing, so a bad row joins its payslip and takes all of it down. */
function isSamePayslip(one: Heading, other: Heading): boolean {
  const company = compare(one.companyCnpj, other.companyCnpj);
  const registration = compare(one.registration, other.registration, registrationKey);
  const context = [company, registration, compare(one.period, other.period), compare(one.sheetKey, other.sheetKey)];
  if (context.includes('different')) return false;
  if (company === 'unstated' && compare(one.companyName, other.companyName, fold) === 'different') return false;

  const [cpf, name] = [compare(one.cpf, other.cpf), compare(one.name, other.name, fold)];
  if (cpf === 'same') return true;
  if (cpf === 'different') return registration === 'same' && name === 'same';
  if (registration === 'unstated' && name === 'unstated') return isSlipOf(one.writtenCpf, other.writtenCpf);
  return registration === 'same' ? name !== 'different' || company === 'same' : name === 'same';
}

/** Whether one number can be a mistyping of the other: nearly all of its digits stand at the same start and end. */
function isSlipOf(one: string, other: string): boolean {
  const shared = (digits: string[], others: string[]): number => {
    const at = digits.findIndex((digit, position) => digit !== others[position]);
    return at < 0 ? digits.length : at;
  };
  const [digits, others] = [[...one], [...other]];
  return one === other || shared(digits, others) + shared(digits.toReversed(), others.toReversed()) >= 9;
}

const keysOf = ({ cpf, registration, name }: Heading): string[] =>
  [cpf && `c${cpf}`, registration && `r${registrationKey(registration)}`, name && `n${fold(name)}`].flatMap(
    (key) => key ?? [],
  );

/** Gathers the rows of each payslip, which need not be next to one another. */
export class Drafts {
  readonly all: Draft[] = [];
  current: Draft | null = null;
  private readonly byKey = new Map<string, Draft[]>();
  private readonly reader: TableReader;

  constructor(reader: TableReader) {
    this.reader = reader;
  }

  add(row: Row, heading: Heading): Draft {
    const found = this.current && isSamePayslip(this.current.heading, heading) ? this.current : this.find(heading);
    this.current = found ?? { heading, rows: [row], items: [], figures: {} };
    if (found) this.join(found, row, heading);
    else this.index(this.current);
    if (!found) this.all.push(this.current);
    return this.current;
  }

  private find(heading: Heading): Draft | undefined {
    for (const key of keysOf(heading)) {
      // Namesakes are many in a large file, and a row with a CPF can only join those among them that have none.
      const candidates = this.byKey.get(heading.cpf && key.startsWith('n') ? `${key} without CPF` : key);
      const found = candidates?.findLast((draft) => isSamePayslip(draft.heading, heading));
      if (found) return found;
    }
    return undefined;
  }

  private index(draft: Draft): void {
    const keys = keysOf(draft.heading);
    for (const key of draft.heading.cpf ? keys : [...keys, `${keys.at(-1)} without CPF`]) {
      const drafts = this.byKey.get(key);
      if (drafts) drafts.push(draft);
      else this.byKey.set(key, [draft]);
    }
  }

  private join(draft: Draft, row: Row, heading: Heading): void {
    const known = draft.heading;
    const conflict = (field: string): void =>
      this.reader.report('error', 'CONFLICTING_ROWS', row, this.reader.column(field), { row: draft.rows[0].number });
    if (compare(known.cpf, heading.cpf) === 'different') conflict('cpf');
    else if (known.name && heading.name && known.name !== heading.name && !namesAgree(heading.name, known.name))
      conflict('name');
    // Rows of no stated type followed by "Férias" may be two payslips.
    else if (known.sheetKey === null && heading.sheetKey !== null) conflict('sheetType');

    draft.rows.push(row);
    const gainsIdentity = (!known.cpf && heading.cpf) || (!known.registration && heading.registration);
    for (const field of ['cpf', 'registration', 'name', 'companyCnpj', 'companyName', 'period', 'sheetKey'] as const) {
      known[field] ??= heading[field];
    }
    if (gainsIdentity) this.index(draft);
  }
}
