import { fold } from '../../rules/names.ts';
import { findCpfs } from './documents.ts';
import { isSameWorker, type Payslip } from './join.ts';
import type { PageParts } from './page-parts.ts';
import type { Part } from './part.ts';
import { remembered } from './remembered.ts';
import { parseAmount } from './tokens.ts';
import { wordings } from './vocabulary.ts';

const folded = remembered(fold);

const partsOf = (payslip: Payslip): Part[] => [...payslip.parts, ...payslip.copies];

export const pagesOf = (payslip: Payslip): number[] =>
  [...new Set(partsOf(payslip).map((part) => part.page))].sort((one, other) => one - other);

/** Everybody that the file names as a worker, to be looked for on each other's pages. */
interface Roster {
  cpfs: Set<string>;
  /** Folded names, by their first two words. */
  names: Map<string, Set<string>>;
}

/** Tells whether a payslip's pages hold nobody else's. Any doubt answers no: the payslip is then drawn from its items. */
export function ownershipOf(pages: readonly PageParts[], payslips: readonly Payslip[]): (payslip: Payslip) => boolean {
  const owners = new Map(payslips.flatMap((payslip) => partsOf(payslip).map((part) => [part, payslip] as const)));
  const roster: Roster = { cpfs: new Set(), names: new Map() };
  for (const { name, cpf } of payslips.map((payslip) => payslip.parts[0].header.fields)) {
    if (cpf) roster.cpfs.add(cpf);
    const whole = folded(name ?? '');
    const start = whole.split(' ', 2).join(' ');
    roster.names.set(start, (roster.names.get(start) ?? new Set<string>()).add(whole));
  }

  return (payslip) =>
    pagesOf(payslip).every((number) => {
      const page = pages[number - 1];
      if (!page || page.unaccounted) return false;
      const isOwn = (part: Part): boolean => {
        const owner = owners.get(part);
        return (
          owner !== undefined && !part.stray && (owner === payslip || isSameWorker(owner.parts[0], payslip.parts[0]))
        );
      };
      const side = page.sideText.filter((line) => !wordings.thirdParty.test(fold(line)));
      const rows = new Set([...page.parts.flatMap((part) => part.ownRows), ...side]);
      return (
        page.parts.every(isOwn) &&
        !hasOtherAmounts(page) &&
        ![...rows].some((row) => namesAnother(row, payslip, roster))
      );
    });
}

function namesAnother(row: string, payslip: Payslip, roster: Roster): boolean {
  const own = payslip.parts[0].header.fields;
  const isForeign = ({ cpf, masked }: { cpf: string; masked: boolean }): boolean =>
    cpf !== own.cpf && cpf !== own.companyCnpj && (roster.cpfs.has(cpf) || (masked && own.cpf !== null));
  if (findCpfs(row).some(isForeign)) return true;

  let text = ` ${folded(row)} `;
  for (const known of [own.name, own.companyName]) if (known) text = text.replaceAll(` ${folded(known)} `, ' | ');
  const words = text.trim().split(' ');
  return words.some((word, at) => {
    for (const name of roster.names.get(`${word} ${words[at + 1]}`) ?? []) if (text.includes(` ${name} `)) return true;
    return false;
  });
}

/** A sideways stub may repeat the net; any other amount there is a payslip that was not read. */
function hasOtherAmounts(page: PageParts): boolean {
  const amounts = page.sideText.flatMap((line) => line.split(' ').flatMap((word) => parseAmount(word) ?? []));
  return amounts.some((amount) => !page.parts.some((part) => Object.values(part.totals).includes(amount)));
}
