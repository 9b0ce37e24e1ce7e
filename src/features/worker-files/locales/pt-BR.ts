const messages = {
  file: {
    title: 'Prontuários',
    one: 'Prontuário',
    description: 'Tudo o que um trabalhador recebeu, assinou e entregou, em todos os seus contratos.',
    search: 'Nome, CPF ou matrícula',
    nobody: 'Nenhum trabalhador cadastrado',
    record: 'Cadastro',
    send: 'Enviar documento',
    ask: 'Pedir documento',
    bundle: 'Gerar dossiê',
    contracts: 'Contratos',
    handIns: 'Entregas em aberto',
    expiries: 'Documentos com validade',
    year: 'Ano',
    kind: 'Tipo de documento',
    allKinds: 'Todos',
    empty: 'Nenhum documento para mostrar',
    emptyNext: 'Aqui aparecem os documentos e holerites deste trabalhador que o seu perfil pode listar.',
    origin: {
      sent: 'Documentos enviados',
      template: 'Kits e modelos',
      'handed-in': 'Entregues pelo trabalhador',
    },
  },
  field: {
    worker: 'Trabalhador',
    contracts: 'Contratos',
    company: 'Empresa',
    registration: 'Matrícula',
    admission: 'Admissão',
    termination: 'Desligamento',
    document: 'Documento',
    type: 'Tipo',
    issuedAt: 'Emitido em',
    expiresOn: 'Vence em',
    dueOn: 'Prazo',
    state: 'Situação',
  },
  folders: {
    description:
      'Os documentos dos trabalhadores, por empresa, ano e mês de emissão. Cancelados e substituídos ficam só no prontuário.',
    hub: 'Pastas por assunto',
    everything: 'Todos os documentos, por empresa',
    about: {
      admission: 'Contratos, termos e papéis da contratação',
      rescission: 'Avisos e termos do desligamento',
      other: 'O que não é de admissão nem de rescisão',
      sent: 'Arquivos enviados para ler ou assinar',
      templates: 'Tudo o que saiu de um modelo ou kit',
    },
    deliveries: {
      payslips: 'Holerites',
      benefits: 'Recibos de benefícios',
      mirrors: 'Espelhos de ponto',
    },
    byPeriod: 'Publicados, por competência',
    search: 'Título, nome, CPF ou matrícula',
    empty: 'Nenhum documento nesta pasta',
    download: 'Baixar em ZIP',
    withoutSensitive: 'Sem os documentos sensíveis',
    withSensitive: 'Com os sensíveis, como os de saúde',
  },
  zips: {
    title: 'Pastas baixadas',
    description: 'Os arquivos ZIP que você pediu. Cada um traz os originais, os PDFs selados e um índice.',
    empty: 'Você ainda não pediu nenhuma pasta',
  },
  stores: {
    title: 'Gestão de documentos',
    description:
      'O que cada organização guarda. Não mostra documentos nem pessoas; a retenção é definida pelo RH de cada uma.',
    search: 'Nome da organização',
    customer: 'Organização',
    volume: 'Volume',
    files_zero: 'Nenhum arquivo',
    files_one: '{{count, number}} arquivo',
    files_other: '{{count, number}} arquivos',
    kinds: 'Documentos',
    retention: 'Retenção de excluídos',
    years_one: '{{count}} ano',
    years_other: '{{count}} anos',
    noEnd: 'Sem prazo',
    holds: 'Bloqueio legal',
    held_one: '{{count}} desde {{day}}',
    held_other: '{{count}} desde {{day}}',
    noHold: 'Nenhum',
    empty: 'Nenhuma organização',
    limit: 'O volume soma os arquivos guardados. Ficam de fora o banco de dados, a lixeira e os ZIPs temporários.',
  },
};
export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'worker-files': typeof messages;
  }
}
