import type { Purpose } from './schemas.ts';

export const paymentLinks = {
  batch: ({ id, purpose }: { id: string; purpose: Purpose }): string =>
    `/financeiro/realizar-pagamentos${purpose === 'benefit' ? '-beneficio' : ''}/${id}`,
  failed: '/financeiro/reprocessar',
  own: (id: string): string => `/trabalhador/payments-menu/${id}`,
};
