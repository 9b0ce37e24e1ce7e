import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Extracto',
  month: 'Mes',
  description: 'Descripción',
  when: 'Fecha',
  amount: 'Importe',
  balance: 'Saldo',
  empty: 'Sin movimientos',
  emptyNext: 'Lo que entre y salga aparece aquí, con el saldo tras cada movimiento.',
} satisfies Translation<typeof portuguese>;
