import type { ItemOf } from '../../../platform/web/api/types.ts';

export type Order = ItemOf<'/api/v1/card-orders'>;
export type Instruction = ItemOf<'/api/v1/card-programme/instructions'>;

export const programmeLinks = {
  ranges: '/administrador/controle-faixas',
  range: (id: string): string => `/administrador/visualizar-faixa/${id}`,
  orders: '/administrador/solicitacoes-clientes',
  order: (id: string): string => `/administrador/visualizar-solicitacao/${id}`,
  issuer: '/administrador/emissor',
  cards: '/administrador/controle-cartoes',
  card: (id: string): string => `/administrador/visualizar-cartao/${id}`,
};

export const spanOf = ({ firstSerial, lastSerial }: { firstSerial: number; lastSerial: number }): string =>
  firstSerial === lastSerial ? String(firstSerial) : `${firstSerial} – ${lastSerial}`;
