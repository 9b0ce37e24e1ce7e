const messages = {
  title: 'Soluções',
  description: 'O que a sua organização já tem e o que pode pedir.',
  ofPortal: 'Módulos do portal',
  ofPartners: 'Serviços de parceiros',
  open: 'Abrir',
  notYours:
    'A sua organização tem este módulo, mas o seu perfil não abre a tela dele. Fale com o administrador principal.',
  whatItDoes: 'O que ele faz',
  aboutService: 'Sobre o serviço',
  byPartner:
    'O serviço é prestado pelo parceiro, fora do portal. O portal não envia a ele nenhum dado dos seus trabalhadores.',
  noOffer: 'Ainda não há oferta deste serviço',
  noOfferNext: 'Quando a administração do portal publicar uma, ela aparece aqui.',
  latestRequests: 'Últimos pedidos',
  standing: {
    included: 'Incluído',
    available: 'Disponível',
    requested: 'Pedido enviado',
    unavailable: 'Sem oferta',
  },
  state: {
    open: 'Aguardando resposta',
    answered: 'Respondido',
    withdrawn: 'Retirado',
  },
  request: {
    solution: 'Solução',
    state: 'Situação',
    createdAt: 'Pedido em',
    requester: 'Pedido por',
    contact: 'Contato',
    message: 'Mensagem',
    answer: 'Resposta',
    answeredBy: 'Respondido por',
    answeredAt: 'Respondido em',
  },
  ask: {
    action: 'Tenho interesse',
    title: 'Pedir {{name}}',
    effect:
      'O pedido vai, com o seu nome, para a administração do portal e para o seu revendedor, se houver. Pedir não contrata nem cobra nada.',
    contact: 'Telefone ou e-mail para contato',
    messageHint: 'Conte do que a organização precisa. Não inclua dados de trabalhadores.',
    confirm: 'Enviar pedido',
    done: 'Pedido enviado. Você recebe uma notificação com a resposta.',
  },
  withdraw: {
    action: 'Retirar pedido',
    title: 'Retirar este pedido?',
    effect: 'Ele deixa de aguardar resposta. Você pode pedir de novo quando quiser.',
    done: 'Pedido retirado.',
  },
  desk: {
    description: 'Os módulos e serviços de parceiros que os clientes pediram.',
    requests: 'Pedidos',
    offers: 'Ofertas de parceiros',
    customer: 'Cliente',
    reseller: 'Revendedor: {{name}}',
    empty: 'Nenhum pedido',
    emptyNext: 'Eles aparecem aqui quando o RH de um cliente pede algo do catálogo de soluções.',
    moduleHint: 'Responder não ativa o módulo: isso se faz na página do cliente ou por um aditivo.',
    partnerHint: 'O portal não avisa o parceiro: encaminhe você o pedido.',
    answer: 'Enviar resposta',
    answered: 'Resposta enviada.',
  },
  offer: {
    service: 'Serviço',
    title: 'Título',
    partnerName: 'Parceiro',
    summary: 'Resumo',
    description: 'Descrição',
    priceNote: 'Preço',
    url: 'Site',
    published: 'Mostrar esta oferta ao RH dos clientes',
    isPublished: 'Publicada',
    isDraft: 'Não publicada',
    edit: 'Editar oferta: {{name}}',
    hint: 'Todos os clientes leem o texto como você o escrever, sem tradução.',
    saved: 'Oferta salva.',
  },
  modules: {
    'time-clock': {
      summary: 'Da marcação ao espelho aprovado, com banco de horas.',
      first: 'Recebe marcações do celular, de um quiosque ou dos arquivos AFD do relógio.',
      second: 'Calcula horas extras, adicional noturno, faltas e banco de horas pela escala de cada um.',
      third: 'Fecha o período e exporta os totais para a folha e o AEJ.',
      limit: 'Segue os formatos da Portaria 671. O registro como REP-P depende de quem opera o portal.',
    },
    'approval-flows': {
      summary: 'Quem aprova cada solicitação, e em que ordem.',
      first: 'Leva solicitações e férias por etapas de aprovação que você define.',
      second: 'Lembra quem está demorando e aceita substitutos nas ausências.',
      third: 'Guarda quem decidiu o quê, e quando.',
      limit: 'Ninguém aprova o próprio pedido, em nenhum perfil.',
    },
    'bank-payments': {
      summary: 'Salários e benefícios pagos por arquivo bancário.',
      first: 'Monta os lotes de pagamento a partir dos holerites publicados.',
      second: 'Uma pessoa do financeiro prepara e outra aprova.',
      third: 'Lê o retorno do banco e dá o comprovante a cada trabalhador.',
      limit:
        'O portal não movimenta dinheiro: a empresa troca arquivos CNAB 240 com o seu banco. Os lotes ficam na área do financeiro.',
    },
    club: {
      summary: 'Descontos e ofertas para os trabalhadores.',
      first: 'Mostra ofertas por categoria e por cidade.',
      second: 'O trabalhador resgata o cupom no próprio portal.',
      third: 'Cada um decide se participa, e pode sair quando quiser.',
      limit: 'O clube fica no menu dos trabalhadores, e o RH não tem tela nele. Participar exige e-mail e celular.',
    },
    'payroll-audit': {
      summary: 'Uma conferência da folha antes de publicar.',
      first: 'Confere INSS, IRRF e FGTS com as tabelas do período.',
      second: 'Aponta o que mudou muito em relação ao mês anterior.',
      third: 'Aparece na revisão de cada importação de holerites.',
      limit: 'Os achados são avisos para o RH conferir: nenhum valor é alterado.',
    },
    'payroll-import': {
      summary: 'Os holerites do seu sistema de folha, entregues a cada trabalhador.',
      first: 'Lê PDFs, planilhas e arquivos do eSocial.',
      second: 'Mostra tudo para revisão antes de publicar, na hora ou em data marcada.',
      third: 'Guarda a prova de quem leu e de quem confirmou.',
      limit: 'O portal não calcula a folha: ele importa o que o seu sistema calculou.',
    },
  },
};

export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    solutions: typeof messages;
  }
}
