import type { Translation } from '../../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  skip: 'Ir al contenido',
  menu: 'Menú principal',
  openMenu: 'Abrir el menú',
  more: 'Más',
  unread_zero: 'ninguna sin leer',
  unread_one: '{{count}} sin leer',
  unread_other: '{{count}} sin leer',
  menus: {
    navigation: 'Navegación',
    notifications: 'Notificaciones',
    help: 'Ayuda',
    user: 'Cuenta de {{name}}',
  },
  myAccount: 'Mi cuenta',
  install: 'Instalar la aplicación',
  toProgramme: 'Tarjetas y boletos',
  toPlatform: 'Administración de la plataforma',
  switchProfile: 'Acceder como {{role}}',
  switchCustomer: 'Cambiar de organización',
  theme: {
    label: 'Tema',
    light: 'Claro',
    dark: 'Oscuro',
    auto: 'Automático',
  },
  palette: {
    open: 'Ir a…',
    hint: 'Escriba una pantalla, un nombre o un CPF',
    results: 'Resultados',
    searchIn: 'Buscar «{{search}}» en {{list}}',
    nothing: 'Ninguna pantalla tiene ese nombre.',
  },
  failure: {
    title: 'No se pudo abrir esta pantalla',
    description: 'Revise su conexión y recargue la página.',
    reload: 'Recargar',
  },
  offline: {
    title: 'Sin conexión con el portal',
    description: 'Sus documentos no se guardan en este dispositivo. Revise su conexión para abrirlos.',
    retry: 'Intentar de nuevo',
  },
  visitEnded: {
    title: 'La visita terminó',
    message: 'Se acabó el tiempo o se retiró el acceso. Ha vuelto a su propia área.',
  },
  notAllowed: {
    title: 'Acceso no permitido',
    permission: {
      reason: 'Su perfil no incluye esta pantalla',
      advice: 'Si la necesita, solicite el acceso a RR. HH.',
    },
    visit: {
      reason: 'Esta pantalla es personal',
      advice: 'Solo la propia persona puede abrirla, por eso queda cerrada durante la visita.',
    },
    home: 'Volver al inicio',
  },
} satisfies Translation<typeof portuguese>;
