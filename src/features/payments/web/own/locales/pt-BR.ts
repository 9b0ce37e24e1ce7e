const messages = {
  title: 'Pagamentos',
  one: 'Pagamento',
  description: 'O que a empresa pagou a você, com os comprovantes.',
  empty: 'Nenhum pagamento ainda',
  emptyNext: 'Quando a empresa registrar um pagamento para você no portal, ele aparece aqui.',
  download: 'Baixar comprovante',
  destination: 'Conta de destino',
  reference: 'Referência',
  authentication: 'Autenticação bancária',
  attachments: 'Comprovantes anexados pela empresa',
  document: {
    payslip: 'Ver o holerite',
    benefit: 'Ver o recibo do benefício',
  },
  standing: {
    coming: 'A caminho',
    paid: 'Pago',
    failed: 'Não chegou',
    resending: 'Será reenviado',
    reversed: 'Estornado',
  },
  meaning: {
    coming: 'Previsto para {{day}}. Você recebe um aviso quando o pagamento for confirmado.',
    paid: 'Pago em {{day}}. Se o valor não aparece no seu extrato, fale com o RH.',
    elsewhere: 'A empresa informou que pagou em {{day}}, fora do portal. Se você não recebeu, fale com o RH.',
    failed:
      'O banco não conseguiu creditar este valor, e a empresa já sabe. Confira a conta abaixo e avise o RH se estiver errada.',
    resending: 'O banco não conseguiu creditar este valor, e a empresa está preparando um novo pagamento.',
    reversed: 'Este pagamento foi desfeito. Em caso de dúvida, fale com o RH.',
  },
};

export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'payments/web/own': typeof messages;
  }
}
