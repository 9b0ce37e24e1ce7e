import type { Translation } from '../../../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Pagos',
  one: 'Pago',
  description: 'Lo que la empresa le pagó, con los comprobantes.',
  empty: 'Aún no hay pagos',
  emptyNext: 'Cuando la empresa registre un pago para usted en el portal, aparecerá aquí.',
  download: 'Descargar comprobante',
  destination: 'Cuenta de destino',
  reference: 'Referencia',
  authentication: 'Autenticación bancaria',
  attachments: 'Comprobantes adjuntados por la empresa',
  document: {
    payslip: 'Ver el recibo de sueldo',
    benefit: 'Ver el recibo del beneficio',
  },
  standing: {
    coming: 'En camino',
    paid: 'Pagado',
    failed: 'No llegó',
    resending: 'Se reenviará',
    reversed: 'Revertido',
  },
  meaning: {
    coming: 'Previsto para el {{day}}. Recibirá un aviso cuando el pago se confirme.',
    paid: 'Pagado el {{day}}. Si el importe no aparece en su extracto, hable con RR. HH.',
    elsewhere: 'La empresa informó que pagó el {{day}}, fuera del portal. Si no lo recibió, hable con RR. HH.',
    failed:
      'El banco no pudo acreditar este importe, y la empresa ya lo sabe. Revise la cuenta de abajo y avise a RR. HH. si está mal.',
    resending: 'El banco no pudo acreditar este importe, y la empresa está preparando un nuevo pago.',
    reversed: 'Este pago fue deshecho. Si tiene dudas, hable con RR. HH.',
  },
} satisfies Translation<typeof portuguese>;
