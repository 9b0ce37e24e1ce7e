const messages = {
  title: 'Indicadores',
  description: 'Como cada número evoluiu, mês a mês. Abra um indicador para ver a tabela e os registros.',
  range: 'Período',
  months: '{{months}} meses',
  until: 'Até o mês',
  month: 'Mês',
  between: 'De {{first}} a {{last}}',
  atEndOf: 'No fim de {{month}}',
  formula: 'Como é calculado',
  table: 'Mês a mês',
  tableHint: 'Escolha um mês para ver o que há por trás dele.',
  rowsOf: 'Detalhes de {{month}}',
  open: 'Tabela e detalhes',
  openNamed: 'Tabela e detalhes: {{name}}',
  chart: 'Gráfico de {{name}}. {{values}}',
  noData: 'Nada a mostrar no período.',
  tooFew: 'Nenhum grupo é grande o bastante para ser mostrado.',
  smallGroups:
    'Grupos com menos de 5 pessoas ficam ocultos em cada empresa, junto com os que permitiriam deduzi-los. Ninguém é listado pelo nome.',
  noRows: 'Nada neste mês',
  none: {
    title: 'Nenhum indicador para o seu perfil',
    next: 'Cada indicador exige acesso aos registros que ele resume. Fale com o administrador principal.',
  },
  column: {
    worker: 'Trabalhador',
    company: 'Empresa',
    customer: 'Cliente',
    state: 'Situação',
    movement: 'Movimentação',
    group: 'Grupo',
    day: 'Data',
    since: 'Desde',
  },
  indicator: {
    headcount: {
      name: 'Quadro de pessoal',
      formula: 'Contratos em vigor no último dia do mês, inclusive os de quem está de férias ou afastado.',
    },
    turnover: {
      name: 'Rotatividade',
      formula:
        '(Admissões + desligamentos) ÷ 2 ÷ quadro médio. O quadro médio é a média entre o fim do mês anterior e o fim do mês. Transferências entre empresas não contam.',
    },
    'payroll-cost': {
      name: 'Custo da folha',
      formula:
        'Soma dos proventos dos holerites publicados, por competência. Não inclui adiantamentos, que reaparecem na folha, nem os encargos do empregador.',
    },
    overtime: {
      name: 'Horas extras',
      formula:
        'Soma das horas extras apuradas no ponto, em todos os percentuais. As que vão para o banco de horas são contadas à parte.',
    },
    absenteeism: {
      name: 'Absenteísmo',
      formula:
        '(Faltas e atrasos + horas abonadas) ÷ horas previstas, nos dias já apurados. Férias, afastamentos e horas compensadas no banco não contam.',
    },
    'confirmation-rate': {
      name: 'Confirmação de holerites',
      formula:
        'Holerites confirmados até hoje ÷ holerites publicados da competência. Os importados como histórico não contam.',
    },
    'time-to-answer': {
      name: 'Tempo de resposta',
      formula:
        'Média do tempo corrido entre a abertura de uma solicitação e a primeira decisão de outra pessoa, pelo mês da abertura. As que ainda esperam são contadas à parte.',
    },
    diversity: {
      name: 'Diversidade',
      formula:
        'Pessoas do grupo ÷ pessoas com contrato no último dia do mês, nas empresas em que o grupo pode ser mostrado. Raça ou cor só conta quando autodeclarada. Quem não informou fica fora da conta, a menos que esteja em um grupo oculto.',
    },
    'pay-gap': {
      name: 'Diferença salarial',
      formula:
        '1 − (salário contratual médio do grupo ÷ o do grupo de comparação), nas empresas com 5 pessoas ou mais em cada um. Acima de zero, o grupo ganha menos. Não considera o cargo nem substitui o Relatório de Transparência Salarial.',
    },
    customers: {
      name: 'Clientes ativos',
      formula:
        'Clientes ativados até o último dia do mês. Quem está suspenso hoje deixa de contar a partir da suspensão.',
    },
    'sign-ups': {
      name: 'Novos clientes',
      formula:
        'Clientes que entraram no mês, em teste ou já ativos. A conversão é a parte deles que foi ativada até hoje.',
    },
    billing: {
      name: 'Faturamento',
      formula: 'Soma das faturas não canceladas, pelo mês a que se referem.',
    },
    'reseller-receipts': {
      name: 'Recebimentos de revenda',
      formula: 'Soma dos pagamentos de faturas que geraram comissão, pelo mês do pagamento.',
    },
    commissions: {
      name: 'Comissões',
      formula: 'Soma de cada pagamento de fatura × o percentual da revenda naquele momento, pelo mês do pagamento.',
    },
  },
  measure: {
    headcount: 'Contratos em vigor',
    averageHeadcount: 'Quadro médio',
    hires: 'Admissões',
    leavers: 'Desligamentos',
    turnover: 'Rotatividade',
    earnings: 'Proventos',
    payslips: 'Holerites',
    withoutTotals: 'Sem total legível',
    overtime: 'Horas extras',
    bankCredit: 'Para o banco de horas',
    expected: 'Horas previstas',
    missing: 'Faltas e atrasos',
    excused: 'Horas abonadas',
    absenteeism: 'Absenteísmo',
    confirmationRate: 'Taxa de confirmação',
    asked: 'Publicados',
    agreed: 'Confirmados',
    disputed: 'Contestados',
    timeToAnswer: 'Tempo de resposta',
    answered: 'Respondidas',
    unanswered: 'Sem resposta',
    womenShare: 'Mulheres',
    blackShare: 'Pessoas pretas e pardas',
    disabilityShare: 'Pessoas com deficiência',
    sexBase: 'Base: sexo',
    raceBase: 'Base: raça ou cor',
    disabilityBase: 'Base: deficiência',
    people: 'Pessoas',
    sexGap: 'Mulheres × homens',
    raceGap: 'Pretos e pardos × brancos',
    customers: 'Clientes ativos',
    signUps: 'Novos clientes',
    activated: 'Já ativados',
    conversion: 'Conversão',
    receipts: 'Recebido',
    commissions: 'Comissões',
    commissionsOwed: 'Em aberto',
    billed: 'Faturado',
    paid: 'Pago',
    invoices: 'Faturas',
  },
  tag: {
    hire: 'Admissão',
    leaver: 'Desligamento',
    unread: 'Não lido',
    read: 'Lido',
    agreed: 'Confirmado',
    disputed: 'Contestado',
    answered: 'Respondida',
    unanswered: 'Sem resposta',
    activated: 'Ativado',
    notActivated: 'Não ativado',
    female: 'Sexo: feminino',
    male: 'Sexo: masculino',
    sexUnknown: 'Sexo: não informado',
    sexHidden: 'Sexo: grupos ocultos',
    white: 'Raça ou cor: branca',
    blackOrBrown: 'Raça ou cor: preta ou parda',
    yellow: 'Raça ou cor: amarela',
    indigenous: 'Raça ou cor: indígena',
    raceUnknown: 'Raça ou cor: não declarada',
    raceHidden: 'Raça ou cor: grupos ocultos',
    withDisability: 'Com deficiência',
    withoutDisability: 'Sem deficiência registrada',
    disabilityHidden: 'Deficiência: grupos ocultos',
  },
};
export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    indicators: typeof messages;
  }
}
