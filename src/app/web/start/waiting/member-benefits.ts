import { IconCoins, IconHeartHandshake } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import type { WaitingItem } from '../waiting-item.ts';

export default [
  {
    id: 'memberServicesToAnswer',
    lists: { assemat: 'services?state=waiting' },
    icon: IconHeartHandshake,
    tone: 'info',
    label: text('Pedidos de serviço', 'Requests for services', 'Pedidos de servicio'),
    next: text('Atenda e responda', 'Meet and answer them', 'Atienda y responda'),
  },
  {
    id: 'cashbackToPay',
    lists: { assemat: 'cashback?aba=payouts&state=waiting' },
    icon: IconCoins,
    tone: 'info',
    label: text('Resgates de cashback', 'Cashback payouts', 'Retiros de cashback'),
    next: text('Faça o Pix e registre', 'Send the Pix and record it', 'Haga el Pix y regístrelo'),
  },
] satisfies WaitingItem[];
