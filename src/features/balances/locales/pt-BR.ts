const messages = {
  balance: 'Saldo',
  company: 'Empresa',
  amount: 'Valor',
  available: 'Disponível',
  title: 'Saldos e transferências',
  description: 'O que cada empresa tem com o operador do portal. O Crachá registra os valores; não guarda dinheiro.',
  balances: 'Saldos',
  noCompanies: 'Nenhuma empresa cadastrada ainda. Cada empresa que o RH cadastrar tem seu saldo geral.',
  add: {
    open: 'Novo saldo',
    name: 'Nome',
    hint: 'Separa o dinheiro por finalidade, como "Benefícios".',
    done: 'Saldo criado.',
  },
  statement: {
    title: 'Extrato',
    export: 'Exportar',
    xlsx: 'Planilha (XLSX)',
    csv: 'Texto (CSV)',
    pdf: 'PDF',
  },
  transfer: {
    open: 'Transferir',
    list: 'Transferências',
    from: 'Origem',
    to: 'Destino',
    note: 'Observação',
    code: 'Código do aplicativo',
    codeHint: 'Cada código vale uma vez. Se acabou de usar um, espere o próximo.',
    cardNote:
      'O valor sai do cartão agora e fica em trânsito até o operador confirmar quanto o emissor recuperou. Só isso chega ao destino: o que já foi gasto não volta.',
    toCardNote: 'O cartão recebe o valor quando o emissor processa o próximo arquivo do operador.',
    held: '{{amount}} em trânsito, até a confirmação do operador.',
    state: 'Situação',
    states: {
      done: 'Concluída',
      'in-transit': 'Em trânsito',
      whole: 'Recuperada',
      part: 'Recuperada em parte',
      none: 'Nada recuperado',
    },
    awaiting: 'Aguarda a confirmação do operador',
    outcome: '{{recovered}} creditados; {{spent}} já gastos',
    when: 'Data',
    author: 'Feita por',
    done: 'Transferência de {{amount}} feita.',
    empty: 'Nenhuma transferência',
    emptyNext: 'Mova valores entre os saldos e os cartões da organização.',
  },
  funding: {
    title: 'Boletos e Pix',
    description:
      'Recarregue os saldos pagando ao operador do portal. O crédito vem com o retorno do banco ou, no Pix, com a confirmação do administrador.',
    open: 'Recarregar saldo',
    submit: 'Gerar cobrança',
    dueHint: 'Em branco, daqui a uma semana.',
    notSetUp:
      'O administrador do portal ainda não indicou a conta que recebe. Até lá, não é possível gerar boletos nem Pix.',
    address: 'Endereço da empresa, exigido pelo banco',
    empty: 'Nenhum boleto ou Pix',
    emptyNext: 'As recargas que você pedir aparecem aqui.',
  },
  debts: {
    title: 'Cobrança',
    description: 'Tarifas e outros valores que suas empresas devem ao operador do portal.',
    total: 'Total em aberto: {{amount}}',
    what: 'Descrição',
    day: 'Data',
    fromBalance: 'Pagar com saldo',
    byBoleto: 'Pagar com boleto ou Pix',
    byBoletoHint:
      'O dinheiro entra no saldo geral e quita estes valores assim que for creditado. Até lá, eles continuam na lista; o que já estiver pago fica no saldo.',
    pay: 'Pagar {{amount}}',
    paid: 'Pagamento feito. Ele aparece no extrato do saldo.',
    empty: 'Nada a pagar',
    emptyNext: 'O que já foi pago está no extrato de cada saldo.',
  },
};
export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    balances: typeof messages;
  }
}
