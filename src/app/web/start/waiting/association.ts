import { IconHeartHandshake, IconUserPlus } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import type { WaitingItem } from '../waiting-item.ts';

export default [
  {
    id: 'membershipsToDecide',
    lists: { assemat: 'socios?state=waiting' },
    icon: IconUserPlus,
    tone: 'warning',
    label: text('Pedidos de adesão', 'Membership applications', 'Solicitudes de adhesión'),
    next: text('Aprove ou negue', 'Approve or deny', 'Apruebe o deniegue'),
    evenAtZero: true,
  },
  {
    id: 'partnershipsToAnswer',
    lists: { rh: 'associacao' },
    icon: IconHeartHandshake,
    tone: 'info',
    label: text('Convites da associação', 'Invitations from the association', 'Invitaciones de la asociación'),
    next: text('Aceite ou recuse', 'Accept or decline', 'Acepte o rechace'),
  },
] satisfies WaitingItem[];
