import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Boletos y Pix',
  searchHint: 'Empresa, CNPJ o referencia',
  payer: 'Pagador',
  beneficiary: 'Beneficiario',
  reference: 'Referencia',
  ourNumber: 'Número bancario',
  method: 'Forma',
  amount: 'Importe',
  dueDate: 'Vencimiento',
  state: 'Estado',
  methods: {
    boleto: 'Boleto',
    pix: 'Pix',
  },
  states: {
    open: 'Abiertos',
    flagged: 'Por revisar',
    'awaiting-generation': 'Esperando generación del boleto',
    'awaiting-qr': 'Esperando generación del código QR',
    'awaiting-sending': 'Esperando envío',
    'awaiting-confirmation': 'Esperando confirmación',
    registered: 'Pendiente (registrado)',
    paid: 'Pagado',
    denied: 'Denegado',
    'written-off': 'Dado de baja',
    cancelled: 'Cancelado',
  },
  flags: {
    'paid-twice': 'Pagado dos veces',
    'paid-after-cancellation': 'Pagado tras cancelar',
    'paid-short': 'Pagado de menos',
  },
  flagged: {
    'paid-twice':
      'Se pagó por código de barras y por Pix. Solo se acreditó el primer pago; el administrador del portal devuelve el segundo por el banco.',
    'paid-after-cancellation': 'El dinero llegó tras la cancelación y se acreditó igualmente.',
    'paid-short': 'Llegó menos de lo cobrado. Se acreditó lo que llegó.',
  },
  notGenerated: 'Los códigos aparecen aquí cuando el administrador del portal tenga lista la cuenta de cobro.',
  notRegistered: 'El banco aún no confirmó el registro. Hasta entonces, el código de barras puede ser rechazado.',
  denied: 'El banco rechazó el registro. Pida otro boleto con los datos corregidos.',
  nextDueDate: 'El vencimiento pasa al {{day}} cuando el cambio se envíe al banco.',
  typedLine: 'Línea digitable',
  pixCode: 'Pix para copiar y pegar',
  pixQr: 'Código QR de Pix',
  pixNote:
    'Este Pix no avisa al portal cuando se paga: el crédito llega después de revisar el extracto. Pague una sola vez.',
  receipt: {
    line: '{{amount}} por {{method}} el {{day}}',
    credited: 'Recibido y acreditado',
    notCredited: 'Recibido, sin acreditar',
    byBank: 'Informado por el retorno del banco',
    byPerson: 'Confirmado por {{name}}',
  },
  download: 'Descargar PDF',
  postpone: {
    open: 'Cambiar vencimiento',
    done: 'Nuevo vencimiento registrado.',
  },
  cancel: {
    open: 'Cancelar cobro',
    title: '¿Cancelar este cobro de {{amount}}?',
    message:
      'No se puede deshacer. Un boleto registrado se da de baja en la próxima remesa; un código Pix no se puede desactivar. Lo que se pague igualmente se acredita.',
    done: 'Cobro cancelado.',
  },
  confirm: {
    open: 'Confirmar cobro',
    warning:
      'Confirme solo lo que ve en el extracto del banco, donde el Pix trae la referencia {{reference}}. Se acredita al pagador de inmediato y no se puede deshacer.',
    again: 'Este cobro ya se pagó. El segundo queda registrado para su devolución, sin nuevo crédito.',
    amount: 'Importe recibido',
    paidOn: 'Fecha en el extracto',
    reason: 'Motivo',
    reasonHint: 'Por ejemplo, el identificador del movimiento en el extracto.',
    done: 'Cobro registrado.',
  },
  review: {
    open: 'Marcar como revisado',
    note: 'Qué se hizo',
    done: 'Marcado como revisado.',
  },
  collection: {
    description:
      'Lo que las organizaciones pagan al operador del portal. Crachá no guarda dinero ni se conecta al banco: todo pasa por archivos y por el extracto.',
    accounts: 'Cuenta de cobro',
    accountsHint:
      'La cuenta de su organización que recibe. Los cobros ya generados siguen en la cuenta de la que salieron.',
    noAccounts:
      'Su organización no tiene una cuenta activa con cartera de cobro o clave Pix. Finanzas registra una en sus cuentas de pago.',
    none: 'Ninguna: no se puede cobrar',
    changeTitle: '¿Cobrar en esta cuenta?',
    changeMessage: 'Los próximos boletos y Pix se pagarán en {{name}}.',
    change: 'Usar esta cuenta',
    toSend: 'Instrucciones por enviar',
    remit: 'Generar remesa',
    remitted: 'Remesa generada. Descargue el archivo al final de la página y envíelo al banco.',
    remittances: 'Últimas remesas',
    remittancesHint:
      'Envíe cada archivo a Itaú una sola vez. Finanzas de su organización lee el retorno en la integración bancaria. Ningún archivo pasó aún por la validación de un banco.',
    file: 'Archivo',
    orders: 'Instrucciones',
    madeAt: 'Generada el',
    downloadFile: 'Descargar {{name}}',
    empty: 'Aún no hay cobros',
    emptyNext: 'Los boletos y Pix que pidan las organizaciones aparecen aquí.',
  },
  address: {
    street: 'Calle',
    streetNumber: 'Número',
    complement: 'Complemento',
    district: 'Barrio',
    city: 'Ciudad',
    state: 'Estado',
    zip: 'CEP',
  },
} satisfies Translation<typeof portuguese>;
