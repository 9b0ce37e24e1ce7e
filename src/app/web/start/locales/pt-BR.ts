const messages = {
  greeting: 'Olá, {{name}}',
  seeAll: 'Ver todos',
  worker: {
    answered: 'O RH respondeu',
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
  waiting: {
    importsToReview: {
      label: 'Importações a revisar',
      next: 'Confira e publique',
    },
    payslipsDisputed: {
      label: 'Contestações sem resposta',
      next: 'Responda ou corrija',
    },
    payslipsUnread: {
      label: 'Holerites não lidos',
      next: 'Envie um lembrete',
    },
    workersWithoutAccess: {
      label: 'Pessoas sem acesso',
      next: 'Envie os convites',
    },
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
