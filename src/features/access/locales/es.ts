import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: '¿Cómo quiere entrar?',
  description: 'Puede cambiar de perfil después, en el menú de su cuenta.',
  profilesAt: 'Sus perfiles en {{customer}}',
  otherCustomers: 'Otras organizaciones',
  purpose: {
    RH: 'Trabajadores, importaciones y recibos',
    EMPREGADO: 'Sus recibos y avisos',
    GESTOR: 'Acompañe a su equipo',
  },
  inactive: {
    title: '¡Usuario inactivo en el sistema!',
    advice: 'Por favor, contacte a RR. HH.',
    back: 'Volver al inicio de sesión',
  },
} satisfies Translation<typeof portuguese>;
