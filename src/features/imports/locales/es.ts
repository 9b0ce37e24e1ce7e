import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  record: {
    held: 'Pendiente',
    ready: 'Listo',
    published: 'Publicado',
    unchanged: 'Sin cambios',
    dismissed: 'Descartado',
    undone: 'Deshecho',
  },
  tabs: {
    label: 'Estado de los registros',
    all: 'Todos',
    held: 'Pendientes',
    ready: 'Listos',
    published: 'Publicados',
    unchanged: 'Sin cambios',
    dismissed: 'Descartados',
    undone: 'Deshechos',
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
    period: 'Mes',
    sheetType: 'Tipo de nómina',
    fromFile: 'Según el archivo',
  },
  recheck: {
    action: 'Revisar de nuevo',
    description:
      'Compara lo que aún no se publicó con el registro actual. Los campos siguientes solo valen donde el archivo no lo indica.',
    cancelsSchedule: 'Se cancelará la programación para que revise el resultado antes de publicar.',
  },
} satisfies Translation<typeof portuguese>;
