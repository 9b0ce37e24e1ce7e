export const cardLinks = {
  list: '/financeiro/vincular-cartoes',
  card: (id: string): string => `/financeiro/visualizar-cartao/${id}`,
  loads: '/financeiro/cargas',
  load: (id: string): string => `/financeiro/cargas/${id}`,
  own: '/trabalhador/payments-menu',
};
