import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  balance: 'Saldo',
  company: 'Empresa',
  amount: 'Importe',
  available: 'Disponible',
  title: 'Saldos y transferencias',
  description: 'Lo que cada empresa tiene con el operador del portal. Crachá registra los importes; no guarda dinero.',
  balances: 'Saldos',
  noCompanies: 'Aún no hay empresas. Cada empresa que registre RR. HH. tiene su saldo general.',
  add: {
    open: 'Nuevo saldo',
    name: 'Nombre',
    hint: 'Separa el dinero por finalidad, como "Beneficios".',
    done: 'Saldo creado.',
  },
  statement: {
    title: 'Extracto',
    export: 'Exportar',
    xlsx: 'Hoja de cálculo (XLSX)',
    csv: 'Texto (CSV)',
    pdf: 'PDF',
  },
  transfer: {
    open: 'Transferir',
    list: 'Transferencias',
    from: 'Origen',
    to: 'Destino',
    note: 'Observación',
    code: 'Código de la aplicación',
    codeHint: 'Cada código vale una vez. Si acaba de usar uno, espere el siguiente.',
    cardNote:
      'El portal no conoce las compras: saque de una tarjeta solo lo que el emisor confirme que queda. Pida la transferencia también al emisor.',
    when: 'Fecha',
    author: 'Hecha por',
    done: 'Transferencia de {{amount}} hecha.',
    empty: 'Sin transferencias',
    emptyNext: 'Mueva importes entre los saldos y las tarjetas de la organización.',
  },
  funding: {
    title: 'Boletos y Pix',
    description:
      'Recargue los saldos pagando al operador del portal. El crédito llega con el retorno del banco o, en Pix, con la confirmación del administrador.',
    open: 'Recargar saldo',
    submit: 'Generar cobro',
    dueHint: 'En blanco, dentro de una semana.',
    notSetUp:
      'El administrador del portal aún no indicó la cuenta que cobra. Hasta entonces, no se pueden generar boletos ni Pix.',
    address: 'Dirección de la empresa, que exige el banco',
    empty: 'Ningún boleto ni Pix',
    emptyNext: 'Las recargas que pida aparecen aquí.',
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
  debts: {
    title: 'Cobros',
    description: 'Tarifas y otros importes que sus empresas deben al operador del portal.',
    total: 'Total pendiente: {{amount}}',
    what: 'Descripción',
    day: 'Fecha',
    fromBalance: 'Pagar con saldo',
    byBoleto: 'Pagar con boleto o Pix',
    byBoletoHint:
      'El dinero entra al saldo general y paga estos importes en cuanto se acredite. Hasta entonces siguen en la lista; lo ya pagado queda en el saldo.',
    pay: 'Pagar {{amount}}',
    paid: 'Pago hecho. Aparece en el extracto del saldo.',
    empty: 'Nada por pagar',
    emptyNext: 'Lo ya pagado está en el extracto de cada saldo.',
  },
} satisfies Translation<typeof portuguese>;
