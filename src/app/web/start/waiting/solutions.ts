import { IconBulb } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import type { WaitingItem } from '../waiting-item.ts';

export default [
  {
    id: 'solutionRequestsOpen',
    lists: { admin: 'solucoes?state=open', revendedor: 'solucoes?state=open' },
    icon: IconBulb,
    tone: 'info',
    label: text('Pedidos de soluções', 'Requests for solutions', 'Pedidos de soluciones'),
    next: text('Responda ao cliente', 'Answer the customer', 'Responda al cliente'),
  },
] satisfies WaitingItem[];
