import { parseCpf } from '../../rules/identity.ts';
import { textOf } from '../pdf/page.ts';
import { findCpfs } from './documents.ts';
import { type Label, means } from './labels.ts';
import type { Row } from './rows.ts';
import { foldedText, type Token } from './tokens.ts';
import { findFields } from './values.ts';
import { wordings } from './vocabulary.ts';

export type Party = 'worker' | 'employer' | 'other';

export interface HeaderCpfs {
  /** More than one means that the header does not say which is the worker's. */
  worker: string[];
  employer: string | null;
  /** The worker's CPF is printed, but its check digits are wrong. */
  invalid: boolean;
}

/** Whose box a spot is in: the nearest mention of a party before it on its row, or above it. */
export function partyAt(
  header: readonly Row[],
  at: number,
  left: number,
  skipping?: Label,
): { party: Party; row: number } | null {
  for (let index = at; index >= 0; index--) {
    const row = header[index];
    if (!row) continue;
    const limit = index === at ? left - 1 : left + 2 * row.size;
    const mentions = row.labels.filter(
      (label) =>
        label !== skipping &&
        label.left <= limit &&
        means(label, 'name', 'workerSection', 'employer', 'employerSection'),
    );
    // A bare `Nome` says less than the title of the box that it is in.
    const mention = mentions.findLast((label) => !/^nome(completo)?$/.test(label.key));
    const after = row.tokens.slice(mention?.to ?? 0).filter((token) => token.left <= limit);
    if (at - index <= 1 && isThirdParty(row, after, index === at)) return { party: 'other', row: index };
    if (mention) return { party: means(mention, 'employer', 'employerSection') ? 'employer' : 'worker', row: index };
  }
  return null;
}

/** A job title such as `CONTADOR` names nobody: on a row above, only a label counts. */
function isThirdParty(row: Row, tokens: Token[], sameRow: boolean): boolean {
  const jobs = row.labels.filter((label) => means(label, 'position', 'department', 'dependents'));
  const from =
    jobs.length === 0
      ? 0
      : (row.labels.find((label) => label.from > (jobs.at(-1)?.from ?? 0))?.from ?? row.tokens.length);
  const text = foldedText(tokens.filter((token) => row.tokens.indexOf(token) >= from));
  const mention = wordings.thirdParty.exec(text)?.[0];
  if (!mention) return false;
  const isAlsoAJob = /^(operador|contador|gestor|superior|representante)/.test(mention);
  const isLabel =
    tokens.some((token) => token.key === mention && token.text.endsWith(':')) ||
    row.labels.some((label) => label.points && label.key.startsWith(mention));
  if (isAlsoAJob && !isLabel) return false;
  return sameRow || (findCpfs(textOf(row.tokens)).length === 0 && !/^(mae|pai|usuario|.* por)$/.test(mention));
}

const digitsIn = (tokens: Token[]): string | null =>
  /^\d{3}[. ]?\d{3}[. ]?\d{3} ?[-./]? ?\d{2}(?!\d)|^\d{9,10}$/.exec(textOf(tokens))?.[0] ?? null;

export function readCpfs(header: readonly Row[], nameRow: number | null, isCompany: boolean): HeaderCpfs {
  const found: HeaderCpfs = { worker: [], employer: null, invalid: false };
  const seen = new Set<string>();
  const note = (cpf: string | null, party: Party): void => {
    if (cpf) seen.add(cpf);
    if (party === 'employer') found.employer ??= cpf;
    else if (party === 'worker' && cpf === null) found.invalid = true;
    else if (party === 'worker' && cpf !== null && !found.worker.includes(cpf)) found.worker.push(cpf);
  };
  const ownerOf = (at: number, left: number): Party => {
    const mention = partyAt(header, at, left);
    if (mention?.party === 'other' || mention?.party === 'worker') return mention.party;
    // A company has no CPF.
    if (isCompany) return 'worker';
    const employerIsNearer = mention !== null && (mention.row === at || mention.row >= (nameRow ?? 0));
    return nameRow !== null && at >= nameRow && !employerIsNearer ? 'worker' : 'employer';
  };
  const parse = (digits: string): string | null => parseCpf(/^\d+$/.test(digits) ? digits.padStart(11, '0') : digits);

  for (const { value } of findFields(header, 'employerId', digitsIn)) note(parse(value), 'employer');
  for (const { value, label, row } of findFields(header, 'cpf', digitsIn)) {
    note(parse(value), /^(n\w*)?cpf(mf|no?)?$|^cic$/.test(label.key) ? ownerOf(row, label.left) : 'worker');
  }
  header.forEach((row, at) => {
    for (const token of row.tokens) {
      const [loose] = token.text.length >= 14 ? findCpfs(token.text) : [];
      if (loose?.masked && !seen.has(loose.cpf)) note(loose.cpf, ownerOf(at, token.left));
    }
  });
  found.worker = found.worker.filter((cpf) => cpf !== found.employer);
  return found;
}
