import { itau } from '../../rules/banking/bank-account.ts';
import { fill, inEach, type Text, text } from '../../rules/language.ts';
import { advice, type CodeTable, type Effect } from './advice.ts';
import { febrabanOccurrences, itauOccurrences, itauRejections } from './collection-codes.ts';
import { febrabanPaymentCodes } from './febraban-payment-codes.ts';
import { itauPaymentCodes } from './itau-payment-codes.ts';
import type { BankService, BankState } from './states.ts';

type Entry = CodeTable[string];

/** A boleto's first code is what happened to it, and the others say why. */
function entriesOf(bank: string, codes: readonly string[], service: BankService): (Entry | undefined)[] {
  if (service === 'payment')
    return codes.map((code) => (bank === itau ? itauPaymentCodes : febrabanPaymentCodes)[code]);
  const [events, reasons]: CodeTable[] = bank === itau ? [itauOccurrences, itauRejections] : [febrabanOccurrences];
  return codes.map((code, at) => (at === 0 ? events : reasons)?.[code]);
}

export function effectsOf(bank: string, codes: readonly string[], service: BankService): (Effect | undefined)[] {
  return entriesOf(bank, codes, service).map((entry) => entry?.[0]);
}

const decisive = ['returned', 'paid', 'denied', 'scheduled', 'registered'] as const;

export function stateOfCodes(bank: string, codes: readonly string[], service: BankService = 'payment'): BankState {
  const effects = effectsOf(bank, codes, service);
  const said = decisive.find((state) => effects.includes(state));
  if (said) return said;
  // A denied payment may be sent again, so a fault is not trusted beside a code that could mean "paid".
  return effects.includes('fault') && !effects.includes(undefined) ? 'denied' : 'unknown';
}

/** A denied boleto was either refused or, as here, written off. */
export const isWriteOff = (codes: readonly string[]): boolean => codes[0] === '09';

const unknownCode = text(
  'O portal não conhece o código {code}. Pergunte ao banco o que ele significa.',
  'The portal does not know code {code}. Ask the bank what it means.',
  'El portal no conoce el código {code}. Pregunte al banco qué significa.',
);

/** One sentence for each code: what it means, and what to do where something is left to do. */
export function explainCodes(bank: string, codes: readonly string[], service: BankService = 'payment'): Text[] {
  const entries = entriesOf(bank, codes, service);
  const wentAhead = ['paid', 'scheduled'].includes(stateOfCodes(bank, codes, service));
  const hasReason = entries.some((entry) => entry?.[0] === 'fault');
  return entries.map((entry, at) => {
    if (!entry) return fill(unknownCode, { code: codes[at] ?? '' });
    const [effect, meaning, usual] = entry;
    // Nobody may be told to send again what is on its way, nor be told the same thing twice.
    const toDo = wentAhead && (effect === 'fault' || effect === 'denied') ? advice.register : usual;
    const isSaidLater =
      entries.slice(at + 1).some((later) => later?.[2] === usual) || (effect === 'denied' && hasReason);
    return toDo && !isSaidLater ? inEach((language) => `${meaning[language]} ${toDo[language]}`) : meaning;
  });
}
