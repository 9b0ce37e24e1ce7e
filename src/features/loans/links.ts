export const loanLinks = {
  simulator: '/trabalhador/assemat/simulacao',
  membership: '/trabalhador/assemat/documento',
  ownList: '/trabalhador/assemat/emprestimos',
  own: ({ id }: { id: string }): string => `/trabalhador/assemat/emprestimos/${id}`,
  requests: '/assemat/solicitacoes-emprestimos',
  request: ({ id }: { id: string }): string => `/assemat/solicitacoes-emprestimos/${id}`,
  payouts: '/assemat/payments',
  payout: ({ id }: { id: string }): string => `/assemat/payments/${id}`,
};
