const messages = {
  title: 'Extrato',
  month: 'Mês',
  description: 'Descrição',
  when: 'Data',
  amount: 'Valor',
  balance: 'Saldo',
  empty: 'Nenhuma movimentação',
  emptyNext: 'O que entrar e sair aparece aqui, com o saldo após cada lançamento.',
};
export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    ledger: typeof messages;
  }
}
