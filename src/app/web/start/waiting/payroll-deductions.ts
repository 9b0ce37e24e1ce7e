import { IconFileDollar } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import type { WaitingItem } from '../waiting-item.ts';

export default [
  {
    id: 'deductionFilesAwaiting',
    lists: { rh: 'consignacoes?state=awaiting', assemat: 'cobranca?state=awaiting' },
    icon: IconFileDollar,
    tone: 'info',
    label: text('Consignações à espera da folha', 'Deductions awaiting payroll', 'Descuentos a la espera de la nómina'),
    next: text('Veja o arquivo do mês', "See the month's file", 'Vea el archivo del mes'),
  },
] satisfies WaitingItem[];
