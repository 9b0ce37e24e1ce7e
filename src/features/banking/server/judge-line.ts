import { effectsOf } from '../../../formats/cnab/codes.ts';
import type { BankReturnRecord } from '../../../formats/records.ts';
import { formatBank } from '../../../rules/banking/bank-account.ts';
import type { TextValues } from '../../../rules/language.ts';
import { formatMoney } from '../../../rules/money.ts';
import type { Verdict } from '../../imports/server/index.ts';
import type { lineReasons } from '../locales/server.ts';
import type { KnownAccount } from './known-accounts.ts';
import type { ReturnHandler, Sent } from './return-handler.ts';

export interface Match {
  handler: ReturnHandler;
  item: Sent;
}

const stateOfEffect = { change: 'ready', none: 'unchanged', hold: 'held' } as const;

/** The amount on the line that is not ours, if there is one. What a boleto's payer paid is for its handler to judge. */
function strayAmount({ service, amount, paidAmount }: BankReturnRecord, sent: number): number | null {
  if (amount !== sent) return amount;
  return service === 'payment' && paidAmount !== sent ? paidAmount : null;
}

export function judgeLine(line: BankReturnRecord, accounts: KnownAccount[], match: Match | undefined): Verdict<object> {
  const { bank, agency, account, reference } = line;
  const verdict = (state: Verdict<object>['state'], code: keyof typeof lineReasons, values: TextValues = {}) => ({
    ...{ state, reason: { code, values } },
    ...{ key: reference, plan: {} },
  });

  const atBank = accounts.filter((known) => known.bank === bank);
  if (atBank.length === 0) return verdict('held', 'UNKNOWN_BANK', { bank: formatBank(bank) });
  const ours = atBank.filter((known) => known.agency === agency && known.account === account);
  if (ours.length === 0) return verdict('held', 'UNKNOWN_ACCOUNT', { agency, account });
  // Another company's reference looks like one that does not exist.
  if (!match || !ours.some(({ id }) => id === match.item.payingAccountId)) return verdict('held', 'UNKNOWN_REFERENCE');

  if (line.state === 'unknown') {
    const effects = effectsOf(bank, line.codes, line.service);
    const isRemark = effects.length > 0 && effects.every((effect) => effect === 'remark');
    return isRemark ? verdict('unchanged', 'REMARK') : verdict('held', 'UNDECIDED');
  }
  const said = strayAmount(line, match.item.amount);
  if (said !== null)
    return verdict('held', 'DIFFERENT_AMOUNT', { said: formatMoney(said), sent: formatMoney(match.item.amount) });
  const { effect, message } = match.handler.judge(match.item, line);
  return verdict(stateOfEffect[effect], 'JUDGED', { message });
}
