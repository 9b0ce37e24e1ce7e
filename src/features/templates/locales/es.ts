import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Plantillas',
  list: {
    description:
      'Documentos que se completan solos con los datos de cada trabajador. Emítalos en Kits, uno a uno o en conjunto.',
    create: 'Nueva plantilla',
    search: 'Buscar por nombre',
    empty: 'Aún no hay plantillas',
    emptyNext: 'Escriba un texto, envíe un PDF o empiece con una plantilla lista.',
  },
  field: {
    name: 'Nombre',
    template: 'Plantilla',
    kind: 'Formato',
    type: 'Tipo de documento',
    mode: 'El trabajador debe',
    company: 'Empresa',
    version: 'Versión',
    state: 'Situación',
    body: 'Texto del documento',
  },
  everyCompany: 'Todas las empresas',
  kind: {
    written: 'Texto en el editor',
    pdf: 'PDF existente',
  },
  mode: {
    read: 'Leer',
    acknowledge: 'Confirmar',
    sign: 'Firmar',
    filed: 'Nada: solo archivar',
  },
  state: {
    active: 'En uso',
    archived: 'Archivada',
  },
  review: {
    badge: 'Revisión jurídica pendiente',
    label: 'Espera revisión jurídica',
    hint: 'Desmárquelo cuando el abogado de la empresa apruebe el texto.',
    notice:
      'Este texto es un punto de partida, no asesoría jurídica. Pida al abogado de la empresa que lo revise, considerando el convenio colectivo, antes de emitirlo.',
  },
  starters: {
    title: 'Plantillas listas',
    description: 'Textos en portugués para adaptar. El abogado de la empresa debe revisarlos antes de usarlos.',
    add: 'Agregar',
    addNamed: 'Agregar {{name}}',
    open: 'Abrir',
    openNamed: 'Abrir {{name}}',
    added: 'Plantilla agregada.',
  },
  form: {
    description: 'Escriba el documento o envíe un PDF, y marque dónde van los datos del trabajador.',
    nameHint: 'Es el título que ve el trabajador.',
    bodyHint: 'Sale en A4, con logotipo, nombre de la empresa y número de página. Puede pegar desde Word.',
    settings: 'Emisión',
    saved: 'Plantilla guardada como versión {{version}}.',
  },
  insert: 'Insertar campo',
  used: {
    title: 'Campos usados',
    description: 'Un campo sin valor impide emitir ese documento. Marque los que pueden quedar en blanco.',
    none: 'Aún no se insertó ningún campo.',
    optional: 'Pueden quedar en blanco',
    guarded:
      'Muestra importes o datos reservados del registro. Además del trabajador, solo abre estos documentos quien puede ver esos datos o debe firmar.',
  },
  asked: {
    title: 'Completados al emitir',
    description:
      'Para lo que no está en el registro, como un plazo o un importe. Cree el campo e insértelo en el documento.',
    label: 'Nombre del campo',
    kind: 'Tipo de valor',
    add: 'Crear campo',
    remove: 'Quitar {{label}}',
    inUse: 'en uso',
    unused: 'aún no insertado',
    repeated: 'Ya existe un campo con este nombre.',
    unnamed: 'Dé un nombre al campo.',
    type: {
      text: 'Texto',
      date: 'Fecha',
      money: 'Importe en reales',
    },
  },
  pdf: {
    drop: 'PDF para completar',
    checking: 'Revisando el PDF',
    replace: 'Cambiar el PDF',
    keep: 'Mantener el PDF actual',
    help: 'Elija un campo y arrástrelo a su lugar; tire de la esquina para cambiar el tamaño. Con el teclado: las flechas mueven, Shift + flechas redimensionan, Alt aumenta el paso y Supr elimina. Un valor largo se reduce hasta 6 puntos; si aún no cabe, el documento no se emite.',
    page: 'Página',
    pageOption_zero: '{{page}}',
    pageOption_one: '{{page}} ({{count}} campo)',
    pageOption_other: '{{page}} ({{count}} campos)',
    size: 'Tamaño de letra',
    align: 'Alineación',
    alignment: {
      left: 'A la izquierda',
      center: 'Centrado',
      right: 'A la derecha',
    },
    remove: 'Quitar campo',
    board: 'Campos de la página {{page}}',
    position: '{{name}}: a {{left}} mm de la izquierda y {{top}} mm del borde superior, de {{width}} × {{height}} mm',
    noneChosen: 'Inserte un campo o elija uno en la página.',
  },
  preview: {
    open: 'Vista previa',
    title: 'Vista previa con un trabajador',
    description: 'Usa los datos reales de la persona. Nada se guarda ni se envía, y la consulta queda en el historial.',
    worker: 'Trabajador',
    workerHint: 'Nombre, CPF o matrícula',
    refresh: 'Actualizar la vista previa',
    incomplete: 'Escriba el texto o envíe el PDF para ver la vista previa.',
    missing: 'Este documento no se emitiría. Falta completar:',
    tooLong: 'Este documento no se emitiría. No cabe en el espacio marcado:',
    complete: 'No falta ningún dato obligatorio.',
  },
  detail: {
    description: 'Versión {{version}}. Al guardar, los documentos ya emitidos no cambian.',
    old: 'Está viendo la versión {{shown}}; la actual es la {{current}}. Si guarda, este contenido pasa a ser la nueva versión.',
    shared:
      'Esta plantilla sirve para todas las empresas y solo la cambia quien accede a todas. Duplíquela para adaptarla a la suya.',
    versions: 'Versiones',
    numbered: 'Versión {{number}}',
    author: 'Guardada por',
    savedAt: 'El',
  },
  duplicate: {
    label: 'Duplicar',
    done: 'Se creó una copia de la última versión guardada.',
  },
  archive: {
    label: 'Archivar',
    title: '¿Archivar "{{name}}"?',
    message:
      'La plantilla deja de ofrecerse y se pierde lo que no se guardó. Los documentos ya emitidos no cambian y puede reactivarla después.',
    done: 'Plantilla archivada.',
  },
  restore: {
    label: 'Reactivar',
    done: 'Plantilla reactivada.',
  },
} satisfies Translation<typeof portuguese>;
