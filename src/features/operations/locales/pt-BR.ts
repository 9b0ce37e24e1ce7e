const messages = {
  customer: 'Cliente',
  situation: 'Situação',
  schedule: {
    title: 'Agendamentos',
    description: 'O que o portal vai fazer sozinho, o que está na fila e o que falhou.',
    planned: 'Planejado',
    queue: 'Fila de tarefas',
    failed: 'Falhas',
    failedCount: 'Falhas ({{total, number}})',
  },
  planned: {
    what: 'O quê',
    when: 'Quando',
    detail: 'Detalhe',
    kind: 'Tipo',
    everyCustomer: 'Todos os clientes',
    overdue: 'Atrasado',
    empty: 'Nada planejado',
    emptyNext: 'Fins de teste, aditivos, reajustes, faturamentos e publicações agendadas aparecem aqui.',
    kinds: {
      'trial-end': 'Fim do período de teste',
      addendum: 'Aditivo',
      adjustment: 'Reajuste',
      invoicing: 'Faturamento',
      publication: 'Publicação',
    },
  },
  jobs: {
    job: 'Tarefa',
    dueAt: 'Prevista para',
    failedAt: 'Falhou em',
    attempts: 'Tentativas',
    cause: 'Causa',
    error: 'Erro',
    frames: 'Onde ocorreu',
    id: 'Identificador no log do servidor',
    noMessage: 'A mensagem do erro pode citar dados de pessoas, por isso fica só no log do servidor.',
    tidiedUp:
      'Ao desistir, esta tarefa encerrou o que estava fazendo. Repeti-la faz apenas o que ainda estiver pendente; o restante precisa ser pedido de novo na tela de origem.',
    retry: 'Repetir tarefa',
    retried: 'A tarefa voltou para a fila.',
    dismiss: 'Dispensar',
    dismissTitle: 'Dispensar esta tarefa?',
    dismissEffect: 'Ela sai da lista e não poderá mais ser repetida. O que ela não fez fica por fazer.',
    dismissed: 'Tarefa dispensada.',
    empty: 'A fila está vazia',
    emptyNext: 'Lembretes, envios e limpezas aparecem aqui até serem concluídos.',
    noFailure: 'Nenhuma tarefa falhou',
    noFailureNext: 'Uma tarefa que esgota as tentativas fica aqui por 30 dias, para ser lida e repetida.',
    states: {
      failed: 'Falhou',
      retrying: 'Vai tentar de novo',
      running: 'Em execução',
      waiting: 'Aguardando',
    },
    causes: {
      connection: 'Um serviço externo não respondeu ou recusou a conexão',
      disk: 'Um arquivo não pôde ser lido ou gravado',
      database: 'O banco de dados recusou a operação',
      refusal: 'Uma regra do sistema recusou a operação',
      'process-died': 'O programa parou durante a tarefa',
      unexpected: 'Erro inesperado',
    },
  },
  downloads: {
    title: 'Downloads',
    description:
      'Os downloads dos últimos 30 dias que contam para o limite por hora. Um lote conta uma vez, e ler na tela não conta. Você vê quem baixou e quanto, nunca o quê.',
    byCustomer: 'Por cliente',
    byUser: 'Por usuário',
    search: 'Nome do cliente',
    user: 'Usuário',
    users: 'Usuários',
    limit: 'Limite por hora',
    reachedLimit: 'Atingiram o limite',
    neverReachedLimit: 'Não atingiram o limite',
    lastHour: 'Última hora',
    lastDay: '24 horas',
    total: '30 dias',
    busiestHour: 'Pico em uma hora',
    lastAt: 'Último download',
    outOf: '{{used}} de {{limit}}',
    atLimit: 'No limite: {{used}}',
    link: 'Link com senha',
    deleted: 'Pessoa excluída',
    visiting: '{{role}}, em visita',
    empty: 'Nenhum download nos últimos 30 dias',
  },
};

export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    operations: typeof messages;
  }
}
