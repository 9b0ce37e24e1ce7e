const messages = {
  title: 'Comissões',
  description: 'Cada pagamento de fatura gera uma comissão, pelo percentual em vigor quando ele é registrado.',
  customer: 'Cliente',
  period: 'Competência',
  invoice: 'fatura {{number}}',
  earnedOn: 'Cliente pagou em',
  base: 'Base',
  rate: 'Percentual',
  amount: 'Comissão',
  state: 'Situação',
  states: { owed: 'Em aberto', paid: 'Paga' },
  totals: { owed: 'Comissões em aberto', paid: 'Comissões pagas', base: 'Receita comissionada' },
  empty: { title: 'Nenhuma comissão ainda', next: 'Elas aparecem quando um cliente da revenda paga uma fatura.' },
  pay: {
    open: 'Marcar como pagas',
    description: 'Registra um pagamento feito fora do portal. Não pode ser desfeito.',
    total: 'Total selecionado: {{amount}}',
    paidOn: 'Data do pagamento',
    note: 'Como foi pago',
    noteHint: 'O revendedor vê este texto.',
    done: 'Comissões marcadas como pagas.',
  },
};
export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    commissions: typeof messages;
  }
}
