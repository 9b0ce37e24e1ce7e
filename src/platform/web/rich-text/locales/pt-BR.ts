const messages = {
  toolbar: 'Formatação',
  tool: {
    bold: 'Negrito',
    italic: 'Itálico',
    underline: 'Sublinhado',
    link: 'Link',
    heading: 'Título de seção',
    subheading: 'Subtítulo',
    bullets: 'Lista com marcadores',
    numbers: 'Lista numerada',
    quote: 'Citação',
    left: 'Alinhar à esquerda',
    center: 'Centralizar',
    right: 'Alinhar à direita',
    justify: 'Justificar',
    pageBreak: 'Quebra de página',
    clear: 'Limpar formatação',
    undo: 'Desfazer',
    redo: 'Refazer',
  },
  link: {
    address: 'Endereço',
    hint: 'Um site, um e-mail ou um telefone, como tel:+551130000000',
    apply: 'Aplicar link',
    remove: 'Remover link',
  },
};

export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    'rich-text': typeof messages;
  }
}
