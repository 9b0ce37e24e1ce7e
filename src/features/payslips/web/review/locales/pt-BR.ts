const messages = {
  search: 'Nome, CPF ou matrícula',
  empty: 'Nenhum holerite aqui',
  listLabel: 'Holerites do arquivo',
  selectAll: 'Selecionar os exibidos',
  keys: '↑ ↓ para navegar',
  registration: 'Matrícula {{registration}}',
  reasonsLabel: 'Motivos das pendências',
  reasons: {
    UNKNOWN_COMPANY: 'Empresa não cadastrada',
    NO_COMPANY: 'Falta a empresa',
    UNKNOWN_WORKER: 'Sem cadastro',
    NAME_ONLY: 'Só o nome confere',
    NAME_MISMATCH: 'Nome divergente',
    IDENTITY_CONFLICT: 'CPF e matrícula divergem',
    SEVERAL_CONTRACTS: 'Mais de um contrato',
    NO_PERIOD: 'Falta a competência',
    SHARED_PAGE: 'Página compartilhada',
    TOTALS_MISMATCH: 'Totais não fecham',
    SECOND_SHEET: 'Correção ou adicional?',
    TWICE_IN_FILE: 'Repetido no arquivo',
    other: 'Mudou após a conferência',
    CONTRACT_ENDED: 'Contrato encerrado',
  },
  detail: {
    label: 'Holerite em conferência',
    inFile: 'No arquivo',
    noName: 'Sem nome',
    to: 'Quem recebe',
    nobody: 'Ninguém, por enquanto',
    matchedBy: {
      cpf: 'Quem recebe, pelo CPF',
      registration: 'Quem recebe, por empresa e matrícula',
      hr: 'Quem recebe, por indicação do RH',
    },
  },
  preview: {
    label: 'O que exibir',
    file: 'Original',
    items: 'Rubricas',
    delivery: 'PDF entregue',
    deliveryLabel: 'O PDF que o trabalhador recebe',
    drawnFromItems:
      'A página original traz dados de outra pessoa e não será entregue. O trabalhador recebe um holerite montado com as próprias rubricas.',
    onlyPages: 'Não foi possível ler as rubricas. O trabalhador recebe a página como está no arquivo.',
    spans: 'Este holerite ocupa {{count}} páginas:',
    page: 'Página {{page}}',
  },
  items: {
    item: 'Rubrica',
    earnings: 'Proventos',
    deductions: 'Descontos',
    informative: 'informativa, {{amount}}',
    sum: 'Soma das rubricas',
    statedTotals: 'Totais no arquivo',
    net: 'Líquido',
    statedNet: 'Líquido no arquivo',
  },
  resolve: {
    type: 'Digitar este holerite',
    totalsHint: 'Compare com as rubricas abaixo. Se o erro está na folha, descarte este holerite e envie-o corrigido.',
    acceptTotals: 'Entregar assim mesmo',
    seen: 'Conferi, pode seguir',
  },
  who: {
    deliverTo: 'Entregar a {{name}}',
    or: 'ou',
    hire: 'Cadastrar como admissão',
    search: 'Buscar no cadastro',
    recipient: 'Quem deve receber',
    confirm: 'Confirmar',
    ended: 'Desligado',
  },
  hires: {
    description:
      'O cadastro é criado com o que o holerite traz: empresa, matrícula, cargo, admissão e salário. O resto pode ser completado depois, em Trabalhadores.',
    name: 'Nome completo',
    admitted: 'Admissão em {{day}}',
    submit_one: 'Cadastrar',
    submit_other: 'Cadastrar {{count, number}} admissões',
    done_one: 'Trabalhador cadastrado.',
    done_other: '{{count, number}} trabalhadores cadastrados.',
    importInstead:
      'Tem a planilha de trabalhadores? Em vez de digitar os CPFs, importe-a e depois use “Conferir de novo” aqui.',
  },
  company: {
    name: 'Razão social',
    submit: 'Cadastrar empresa',
    done: 'Empresa cadastrada.',
    notAllowed: 'Seu perfil não cadastra empresas. Peça o cadastro a um administrador e depois use “Conferir de novo”.',
  },
  period: {
    submit_one: 'Aplicar a este holerite',
    submit_other: 'Aplicar a {{count, number}} holerites',
  },
  second: {
    correction: 'Correção',
    additional: 'Adicional',
    corrects: 'É uma correção',
    correctsNumber: 'Corrige o {{sequence}}º holerite do mês',
    correctsDetail: 'Substitui o publicado: o líquido passa de {{before}} para {{after}}.',
    adds: 'É um holerite adicional',
    addsDetail: 'O outro continua valendo, e este, de {{amount}}, é entregue também.',
    kept: 'Na correção, a versão anterior fica guardada, e o trabalhador confirma a nova.',
    sameNet: 'Substitui o publicado, que tem o mesmo líquido: {{amount}}.',
  },
  amend: {
    worker: 'Trocar quem recebe',
    period: 'Alterar competência ou tipo',
    second: 'Rever correção ou adicional',
    label: 'Alterar',
  },
  batch: {
    forAll: 'Para os {{count, number}}:',
    hire: 'Cadastrar admissões',
    period: 'Definir competência',
    correction: 'Marcar como correção',
    correctionEffect:
      'Ao publicar, cada holerite substitui o que o trabalhador já tem, e ele confirma de novo. A versão anterior fica guardada. Quem tem mais de um no mês continua pendente, para você escolher qual substituir.',
    additional: 'Marcar como adicional',
    additionalEffect:
      'Ao publicar, cada trabalhador recebe mais um holerite deste tipo e mês. O que ele já tem continua valendo.',
    totals: 'Entregar assim mesmo',
    totalsEffect:
      'Os holerites ficam prontos para publicar com os totais do arquivo, mesmo que a soma das rubricas seja outra.',
  },
  missing: {
    title_one: '1 trabalhador ativo fica sem holerite',
    title_other: '{{count, number}} trabalhadores ativos ficam sem holerite',
    description:
      'Têm contrato vigente no mês, mas nenhum holerite, neste arquivo ou já publicado. Isso não impede a publicação.',
    label: 'Trabalhadores sem holerite',
    none: 'Todos têm holerite',
    worker: 'Trabalhador',
    registration: 'Matrícula',
    sheet: 'Folha',
  },
};

export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'payslips/web/review': typeof messages;
  }
}
