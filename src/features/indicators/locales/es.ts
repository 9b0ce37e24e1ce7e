import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Indicadores',
  description: 'Cómo evolucionó cada cifra, mes a mes. Abra un indicador para ver la tabla y los registros.',
  range: 'Período',
  months: '{{months}} meses',
  until: 'Hasta el mes',
  month: 'Mes',
  between: 'De {{first}} a {{last}}',
  atEndOf: 'Al final de {{month}}',
  formula: 'Cómo se calcula',
  table: 'Mes a mes',
  tableHint: 'Elija un mes para ver lo que hay detrás.',
  rowsOf: 'Detalles de {{month}}',
  open: 'Tabla y detalles',
  openNamed: 'Tabla y detalles: {{name}}',
  chart: 'Gráfico de {{name}}. {{values}}',
  noData: 'Nada que mostrar en el período.',
  tooFew: 'Ningún grupo es lo bastante grande para mostrarse.',
  smallGroups:
    'Los grupos de menos de 5 personas se ocultan en cada empresa, junto con los que permitirían deducirlos. Nadie aparece por su nombre.',
  noRows: 'Nada en este mes',
  none: {
    title: 'Ningún indicador para su perfil',
    next: 'Cada indicador exige acceso a los registros que resume. Hable con el administrador principal.',
  },
  column: {
    worker: 'Trabajador',
    company: 'Empresa',
    customer: 'Cliente',
    state: 'Situación',
    movement: 'Movimiento',
    group: 'Grupo',
    day: 'Fecha',
    since: 'Desde',
  },
  indicator: {
    headcount: {
      name: 'Plantilla',
      formula: 'Contratos vigentes el último día del mes, incluidos los de quienes están de vacaciones o de licencia.',
    },
    turnover: {
      name: 'Rotación',
      formula:
        '(Altas + bajas) ÷ 2 ÷ plantilla media, que es el promedio entre el fin del mes anterior y el fin del mes. Los traslados entre empresas no cuentan.',
    },
    'payroll-cost': {
      name: 'Costo de la nómina',
      formula:
        'Suma de los haberes de los recibos publicados, por período. No incluye anticipos, que reaparecen en la nómina, ni las cargas del empleador.',
    },
    overtime: {
      name: 'Horas extras',
      formula:
        'Suma de las horas extras calculadas en la asistencia, en todos los porcentajes. Las que van al banco de horas se cuentan aparte.',
    },
    absenteeism: {
      name: 'Ausentismo',
      formula:
        '(Faltas y atrasos + horas justificadas) ÷ horas previstas, en los días ya calculados. No cuentan vacaciones, licencias ni horas compensadas en el banco.',
    },
    'confirmation-rate': {
      name: 'Confirmación de recibos',
      formula:
        'Recibos confirmados hasta hoy ÷ recibos publicados del período. Los importados como historial no cuentan.',
    },
    'time-to-answer': {
      name: 'Tiempo de respuesta',
      formula:
        'Promedio del tiempo corrido entre la apertura de una solicitud y la primera decisión de otra persona, por mes de apertura. Las que aún esperan se cuentan aparte.',
    },
    diversity: {
      name: 'Diversidad',
      formula:
        'Personas del grupo ÷ personas con contrato el último día del mes, en las empresas donde el grupo puede mostrarse. La raza o el color solo cuenta si es autodeclarado. Quien no informó queda fuera del cálculo, salvo que esté en un grupo oculto.',
    },
    'pay-gap': {
      name: 'Brecha salarial',
      formula:
        '1 − (salario contractual medio del grupo ÷ el del grupo de comparación), en las empresas con 5 personas o más en cada uno. Por encima de cero, el grupo gana menos. No considera el cargo ni sustituye el informe oficial de transparencia salarial.',
    },
    customers: {
      name: 'Clientes activos',
      formula:
        'Clientes activados hasta el último día del mes. Quien está suspendido hoy deja de contar desde la suspensión.',
    },
    'sign-ups': {
      name: 'Nuevos clientes',
      formula:
        'Clientes que entraron en el mes, en prueba o ya activos. La conversión es la parte de ellos activada hasta hoy.',
    },
    billing: {
      name: 'Facturación',
      formula: 'Suma de las facturas no canceladas, por el mes al que corresponden.',
    },
    'reseller-receipts': {
      name: 'Cobros de reventa',
      formula: 'Suma de los pagos de facturas que generaron comisión, por mes de pago.',
    },
    commissions: {
      name: 'Comisiones',
      formula: 'Suma de cada pago de factura × el porcentaje del revendedor en ese momento, por mes de pago.',
    },
  },
  measure: {
    headcount: 'Contratos vigentes',
    averageHeadcount: 'Plantilla media',
    hires: 'Altas',
    leavers: 'Bajas',
    turnover: 'Rotación',
    earnings: 'Haberes',
    payslips: 'Recibos',
    withoutTotals: 'Sin total legible',
    overtime: 'Horas extras',
    bankCredit: 'Al banco de horas',
    expected: 'Horas previstas',
    missing: 'Faltas y atrasos',
    excused: 'Horas justificadas',
    absenteeism: 'Ausentismo',
    confirmationRate: 'Tasa de confirmación',
    asked: 'Publicados',
    agreed: 'Confirmados',
    disputed: 'Objetados',
    timeToAnswer: 'Tiempo de respuesta',
    answered: 'Respondidas',
    unanswered: 'Sin respuesta',
    womenShare: 'Mujeres',
    blackShare: 'Personas negras y pardas',
    disabilityShare: 'Personas con discapacidad',
    sexBase: 'Base: sexo',
    raceBase: 'Base: raza o color',
    disabilityBase: 'Base: discapacidad',
    people: 'Personas',
    sexGap: 'Mujeres frente a hombres',
    raceGap: 'Negros y pardos frente a blancos',
    customers: 'Clientes activos',
    signUps: 'Nuevos clientes',
    activated: 'Ya activados',
    conversion: 'Conversión',
    receipts: 'Cobrado',
    commissions: 'Comisiones',
    commissionsOwed: 'Pendiente',
    billed: 'Facturado',
    paid: 'Pagado',
    invoices: 'Facturas',
  },
  tag: {
    hire: 'Alta',
    leaver: 'Baja',
    unread: 'No leído',
    read: 'Leído',
    agreed: 'Confirmado',
    disputed: 'Objetado',
    answered: 'Respondida',
    unanswered: 'Sin respuesta',
    activated: 'Activado',
    notActivated: 'No activado',
    female: 'Sexo: femenino',
    male: 'Sexo: masculino',
    sexUnknown: 'Sexo: no informado',
    sexHidden: 'Sexo: grupos ocultos',
    white: 'Raza o color: blanca',
    blackOrBrown: 'Raza o color: negra o parda',
    yellow: 'Raza o color: amarilla',
    indigenous: 'Raza o color: indígena',
    raceUnknown: 'Raza o color: no declarada',
    raceHidden: 'Raza o color: grupos ocultos',
    withDisability: 'Con discapacidad',
    withoutDisability: 'Sin discapacidad registrada',
    disabilityHidden: 'Discapacidad: grupos ocultos',
  },
} satisfies Translation<typeof portuguese>;
