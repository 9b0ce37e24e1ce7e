import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  intact: {
    title: 'Registros íntegros',
    description: 'Verificado ahora: ni el documento ni los registros de abajo se alteraron después de guardarse.',
  },
  broken: {
    title: 'La verificación de los registros falló',
    description:
      'El documento o algún registro no coincide con lo que se selló. No los use como prueba, y avise a quien administra el portal.',
  },
  empty: {
    title: 'Aún no hay registros',
    description: 'El primero se guardará cuando el trabajador abra el documento.',
  },
  act: {
    read: '{{name}} abrió el documento',
    agreed: '{{name}} aceptó',
    disputed: '{{name}} objetó',
    answered: '{{name}} respondió por RR. HH.',
  },
  cpf: 'CPF',
  ip: 'Dirección IP',
  device: 'Dispositivo',
  attachment: 'Adjunto (SHA-256)',
  seal: 'Sello del registro',
  notRecorded: 'No registrado',
  credential: {
    label: 'Origen del acceso',
    'set-up': 'Configuración inicial del portal',
    invitation: 'Invitación por correo',
    'first-access-slip': 'Código impreso de primer acceso',
    'temporary-password': 'Contraseña temporal',
    'sent-pass': 'Enlace y código enviados al propio invitado',
    'handed-over-pass': 'Enlace y código entregados en mano',
    issued: '{{kind}}, el {{at}}',
    issuedBy: '{{kind}}, que {{name}} emitió el {{at}}',
  },
  fingerprint: 'Código del documento (SHA-256)',
  fingerprintHint:
    'Es el mismo del comprobante del trabajador y del informe de confirmaciones. Cualquier cambio en el contenido daría otro código.',
  zone: 'Hora de Brasilia, según el reloj del servidor.',
} satisfies Translation<typeof portuguese>;
