const messages = {
  title: 'Boletos e Pix',
  searchHint: 'Empresa, CNPJ ou referência',
  payer: 'Pagador',
  beneficiary: 'Beneficiário',
  reference: 'Referência',
  ourNumber: 'Nosso número',
  method: 'Forma',
  amount: 'Valor',
  dueDate: 'Vencimento',
  state: 'Situação',
  methods: {
    boleto: 'Boleto',
    pix: 'Pix',
  },
  states: {
    open: 'Em aberto',
    flagged: 'A tratar',
    'awaiting-generation': 'Aguardando geração do boleto',
    'awaiting-qr': 'Aguardando geração do QR Code',
    'awaiting-sending': 'Aguardando envio',
    'awaiting-confirmation': 'Aguardando confirmação',
    registered: 'Pendente (registrado)',
    paid: 'Pago',
    denied: 'Negado',
    'written-off': 'Baixado',
    cancelled: 'Cancelado',
  },
  flags: {
    'paid-twice': 'Pago duas vezes',
    'paid-after-cancellation': 'Pago após cancelar',
    'paid-short': 'Pago a menor',
  },
  flagged: {
    'paid-twice':
      'Foi pago pelo código de barras e pelo Pix. Só o primeiro pagamento foi creditado; o administrador do portal devolve o segundo pelo banco.',
    'paid-after-cancellation': 'O dinheiro chegou depois do cancelamento e foi creditado mesmo assim.',
    'paid-short': 'Chegou menos do que o valor cobrado. Foi creditado o que chegou.',
  },
  notGenerated: 'Os códigos aparecem aqui quando o administrador do portal liberar a conta de cobrança.',
  notRegistered: 'O banco ainda não confirmou o registro. Até lá, o código de barras pode ser recusado.',
  denied: 'O banco recusou o registro. Peça outro boleto com os dados corrigidos.',
  nextDueDate: 'O vencimento passa para {{day}} quando a alteração for enviada ao banco.',
  typedLine: 'Linha digitável',
  pixCode: 'Pix copia e cola',
  pixQr: 'QR Code do Pix',
  pixNote:
    'Este Pix não avisa o portal quando é pago: o crédito vem depois da conferência do extrato. Pague uma só vez.',
  receipt: {
    line: '{{amount}} por {{method}} em {{day}}',
    credited: 'Recebido e creditado',
    notCredited: 'Recebido, sem crédito',
    byBank: 'Informado pelo retorno do banco',
    byPerson: 'Confirmado por {{name}}',
  },
  download: 'Baixar PDF',
  postpone: {
    open: 'Alterar vencimento',
    done: 'Novo vencimento registrado.',
  },
  cancel: {
    open: 'Cancelar cobrança',
    title: 'Cancelar esta cobrança de {{amount}}?',
    message:
      'Não pode ser desfeito. Um boleto registrado é baixado na próxima remessa; um código Pix não pode ser desativado. O que for pago mesmo assim é creditado.',
    done: 'Cobrança cancelada.',
  },
  confirm: {
    open: 'Confirmar recebimento',
    warning:
      'Confirme só o que você vê no extrato do banco, onde o Pix traz a referência {{reference}}. O valor é creditado ao pagador na hora, e isso não pode ser desfeito.',
    again: 'Esta cobrança já foi paga. O segundo recebimento fica registrado para devolução, sem novo crédito.',
    amount: 'Valor recebido',
    paidOn: 'Data no extrato',
    reason: 'Motivo',
    reasonHint: 'Por exemplo, o identificador do lançamento no extrato.',
    done: 'Recebimento registrado.',
  },
  review: {
    open: 'Marcar como tratado',
    note: 'O que foi feito',
    done: 'Marcado como tratado.',
  },
  collection: {
    description:
      'O que as organizações pagam ao operador do portal. O Crachá não guarda dinheiro nem se conecta ao banco: tudo passa por arquivos e pelo extrato.',
    accounts: 'Conta de cobrança',
    accountsHint: 'A conta da sua organização que recebe. Cobranças já geradas continuam na conta em que saíram.',
    noAccounts:
      'Sua organização não tem conta ativa com carteira de cobrança ou chave Pix. O financeiro cadastra uma em suas contas de pagamento.',
    none: 'Nenhuma: não é possível cobrar',
    changeTitle: 'Receber nesta conta?',
    changeMessage: 'Os próximos boletos e Pix serão pagos em {{name}}.',
    change: 'Usar esta conta',
    toSend: 'Instruções a enviar',
    remit: 'Gerar remessa',
    remitted: 'Remessa gerada. Baixe o arquivo no fim da página e envie ao banco.',
    remittances: 'Últimas remessas',
    remittancesHint:
      'Envie cada arquivo ao Itaú uma só vez. O financeiro da sua organização lê o retorno na integração bancária. Nenhum arquivo passou ainda pela validação de um banco.',
    file: 'Arquivo',
    orders: 'Instruções',
    madeAt: 'Gerada em',
    downloadFile: 'Baixar {{name}}',
    empty: 'Nenhuma cobrança ainda',
    emptyNext: 'Os boletos e Pix que as organizações pedirem aparecem aqui.',
  },
  address: {
    street: 'Logradouro',
    streetNumber: 'Número',
    complement: 'Complemento',
    district: 'Bairro',
    city: 'Cidade',
    state: 'UF',
    zip: 'CEP',
  },
};
export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    boletos: typeof messages;
  }
}
