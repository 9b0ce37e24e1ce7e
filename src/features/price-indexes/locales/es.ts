import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Índices de reajuste',
  description: 'La variación mensual de cada índice, usada en el reajuste anual de los contratos.',
  index: 'Índice',
  series: '{{publisher}} · serie {{series}} del Banco Central',
  yearTo: '12 meses hasta {{month}}',
  accumulated: 'En 12 meses',
  noValues: 'Sin valores',
  missing_one: 'Falta {{count}} mes',
  missing_other: 'Faltan {{count}} meses',
  gaps: 'Sin valor en los últimos 12 meses: {{months}}. Un mes sin valor impide el reajuste; nunca cuenta como cero.',
  rounding:
    'El acumulado se calcula sobre las variaciones mensuales y puede diferir del publicado en 0,01 o 0,02 puntos.',
  fetchingOff:
    'La consulta al Banco Central está desactivada. Quien aloja el portal puede activarla con BANCO_CENTRAL_URL.',
  valuesOf: 'Valores del {{name}}',
  month: 'Mes',
  percent: 'Variación en el mes',
  percentHint: 'En %, como 0,52 o -0,11.',
  source: 'Origen',
  sources: {
    typed: 'Escrito',
    imported: 'Importado',
    fetched: 'Banco Central',
    fictional: 'Ficticio',
  },
  empty: {
    title: 'Ningún valor de este índice',
    next: 'Importe el archivo del Banco Central o escriba mes a mes.',
  },
  type: {
    open: 'Escribir valor',
    title: 'Valor del {{name}}',
    hint: 'Sustituye el valor que el mes ya tenga. Los reajustes ya aplicados no cambian.',
    done: 'Valor guardado.',
  },
  remove: {
    title: '¿Eliminar el valor de {{month}}?',
    message:
      'Los reajustes que dependen de este mes esperan hasta que se informe de nuevo. Los ya aplicados no cambian.',
    confirm: 'Eliminar valor',
  },
  import: {
    open: 'Importar archivo',
    title: 'Importar el {{name}}',
    hint: 'El CSV o JSON de la serie {{series}} del Banco Central, o una planilla con mes y variación. El archivo de la API no dice de qué índice es: compruébelo antes de enviar.',
    drop: 'Suelte aquí el archivo del índice',
    replace: 'Sustituir los meses que ya tienen otro valor',
  },
  fetch: 'Consultar al Banco Central',
  saved: {
    counts: 'Meses nuevos: {{added}}. Sustituidos: {{replaced}}. Iguales: {{unchanged}}.',
    kept: '{{month}} sigue con {{percent}}; llegó {{offered}}.',
    more: 'Y {{more}} más.',
  },
} satisfies Translation<typeof portuguese>;
