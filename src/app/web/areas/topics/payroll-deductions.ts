import { IconFileDollar } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { Topic } from '../route-table.ts';

const permission = 'deductions.view';
const list = { permission, screen: () => import('../../../../features/payroll-deductions/web/files-screen.tsx') };
const detail = { permission, screen: () => import('../../../../features/payroll-deductions/web/file-screen.tsx') };

export const payrollDeductions: Topic = {
  rh: [
    {
      path: 'consignacoes',
      ...list,
      menu: {
        section: sections.association,
        icon: IconFileDollar,
        label: text('Consignações', 'Deductions', 'Descuentos'),
        onceUsed: 'association-partner',
      },
    },
    { path: 'consignacoes/$id', ...detail },
  ],
  assemat: [
    {
      path: 'cobranca',
      ...list,
      menu: {
        section: sections.loans,
        icon: IconFileDollar,
        label: text('Cobrança das empresas', 'Charges to employers', 'Cobro a las empresas'),
      },
    },
    { path: 'cobranca/$id', ...detail },
  ],
};
