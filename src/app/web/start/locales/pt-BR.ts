const messages = {
  greeting: 'Olá, {{name}}',
  seeAll: 'Ver todos',
  worker: {
    punch: 'Bater ponto',
    punchedToday: 'Hoje: {{times}}',
    notPunched: 'Nenhuma marcação hoje',
    waiting: 'Esperando por você',
    announcements: 'Comunicados',
    answered: 'O RH respondeu',
    benefits: 'Benefícios para confirmar',
    toConfirm: 'Esperando sua confirmação',
    notices: 'Avisos novos',
    allPayslips: 'Ver holerites anteriores',
    empty: 'Nada por aqui ainda',
    emptyNext: 'Quando o RH publicar algo para você, aparece aqui e você recebe um aviso.',
  },
  hr: {
    publish: 'Novos holerites',
    waiting: 'Pendências de hoje',
    nothingWaits: 'Nenhuma pendência hoje',
    upToDate: 'Em dia',
    progress: 'Confirmação dos holerites',
  },
  seeList: 'Ver a lista',
  places: 'Suas telas',
  notifications: 'Últimas notificações',
  unread_one: '{{count, number}} notificação não lida',
  unread_other: '{{count, number}} notificações não lidas',
  manager: {
    noPay: 'Seu perfil não dá acesso a salários',
    noPayNext:
      'Os holerites da equipe são sigilosos e só aparecem aqui com a liberação do RH. Se você precisa deles, fale com o RH.',
  },
  admin: {
    business: 'Clientes e faturamento',
    portal: 'Uso do portal',
    customers: 'Organizações',
    customersHint: 'Incluindo a sua',
    logins: 'Usuários',
    duplicates: 'Acessos duplicados',
    duplicatesHint: 'Mesmo CPF em outro acesso',
    rating: 'Avaliação média',
    outOfFive: '{{average}} de 5',
    ratings_zero: 'Nenhuma avaliação',
    ratings_one: '{{count, number}} avaliação',
    ratings_other: '{{count, number}} avaliações',
  },
  finance: { balances: 'Saldos' },
  noWork: {
    title: 'Seu acesso está ativo',
    meanwhile: 'Aqui você recebe notificações e cuida da sua conta.',
    account: 'Abrir minha conta',
  },
  steps: {
    title: 'Primeiros passos',
    progress: 'Do cadastro ao holerite no celular do trabalhador: {{done}} de {{total}}.',
    done: 'Concluído',
    company: {
      title: 'Cadastre a empresa',
      description: 'Bastam o CNPJ e a razão social.',
      action: 'Cadastrar empresa',
    },
    workers: {
      title: 'Traga os trabalhadores',
      description: 'Importe a planilha que você já tem, ou cadastre um a um.',
      action: 'Incluir trabalhadores',
    },
    payroll: {
      title: 'Publique a folha do mês',
      description: 'Envie o PDF ou a planilha do seu sistema de folha e confira quem recebe o quê.',
      action: 'Enviar a folha',
    },
    invitations: {
      title: 'Libere o acesso',
      description: 'Convide por e-mail, ou imprima os códigos de primeiro acesso.',
      action: 'Convidar trabalhadores',
    },
  },
};

export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    start: typeof messages;
  }
}
