const messages = {
  requests: 'Chamados',
  request: 'Chamado nº {{number}}',
  numbered: 'Nº {{number}} · {{subject}}',
  subject: 'Assunto',
  situation: 'Situação',
  openedBy: 'Aberto por',
  updatedAt: 'Atualizado em',
  from: 'Aberto por {{name}}, de {{customer}}.',
  fromDesk: '{{name}}, do suporte',
  send: 'Enviar mensagem',
  empty: 'Nenhum chamado',
  state: {
    open: 'Aguardando o suporte',
    answered: 'Respondido',
    closed: 'Encerrado',
  },
  customer: {
    title: 'Suporte',
    description: 'Peça ajuda a quem opera o portal e acompanhe as respostas.',
    search: 'Número ou assunto',
    emptyNext: 'Quando precisar de ajuda com o portal, abra um chamado.',
    reply: 'Sua mensagem',
  },
  desk: {
    title: 'Chamados',
    description: 'Os pedidos de ajuda do RH de todos os clientes.',
    search: 'Número, assunto ou cliente',
    emptyNext: 'Eles aparecem aqui assim que o RH de um cliente pede ajuda.',
    reply: 'Sua resposta',
  },
  admin: {
    title: 'Suporte',
    description: 'Os chamados dos clientes e o que as pessoas acham do portal.',
    ratings: 'Avaliações',
  },
  open: {
    action: 'Abrir chamado',
    message: 'O que aconteceu?',
    messageHint: 'Diga em que tela você estava e o que esperava. Não escreva senhas, salários nem dados de saúde.',
    letsIn: 'Deixar o suporte entrar para ver o que eu vejo',
    confirm: 'Enviar chamado',
    done: 'Chamado aberto. Você recebe uma notificação quando o suporte responder.',
  },
  close: {
    action: 'Encerrar chamado',
    title: 'Encerrar o chamado nº {{number}}?',
    effect:
      'Ninguém mais escreve nele, e o acesso dado ao suporte por este chamado termina na hora. Ele não pode ser reaberto.',
    done: 'Chamado encerrado.',
    by: 'Encerrado por {{name}}.',
  },
  access: {
    title: 'Acesso do suporte',
    none: 'Este chamado não dá acesso aos dados da organização.',
    given: 'Acesso liberado. O suporte entra a partir deste chamado.',
    enterTitle: 'Entrar em {{name}}?',
  },
};

export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    desk: typeof messages;
  }
}
