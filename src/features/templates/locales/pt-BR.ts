const messages = {
  title: 'Modelos',
  list: {
    description:
      'Documentos que se preenchem sozinhos com os dados de cada trabalhador. Emita-os em Kits, um a um ou em conjunto.',
    create: 'Novo modelo',
    search: 'Buscar pelo nome',
    empty: 'Nenhum modelo ainda',
    emptyNext: 'Escreva um texto, envie um PDF ou comece por um dos modelos prontos.',
  },
  field: {
    name: 'Nome',
    template: 'Modelo',
    kind: 'Formato',
    type: 'Tipo de documento',
    mode: 'O trabalhador deve',
    company: 'Empresa',
    version: 'Versão',
    state: 'Situação',
    body: 'Texto do documento',
  },
  everyCompany: 'Todas as empresas',
  kind: {
    written: 'Texto no editor',
    pdf: 'PDF pronto',
  },
  mode: {
    read: 'Ler',
    acknowledge: 'Dar ciência',
    sign: 'Assinar',
    filed: 'Nada: só arquivar',
  },
  state: {
    active: 'Em uso',
    archived: 'Arquivado',
  },
  review: {
    badge: 'Revisão jurídica pendente',
    label: 'Aguarda revisão jurídica',
    hint: 'Desmarque quando o advogado da empresa aprovar o texto.',
    notice:
      'Este texto é um ponto de partida, não uma orientação jurídica. Peça ao advogado da empresa que o revise, considerando a convenção coletiva, antes de emiti-lo.',
  },
  starters: {
    title: 'Modelos prontos',
    description: 'Textos em português para você adaptar. Devem ser revisados pelo advogado da empresa antes do uso.',
    add: 'Adicionar',
    addNamed: 'Adicionar {{name}}',
    open: 'Abrir',
    openNamed: 'Abrir {{name}}',
    added: 'Modelo adicionado.',
  },
  form: {
    description: 'Escreva o documento ou envie um PDF, e marque onde entram os dados do trabalhador.',
    nameHint: 'É o título que o trabalhador vê.',
    bodyHint: 'Sai em A4, com logotipo, nome da empresa e número de página. Você pode colar do Word.',
    settings: 'Emissão',
    saved: 'Modelo salvo na versão {{version}}.',
  },
  insert: 'Inserir campo',
  used: {
    title: 'Campos usados',
    description: 'Um campo sem valor impede a emissão daquele documento. Marque os que podem ficar em branco.',
    none: 'Nenhum campo inserido ainda.',
    optional: 'Podem ficar em branco',
    guarded:
      'Traz valores ou dados reservados do cadastro. Além do trabalhador, só abre estes documentos quem pode ver esses dados ou é chamado a assinar.',
  },
  asked: {
    title: 'Preenchidos na emissão',
    description: 'Para o que não está no cadastro, como um prazo ou um valor. Crie o campo e insira-o no documento.',
    label: 'Nome do campo',
    kind: 'Tipo de valor',
    add: 'Criar campo',
    remove: 'Remover {{label}}',
    inUse: 'em uso',
    unused: 'ainda não inserido',
    repeated: 'Já existe um campo com este nome.',
    unnamed: 'Dê um nome ao campo.',
    type: {
      text: 'Texto',
      date: 'Data',
      money: 'Valor em reais',
    },
  },
  pdf: {
    drop: 'PDF a preencher',
    checking: 'Conferindo o PDF',
    replace: 'Trocar o PDF',
    keep: 'Manter o PDF atual',
    help: 'Escolha um campo e arraste-o até o lugar; puxe o canto para mudar o tamanho. No teclado: setas movem, Shift + setas redimensionam, Alt aumenta o passo e Delete remove. Um valor longo diminui até 6 pontos; se ainda não couber, o documento não é emitido.',
    page: 'Página',
    pageOption_zero: '{{page}}',
    pageOption_one: '{{page}} ({{count}} campo)',
    pageOption_other: '{{page}} ({{count}} campos)',
    size: 'Tamanho da letra',
    align: 'Alinhamento',
    alignment: {
      left: 'À esquerda',
      center: 'Centralizado',
      right: 'À direita',
    },
    remove: 'Remover campo',
    board: 'Campos da página {{page}}',
    position: '{{name}}: a {{left}} mm da esquerda e {{top}} mm do topo, com {{width}} × {{height}} mm',
    noneChosen: 'Insira um campo, ou escolha um na página.',
  },
  preview: {
    open: 'Ver prévia',
    title: 'Prévia com um trabalhador',
    description: 'Usa os dados reais da pessoa. Nada é salvo nem enviado, e a consulta fica no histórico.',
    worker: 'Trabalhador',
    workerHint: 'Nome, CPF ou matrícula',
    refresh: 'Atualizar prévia',
    incomplete: 'Escreva o texto ou envie o PDF para ver a prévia.',
    missing: 'Este documento não seria emitido. Falta preencher:',
    tooLong: 'Este documento não seria emitido. Não cabe no espaço marcado:',
    complete: 'Nenhum dado obrigatório está faltando.',
  },
  detail: {
    description: 'Versão {{version}}. Ao salvar, os documentos já emitidos não mudam.',
    old: 'Você está vendo a versão {{shown}}; a atual é a {{current}}. Se salvar, este conteúdo passa a ser a nova versão.',
    shared:
      'Este modelo vale para todas as empresas, e só quem tem acesso a todas o altera. Duplique-o para adaptá-lo à sua.',
    versions: 'Versões',
    numbered: 'Versão {{number}}',
    author: 'Salva por',
    savedAt: 'Em',
  },
  duplicate: {
    label: 'Duplicar',
    done: 'Cópia criada a partir da última versão salva.',
  },
  archive: {
    label: 'Arquivar',
    title: 'Arquivar "{{name}}"?',
    message:
      'O modelo deixa de ser oferecido, e o que não foi salvo se perde. Os documentos já emitidos não mudam, e você pode reativá-lo depois.',
    done: 'Modelo arquivado.',
  },
  restore: {
    label: 'Reativar',
    done: 'Modelo reativado.',
  },
};

export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    templates: typeof messages;
  }
}
