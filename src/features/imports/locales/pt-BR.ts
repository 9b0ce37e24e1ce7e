const messages = {
  record: {
    held: 'Pendente',
    ready: 'Pronto',
    published: 'Publicado',
    unchanged: 'Sem alteração',
    dismissed: 'Descartado',
    undone: 'Desfeito',
  },
  tabs: {
    label: 'Situação dos registros',
    all: 'Todos',
    held: 'Pendentes',
    ready: 'Prontos',
    published: 'Publicados',
    unchanged: 'Sem alteração',
    dismissed: 'Descartados',
    undone: 'Desfeitos',
  },
  dismiss: {
    action: 'Descartar',
    restore: 'Restaurar',
    done_one: 'Registro descartado.',
    done_other: '{{count, number}} registros descartados.',
    restored_one: 'Registro restaurado.',
    restored_other: '{{count, number}} registros restaurados.',
  },
  defaults: {
    company: 'Empresa',
    period: 'Competência',
    sheetType: 'Tipo de folha',
    fromFile: 'Conforme o arquivo',
  },
  recheck: {
    action: 'Conferir de novo',
    description:
      'Compara o que ainda não foi publicado com o cadastro atual. Os campos abaixo só valem onde o arquivo não informa.',
    cancelsSchedule: 'O agendamento será cancelado, para que você revise o resultado antes de publicar.',
  },
};

export default messages;

declare module 'i18next' {
  interface ResourceNamespaceMap {
    imports: typeof messages;
  }
}
