import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Escriba el código de acceso',
  description: 'Llegó en un mensaje aparte, o se lo entregaron junto con el enlace.',
  code: 'Código de acceso',
  enter: 'Entrar',
  leave: 'Salir',
  ended: 'Su sesión terminó. Escriba el código de nuevo para continuar donde se quedó.',
  noLink: {
    title: 'Abra el enlace que recibió',
    next: 'Esta página se abre con el enlace enviado por correo o SMS, o que le entregaron. Si ya no lo tiene, pida otro a quien lo envió.',
  },
  badge: {
    name: 'Visitante',
    detail: 'Acceso por invitación',
  },
} satisfies Translation<typeof portuguese>;
