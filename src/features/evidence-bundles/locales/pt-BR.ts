const messages = {
  staff: {
    title: 'Dossiês de evidências',
    description:
      'Tudo o que o portal guarda de prova sobre um trabalhador, em um arquivo assinado que se confere sem internet.',
    worker: 'Trabalhador',
    workerHint: 'Nome, CPF ou matrícula',
    marked: 'Documentos ocultos, retirados ou substituídos também entram, marcados como tais.',
  },
  own: {
    title: 'Meu dossiê',
    description: 'Uma cópia dos seus documentos e das suas confirmações, para guardar ou entregar a quem você quiser.',
  },
  form: {
    title: 'Novo dossiê',
    from: 'De',
    to: 'Até',
    periodHint: 'Deixe as datas em branco para incluir tudo.',
    submit: 'Gerar dossiê',
    requested: 'O arquivo está sendo gerado. Você recebe um aviso quando ficar pronto.',
  },
  layout: {
    label: 'Formato',
    files: 'Arquivos em pastas',
    filesHint: 'Cada documento no seu arquivo, com um índice.',
    volumes: 'Volumes em PDF, para a Justiça do Trabalho',
    volumesHint:
      'Folhas numeradas em sequência. A cópia de um PDF selado perde o selo, por isso o original vai ao lado, sem alteração.',
    size: 'Tamanho máximo de cada volume (MB)',
    sizeHint: 'De {{least}} a {{most}} MB. Confira o limite do tribunal.',
  },
  contents: {
    holds: 'Inclui: {{names}}.',
    omitted: 'Fica de fora, por falta de permissão ou por módulo desligado: {{names}}.',
    limit:
      'O arquivo é assinado com a chave desta instalação, o que não é uma assinatura ICP-Brasil. Os textos saem em português.',
  },
  list: {
    empty: 'Nenhum dossiê gerado',
    broken_one: '{{count}} falha encontrada nos registros. Veja o índice.',
    broken_other: '{{count}} falhas encontradas nos registros. Veja o índice.',
  },
  pack: {
    title: 'Pacote do tomador',
    description: 'As provas do mês de todos os alocados em um tomador, com a lista do que falta.',
    new: 'Novo pacote',
    taker: 'Tomador',
    takerHint: 'Os tomadores são cadastrados na empresa e indicados no contrato de cada trabalhador.',
    period: 'Mês',
    thirdParty: 'Este arquivo vai para terceiros',
    holds:
      'Leva holerites, recibos de benefício e espelhos inteiros, mesmo de quem mudou de tomador no mês, com CPF, valores, e o IP de quem confirmou ou assinou. O espelho mostra o mês todo, com as suas observações; a lista de marcações, só os dias no tomador. Dos demais documentos, só os tipos marcados para o tomador. Não leva nada sensível ou oculto, nem mensagens e anexos de contestações.',
    submit: 'Gerar pacote',
    empty: 'Nenhum pacote gerado',
  },
  checklist: {
    title: 'O que falta',
    summary: 'Contratos no pacote: {{total}}. Com pendências: {{pending}}.',
    nobody: 'Ninguém esteve alocado neste tomador neste mês.',
    worker: 'Trabalhador',
    days: 'Dias no tomador',
    noDays: 'Nenhum: só há documento emitido para este tomador',
    gaps: 'Pendências',
    complete: 'Completo',
    more: 'Mostrar mais',
  },
};

export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'evidence-bundles': typeof messages;
  }
}
