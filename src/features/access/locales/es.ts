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
  outbox: {
    title: 'Mensajes enviados',
    description: 'En la demostración, ningún correo ni SMS sale del portal. Lo que se habría enviado queda aquí.',
    to: 'Para {{to}}',
    back: 'Volver al portal',
    empty: 'Aún no hay mensajes',
    emptyAdvice: 'Invite a un trabajador o publique recibos para ver los mensajes.',
  },
  setup: {
    title: 'Configuración inicial',
    description: 'Registre su organización y a la primera persona de RR. HH., que administrará el portal.',
    customer: 'Nombre de la organización',
    customerHint: 'La empresa o el grupo. Los CNPJ se registran después.',
    name: 'Su nombre completo',
    cpf: 'Su CPF',
    email: 'Su correo (opcional)',
    submit: 'Finalizar y entrar',
    done: 'Este portal ya fue configurado.',
    toLogin: 'Ir al inicio de sesión',
    noToken: 'Este enlace está incompleto',
    noTokenAdvice: 'Abra el enlace completo que Crachá mostró en la terminal al iniciar.',
  },
  inactive: {
    title: '¡Usuario inactivo en el sistema!',
    advice: 'Por favor, contacte a RR. HH.',
    back: 'Volver al inicio de sesión',
  },
} satisfies Translation<typeof portuguese>;
