import type { Translation } from '../../../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  requests: 'Solicitudes de soporte',
  request: 'Solicitud n.º {{number}}',
  numbered: 'N.º {{number}} · {{subject}}',
  subject: 'Asunto',
  situation: 'Estado',
  openedBy: 'Abierta por',
  updatedAt: 'Actualizada el',
  from: 'Abierta por {{name}}, de {{customer}}.',
  fromDesk: '{{name}}, del soporte',
  send: 'Enviar mensaje',
  empty: 'Ninguna solicitud de soporte',
  state: {
    open: 'Esperando al soporte',
    answered: 'Respondida',
    closed: 'Cerrada',
  },
  customer: {
    title: 'Soporte',
    description: 'Pida ayuda a quien opera el portal y siga las respuestas.',
    search: 'Número o asunto',
    emptyNext: 'Cuando necesite ayuda con el portal, abra una solicitud.',
    reply: 'Su mensaje',
  },
  desk: {
    title: 'Solicitudes de soporte',
    description: 'Los pedidos de ayuda de RR. HH. de todos los clientes.',
    search: 'Número, asunto o cliente',
    emptyNext: 'Aparecen aquí en cuanto RR. HH. de un cliente pide ayuda.',
    reply: 'Su respuesta',
  },
  admin: {
    title: 'Soporte',
    description: 'Las solicitudes de los clientes y lo que las personas opinan del portal.',
    ratings: 'Valoraciones',
  },
  open: {
    action: 'Abrir solicitud',
    message: '¿Qué pasó?',
    messageHint: 'Diga en qué pantalla estaba y qué esperaba. No escriba contraseñas, salarios ni datos de salud.',
    letsIn: 'Dejar que el soporte entre para ver lo que yo veo',
    confirm: 'Enviar solicitud',
    done: 'Solicitud abierta. Recibirá una notificación cuando el soporte responda.',
  },
  close: {
    action: 'Cerrar solicitud',
    title: '¿Cerrar la solicitud n.º {{number}}?',
    effect:
      'Nadie más podrá escribir en ella, y el acceso dado al soporte por esta solicitud termina de inmediato. No se puede reabrir.',
    done: 'Solicitud cerrada.',
    by: 'Cerrada por {{name}}.',
  },
  access: {
    title: 'Acceso del soporte',
    none: 'Esta solicitud no da acceso a los datos de la organización.',
    given: 'Acceso concedido. El soporte entra desde esta solicitud.',
    enterTitle: '¿Entrar en {{name}}?',
  },
} satisfies Translation<typeof portuguese>;
