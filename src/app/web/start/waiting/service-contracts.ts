import { IconChartLine } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import type { WaitingItem } from '../waiting-item.ts';

export default [
  {
    id: 'adjustmentsDue',
    lists: { admin: 'contrato?adjustmentDue=true' },
    icon: IconChartLine,
    tone: 'warning',
    label: text('Contratos para reajustar', 'Contracts to adjust', 'Contratos por reajustar'),
    next: text('Confira a prévia e aplique', 'Check the preview and apply', 'Revise la vista previa y aplique'),
  },
] satisfies WaitingItem[];
