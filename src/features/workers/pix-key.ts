export { parsePixKey } from '../../rules/banking/pix.ts';
