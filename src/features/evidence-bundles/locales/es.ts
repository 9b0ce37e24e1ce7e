import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  staff: {
    title: 'Expedientes de evidencias',
    description:
      'Todas las pruebas que el portal guarda de un trabajador, en un archivo firmado que se verifica sin internet.',
    worker: 'Trabajador',
    workerHint: 'Nombre, CPF o matrícula',
    marked: 'Los documentos ocultos, retirados o sustituidos también entran, marcados como tales.',
  },
  own: {
    title: 'Mi expediente',
    description: 'Una copia de sus documentos y confirmaciones, para guardarla o entregarla a quien usted quiera.',
  },
  form: {
    title: 'Nuevo expediente',
    from: 'Desde',
    to: 'Hasta',
    periodHint: 'Deje las fechas en blanco para incluir todo.',
    submit: 'Generar expediente',
    requested: 'El archivo se está generando. Recibirá un aviso cuando esté listo.',
  },
  layout: {
    label: 'Formato',
    files: 'Archivos en carpetas',
    filesHint: 'Cada documento en su archivo, con un índice.',
    volumes: 'Volúmenes en PDF, para la justicia laboral',
    volumesHint:
      'Hojas numeradas en secuencia. La copia de un PDF sellado pierde el sello, por eso el original va al lado, sin cambios.',
    size: 'Tamaño máximo de cada volumen (MB)',
    sizeHint: 'De {{least}} a {{most}} MB. Consulte el límite del tribunal.',
  },
  contents: {
    holds: 'Incluye: {{names}}.',
    omitted: 'Queda fuera, por falta de permiso o por módulo desactivado: {{names}}.',
    limit:
      'El archivo se firma con la clave de esta instalación, lo que no es una firma ICP-Brasil. Sus textos salen en portugués.',
  },
  list: {
    empty: 'Ningún expediente generado',
    broken_one: '{{count}} falla encontrada en los registros. Vea el índice.',
    broken_other: '{{count}} fallas encontradas en los registros. Vea el índice.',
  },
  pack: {
    title: 'Paquete del tomador',
    description: 'Las pruebas del mes de todos los asignados a un tomador, con la lista de lo que falta.',
    new: 'Nuevo paquete',
    taker: 'Tomador',
    takerHint: 'Los tomadores se registran en la empresa y se indican en el contrato de cada trabajador.',
    period: 'Mes',
    thirdParty: 'Este archivo va a terceros',
    holds:
      'Lleva recibos de sueldo, recibos de beneficio y reportes de asistencia completos, aun de quien cambió de tomador en el mes, con CPF, valores y la IP de quien confirmó o firmó. El reporte muestra todo el mes, con sus observaciones; la lista de marcaciones, solo los días en el tomador. De los demás documentos, solo los tipos marcados para el tomador. No lleva nada sensible u oculto, ni mensajes y adjuntos de objeciones.',
    submit: 'Generar paquete',
    empty: 'Ningún paquete generado',
  },
  checklist: {
    title: 'Lo que falta',
    summary: 'Contratos en el paquete: {{total}}. Con pendientes: {{pending}}.',
    nobody: 'Nadie estuvo asignado a este tomador en este mes.',
    worker: 'Trabajador',
    days: 'Días en el tomador',
    noDays: 'Ninguno: solo hay un documento emitido para este tomador',
    gaps: 'Pendientes',
    complete: 'Completo',
    more: 'Mostrar más',
  },
} satisfies Translation<typeof portuguese>;
