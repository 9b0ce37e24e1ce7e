import type { Translation } from '../../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  greeting: 'Hola, {{name}}',
  seeAll: 'Ver todos',
  worker: {
    punch: 'Marcar asistencia',
    punchedToday: 'Hoy: {{times}}',
    notPunched: 'Ninguna marcación hoy',
    waiting: 'Esperan por usted',
    announcements: 'Comunicados',
    answered: 'RR. HH. respondió',
    benefits: 'Beneficios por confirmar',
    toConfirm: 'Esperan su confirmación',
    notices: 'Avisos nuevos',
    allPayslips: 'Ver recibos anteriores',
    empty: 'Aún no hay nada aquí',
    emptyNext: 'Cuando RR. HH. publique algo para usted, aparecerá aquí y recibirá un aviso.',
  },
  hr: {
    publish: 'Nuevos recibos',
    waiting: 'Pendientes de hoy',
    nothingWaits: 'Nada pendiente hoy',
    upToDate: 'Al día',
    progress: 'Confirmación de los recibos',
  },
  seeList: 'Ver la lista',
  places: 'Sus pantallas',
  notifications: 'Últimas notificaciones',
  unread_one: '{{count, number}} notificación sin leer',
  unread_other: '{{count, number}} notificaciones sin leer',
  manager: {
    noPay: 'Su perfil no da acceso a los salarios',
    noPayNext:
      'Los recibos del equipo son confidenciales y solo aparecen aquí con permiso de RR. HH. Si los necesita, hable con RR. HH.',
  },
  admin: {
    business: 'Clientes y facturación',
    portal: 'Uso del portal',
    customers: 'Organizaciones',
    customersHint: 'Incluida la suya',
    logins: 'Usuarios',
    duplicates: 'Accesos duplicados',
    duplicatesHint: 'Mismo CPF en otro acceso',
    rating: 'Valoración media',
    outOfFive: '{{average}} de 5',
    ratings_zero: 'Ninguna valoración',
    ratings_one: '{{count, number}} valoración',
    ratings_other: '{{count, number}} valoraciones',
  },
  finance: { balances: 'Saldos' },
  noWork: {
    title: 'Su acceso está activo',
    meanwhile: 'Aquí recibe notificaciones y gestiona su cuenta.',
    account: 'Abrir mi cuenta',
  },
  steps: {
    title: 'Primeros pasos',
    progress: 'Del registro al recibo en el celular del trabajador: {{done}} de {{total}}.',
    done: 'Hecho',
    company: {
      title: 'Registre la empresa',
      description: 'Bastan el CNPJ y la razón social.',
      action: 'Registrar empresa',
    },
    workers: {
      title: 'Traiga a los trabajadores',
      description: 'Importe la hoja que ya tiene, o regístrelos uno por uno.',
      action: 'Agregar trabajadores',
    },
    payroll: {
      title: 'Publique la nómina del mes',
      description: 'Envíe el PDF o la hoja de su sistema de nómina y revise quién recibe qué.',
      action: 'Enviar la nómina',
    },
    invitations: {
      title: 'Dé acceso',
      description: 'Invite por correo, o imprima los códigos de primer acceso.',
      action: 'Invitar a trabajadores',
    },
  },
} satisfies Translation<typeof portuguese>;
