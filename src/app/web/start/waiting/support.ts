import { IconLifebuoy } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import type { WaitingItem } from '../waiting-item.ts';

export default [
  {
    id: 'supportRequestsOpen',
    lists: { admin: 'suporte?state=open', suporte: 'chamados?state=open' },
    icon: IconLifebuoy,
    tone: 'warning',
    label: text('Chamados sem resposta', 'Unanswered support requests', 'Solicitudes de soporte sin respuesta'),
    next: text('Leia e responda', 'Read and answer', 'Lea y responda'),
  },
] satisfies WaitingItem[];
