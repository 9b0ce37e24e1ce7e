import type { Translation } from '../../../platform/web/i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  title: 'Sello y claves',
  description: 'Lo que permite a cualquier persona verificar los documentos firmados y los expedientes de este portal.',
  verify: 'Verificar un documento',
  certificate: {
    title: 'Certificado del sello',
    description:
      'Sella cada PDF después de la última firma. El sello prueba la integridad del archivo; no es una firma calificada (ICP-Brasil) de ninguna de las partes.',
    download: 'Descargar certificado',
    none: 'Aún no hay certificado. El portal genera uno al sellar el próximo documento.',
    subject: 'Titular',
    issuer: 'Emisor',
    origin: 'Origen',
    operator: 'Instalado por quien opera el portal',
    generated: 'Generado y renovado por el portal',
    validFrom: 'Válido desde',
    validUntil: 'Válido hasta',
    fingerprint: 'Huella (SHA-256)',
    fingerprintHint: 'Es la misma que se imprime en el registro de firmas de cada PDF que sella.',
    selfSigned:
      'Los lectores de PDF muestran que el archivo no fue alterado, pero dicen que el emisor es desconocido. Para evitar el aviso, quien opera el portal puede instalar un certificado de una autoridad en la que el lector confíe.',
    lapsed:
      'El certificado de {{subject}} está fuera de su vigencia ({{from}} a {{until}}). Hasta que quien opera el portal lo cambie, los documentos se sellan con uno generado por el portal.',
  },
  keys: {
    title: 'Claves públicas',
    description:
      'Guarde una copia fuera del portal. Con ella, los PDF sellados y los expedientes se pueden verificar sin internet, aunque el portal deje de existir.',
    download: 'Descargar claves',
    fileName: 'claves.json',
    command: 'cracha verify ARCHIVO --key claves.json',
    whole: 'La clave, como aparece en los expedientes (Ed25519): {{key}}',
    current: 'Clave actual (SHA-256)',
    currentHint: 'Firma las evidencias de hoy.',
    earlier: 'Clave anterior (SHA-256)',
    earlierHint: 'Sigue valiendo para lo que firmó.',
  },
} satisfies Translation<typeof portuguese>;
