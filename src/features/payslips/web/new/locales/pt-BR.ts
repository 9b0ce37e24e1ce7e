const messages = {
  title: 'Enviar holerites',
  description: 'Envie a folha do mês ou digite um holerite avulso. Você confere antes de publicar.',
  back: 'Holerites',
  ways: {
    file: 'Enviar arquivo',
    type: 'Digitar',
  },
  file: {
    drop: 'Solte aqui a folha do mês',
    read: 'Envie como está',
    readDetail: 'O PDF único que o sistema de folha gera para todos, ou uma planilha.',
    review: 'Confira quem recebe',
    reviewDetail: 'Cada holerite aparece ao lado do seu destinatário. Em caso de dúvida, você decide.',
    publish: 'Publique',
    publishDetail: 'Agora ou em data marcada. Cada trabalhador vê só o que é dele.',
    defaults: 'Se o arquivo não informar',
    defaultsDetail: 'Opcional. O que estiver no arquivo sempre prevalece.',
    invalidPeriod: 'Corrija ou apague a competência para enviar o arquivo.',
  },
  correction: {
    title: 'Corrigir holerite',
    description: 'A correção vira uma nova versão, que o trabalhador confirma de novo. A anterior fica guardada.',
    back: 'Voltar ao holerite',
    closed: 'Este holerite não pode ser corrigido',
    closedDetail: 'Só a versão atual de um holerite publicado aceita correção.',
    drop: 'Solte aqui o holerite corrigido',
    reviewDetail: 'Na conferência, marque-o como correção. O que não mudou é ignorado.',
    onlyPages: 'Este holerite foi entregue só como PDF. Digite todas as rubricas, ou envie o arquivo corrigido.',
  },
  form: {
    worker: 'Trabalhador',
    paymentDate: 'Data de pagamento',
    submit: 'Conferir antes de publicar',
  },
  items: {
    title: 'Rubricas',
    number: 'Rubrica {{number}}',
    description: 'Descrição',
    code: 'Código',
    reference: 'Referência',
    side: 'Tipo',
    amount: 'Valor',
    earning: 'Provento',
    deduction: 'Desconto',
    informative: 'Informativa',
    remove: 'Remover a rubrica {{number}}',
    add: {
      earning: 'Incluir provento',
      deduction: 'Incluir desconto',
    },
  },
  totals: {
    earnings: 'Proventos',
    deductions: 'Descontos',
    net: 'Líquido',
    before: 'Líquido publicado: {{before}}. Diferença: {{difference}}.',
    negative: 'Os descontos superam os proventos. Confira os valores.',
  },
  bases: {
    title: 'Bases de cálculo (opcional)',
    salary: 'Salário-base',
    inssBase: 'Base do INSS',
    inss: 'INSS do mês',
    fgtsBase: 'Base do FGTS',
    fgts: 'FGTS do mês',
    irrfBase: 'Base do IRRF',
    irrf: 'IRRF do mês',
    dependents: 'Dependentes',
  },
};

export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'payslips/web/new': typeof messages;
  }
}
