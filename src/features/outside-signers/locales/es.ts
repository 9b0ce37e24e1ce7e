import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  list: {
    title: 'Documentos para firmar',
    description:
      'Lea cada documento hasta el final y fírmelo, o devuélvalo con el motivo. Tras la última firma, descargue aquí su copia.',
  },
  none: {
    title: 'Ningún documento espera su firma',
    next: 'Ver mis documentos',
  },
  privacy: {
    title: 'Política de privacidad',
    pending: 'Hola, {{name}}. Antes de abrir los documentos, vea cómo se tratan sus datos.',
    signing:
      'Al firmar, quedan registrados en el documento su nombre, CPF, fecha, hora, dirección IP y navegador. Los demás firmantes reciben ese registro.',
    contact: 'Responsable de datos de {{customer}}',
    version: 'Versión {{version}}',
    accept: 'La leí y estoy al tanto',
  },
  invitations: {
    title: 'Firmantes externos',
    description: 'Quienes firman con enlace y código de acceso, sin cuenta en el portal.',
    back: 'Firmas',
    search: 'Nombre del firmante',
    empty: 'Ningún firmante externo',
    emptyNext: 'Aparecen aquí cuando se envía un documento para la firma de alguien de fuera.',
  },
  field: {
    signer: 'Firmante',
    document: 'Documento',
    link: 'Enlace de acceso',
    email: 'Correo',
    phone: 'Celular',
    documents: 'Documentos de esta invitación',
    pending: 'Esperan la firma',
    privacy: 'Aceptación de la política de privacidad',
    issuedAt: 'Emitido el',
    expiresAt: 'Vale hasta',
    openedAt: 'Última entrada',
    handedOverBy: 'Entregado por',
  },
  pass: {
    none: 'Sin enlace',
    sent: 'Enviado',
    handedOver: 'Entregado en mano',
    expired: 'Vencido',
    about:
      'El enlace abre solo los documentos de este envío y vale por {{days}} días, contados de nuevo con cada recordatorio y cuando la copia sellada está lista.',
    unreachable:
      'No se envía nada a este firmante: no tiene correo ni celular en un canal configurado. Alguien con el permiso debe entregar el enlace y el código en mano, y la firma será simple.',
  },
  obstacle: {
    'not-called': 'No hay enlace que emitir: aún no es el turno de este firmante o la firma se canceló.',
    'out-of-reach':
      'El enlace de este firmante abre documentos que usted no puede gestionar, o uno suyo. Otra persona de RR. HH. debe ocuparse de él.',
  },
  send: {
    action: 'Enviar nuevo enlace',
    message: '{{name}} recibe un nuevo enlace y un nuevo código. Los anteriores dejan de valer.',
    done: 'Enlace y código en camino',
  },
  handOver: {
    action: 'Entregar en mano',
    message:
      'Verá un nuevo enlace y un nuevo código, una sola vez, y los anteriores dejan de valer. Las evidencias dirán que usted los vio. La firma será simple, salvo que {{name}} la confirme con un código recibido en su propio correo o celular.',
    confirm: 'Mostrar enlace y código',
    title: 'Entregue a {{name}}',
    advice:
      'Pase el enlace y el código por medios distintos: por ejemplo, el enlace por mensaje y el código de viva voz.',
    code: 'Código de acceso',
  },
  revoke: {
    action: 'Cancelar enlace',
    message:
      'Todos los enlaces de {{name}} dejan de funcionar ahora. El próximo recordatorio envía otro al mismo contacto: si el contacto está mal, sustituya al firmante en el documento.',
    done: 'Enlace cancelado',
  },
} satisfies Translation<typeof portuguese>;
