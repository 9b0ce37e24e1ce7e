import type { ItemOf } from '../../../platform/web/api/types.ts';

export type Order = ItemOf<'/api/v1/card-orders'>;

export const programmeLinks = {
  ranges: '/administrador/controle-faixas',
  range: (id: string): string => `/administrador/visualizar-faixa/${id}`,
  orders: '/administrador/solicitacoes-clientes',
  order: (id: string): string => `/administrador/visualizar-solicitacao/${id}`,
  cards: '/administrador/controle-cartoes',
  card: (id: string): string => `/administrador/visualizar-cartao/${id}`,
};

export const spanOf = ({ firstSerial, lastSerial }: { firstSerial: number; lastSerial: number }): string =>
  firstSerial === lastSerial ? String(firstSerial) : `${firstSerial} – ${lastSerial}`;
