import { IconReceiptTax } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import type { WaitingItem } from '../waiting-item.ts';

export default [
  {
    id: 'debtsOwed',
    lists: { financeiro: 'cobranca' },
    icon: IconReceiptTax,
    tone: 'warning',
    label: text('Valores a pagar', 'Amounts owed', 'Importes por pagar'),
    next: text('Pague com saldo ou boleto', 'Pay from a balance or by boleto', 'Pague con saldo o boleto'),
    permission: 'debts.pay',
  },
] satisfies WaitingItem[];
