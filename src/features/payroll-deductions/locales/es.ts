import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Cobro a las empresas',
  description:
    'El archivo de descuentos de cada mes, cotejado con los recibos publicados, y lo que cada empresa debe transferir.',
  hr: {
    title: 'Descuentos de la asociación',
    description: 'Qué descontar en nómina para la asociación. Se coteja solo cuando usted publica los recibos.',
    emptyNext: 'El archivo de cada mes aparece aquí el día de corte, si la empresa tiene socios.',
    how: 'Importe el archivo en el sistema de nómina, solo para este mes. Descuente solo lo que quepa en el pago: la asociación cobra el resto, que no pasa al mes siguiente.',
  },
  empty: 'Ningún archivo de descuentos',
  emptyNext: 'Cada archivo se genera el día de corte de la empresa. También puede generar uno ahora.',
  company: 'Empresa',
  period: 'Período',
  state: 'Estado',
  asked: 'Por descontar',
  deducted: 'Descontado',
  owed: 'Por transferir',
  owedBack: 'Por devolver a la empresa',
  amount: 'Importe',
  day: 'Fecha',
  states: {
    awaiting: 'Esperando recibos',
    partial: 'Faltan recibos',
    reconciled: 'Conciliado',
    different: 'Con diferencias',
    unsettled: 'Transferencia pendiente',
  },
  lines: {
    title: 'Descuentos',
    worker: 'Trabajador',
    item: 'Concepto',
    searchHint: 'Nombre',
    registration: 'Matrícula {{registration}}',
    empty: 'Nada que descontar este mes',
    emptyNext: 'Retire de la nómina los descuentos del mes anterior.',
    limit: 'Liquidación: hasta el {{percent}} de sus haberes',
    byHand: 'Informado por {{name}}',
    kinds: {
      dues: 'Cuota social',
      loan: 'Consignación',
    },
    states: {
      waiting: 'Esperando recibo',
      deducted: 'Conforme',
      short: 'De menos',
      missed: 'No descontado',
      over: 'De más',
    },
  },
  kept: 'Se descontaron {{amount}} de más, que no se transfieren: la empresa los devuelve a los trabajadores.',
  download: {
    open: 'Descargar el archivo',
    csv: 'Texto (CSV), para importar',
    xlsx: 'Hoja de cálculo (XLSX)',
    pdf: 'PDF',
  },
  make: {
    open: 'Generar archivo',
    hint: 'Lleva las cuotas sociales y de préstamo de ese mes, y de ningún otro.',
    done: 'Archivo generado. RR. HH. de la empresa ya puede descargarlo.',
  },
  remake: {
    open: 'Actualizar el archivo',
    message:
      'El archivo reflejará los socios y las cuotas de ahora. Si algo cambia, se avisa a RR. HH. para importarlo de nuevo.',
    done: 'Archivo actualizado.',
  },
  result: {
    open: 'Informar',
    title: 'Informar el descuento de {{name}}',
    hint: 'Para cuando el recibo no está en el portal, o es solo un PDF sin conceptos. Un recibo con conceptos siempre prevalece.',
    reason: 'De dónde viene el dato',
    done: 'Descuento registrado.',
  },
  transfers: {
    title: 'Transferencias',
    how: 'Cómo',
    fromBalance: 'Con el saldo de la empresa en el portal',
    receive: 'Registrar la transferencia',
    giveBack: 'Registrar la devolución',
    hint: 'Registre solo lo que ve en el extracto: {{amount}}. No se puede deshacer.',
    reason: 'Comprobante',
    done: 'Registrado.',
  },
} satisfies Translation<typeof portuguese>;
