import type { Translation } from '../../i18n/translation.ts';
import type portuguese from './pt-BR.ts';

export default {
  toolbar: 'Formatting',
  tool: {
    bold: 'Bold',
    italic: 'Italic',
    underline: 'Underline',
    link: 'Link',
    heading: 'Section heading',
    subheading: 'Subheading',
    bullets: 'Bulleted list',
    numbers: 'Numbered list',
    quote: 'Quote',
    left: 'Align left',
    center: 'Centre',
    right: 'Align right',
    justify: 'Justify',
    pageBreak: 'Page break',
    clear: 'Clear formatting',
    undo: 'Undo',
    redo: 'Redo',
  },
  link: {
    address: 'Address',
    hint: 'A site, an e-mail address or a phone, such as tel:+551130000000',
    apply: 'Apply link',
    remove: 'Remove link',
  },
} satisfies Translation<typeof portuguese>;
