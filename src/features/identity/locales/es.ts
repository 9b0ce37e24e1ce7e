import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  login: {
    notSetUp: 'Este portal aún no fue configurado',
    notSetUpAdvice: 'Abra el enlace que Crachá mostró en la terminal al iniciar.',
    title: 'Acceda a su cuenta',
    description: 'Recibos y avisos de RR. HH., en un solo lugar.',
    login: 'CPF, correo o celular',
    password: 'Contraseña',
    remember: 'Recordar mi usuario',
    submit: 'Entrar',
    newHere: '¿Recibió un código de RR. HH.?',
    firstAccess: 'Primer acceso',
    forgotten: '¿Olvidó su contraseña? Pida un nuevo acceso a RR. HH.',
    expired: '¡Su sesión ha finalizado!',
    expiredAdvice: 'Entre de nuevo para continuar donde estaba.',
  },
  renewal: {
    title: 'Su sesión está por terminar',
    message: 'Por seguridad, finalizará en {{time}}. ¿Desea continuar?',
    limit: 'Alcanzó la duración máxima y finalizará en {{time}}. Guarde su trabajo y entre de nuevo.',
    renew: 'Seguir conectado',
    dismiss: 'Ahora no',
  },
  demo: {
    accounts: 'Cuentas de demostración',
    limited: '{{name}} · solo {{company}}',
    fictional: 'Todos los datos son ficticios.',
    seeOutbox: 'Ver mensajes enviados',
  },
  firstAccess: {
    title: 'Primer acceso',
    description: 'Ingrese su CPF y el código que recibió de RR. HH. Luego, cree su contraseña.',
    cpf: 'CPF',
    code: 'Código de acceso',
    link: 'Ya uso Crachá en otra empresa',
    linkAdvice: 'Entrará en ambas con la nueva contraseña.',
    linkPassword: 'Contraseña que ya usa',
    submit: 'Crear contraseña y entrar',
    toLogin: 'Ya tengo contraseña',
  },
  temporary: {
    title: 'Cree su contraseña',
    description: 'La contraseña que le dio RR. HH. es provisional. Elija una que solo usted conozca.',
    current: 'Contraseña provisional',
    submit: 'Guardar contraseña y entrar',
  },
  change: {
    title: 'Cambiar contraseña',
    description: 'Confirme su contraseña actual y elija la nueva.',
    current: 'Contraseña actual',
    submit: 'Cambiar contraseña',
    done: 'Contraseña cambiada.',
  },
  privacy: {
    title: 'Política de privacidad',
    pending: 'Antes de continuar, vea cómo se tratan sus datos.',
    version: 'Versión {{version}}',
    accept: 'Leí y acepto',
    decline: 'Salir sin aceptar',
  },
} satisfies Translation<typeof portuguese>;
