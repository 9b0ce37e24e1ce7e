import { IconFileAlert } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import type { WaitingItem } from '../waiting-item.ts';

export default [
  {
    id: 'kitIssuesStopped',
    lists: { rh: 'mymodel/menu?standing=stopped', gestor: 'mymodel/menu?standing=stopped' },
    icon: IconFileAlert,
    tone: 'warning',
    label: text('Kits com documentos parados', 'Kits with stopped documents', 'Kits con documentos detenidos'),
    next: text('Veja o que falta', 'See what is missing', 'Vea lo que falta'),
  },
] satisfies WaitingItem[];
