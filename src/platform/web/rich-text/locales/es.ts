import type { Translation } from '../../i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  toolbar: 'Formato',
  tool: {
    bold: 'Negrita',
    italic: 'Cursiva',
    underline: 'Subrayado',
    link: 'Enlace',
    heading: 'Título de sección',
    subheading: 'Subtítulo',
    bullets: 'Lista con viñetas',
    numbers: 'Lista numerada',
    quote: 'Cita',
    left: 'Alinear a la izquierda',
    center: 'Centrar',
    right: 'Alinear a la derecha',
    justify: 'Justificar',
    pageBreak: 'Salto de página',
    clear: 'Borrar formato',
    undo: 'Deshacer',
    redo: 'Rehacer',
  },
  link: {
    address: 'Dirección',
    hint: 'Un sitio, un correo o un teléfono, como tel:+551130000000',
    apply: 'Aplicar enlace',
    remove: 'Quitar enlace',
  },
} satisfies Translation<typeof portuguese>;
