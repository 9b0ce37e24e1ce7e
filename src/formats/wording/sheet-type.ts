import { fold } from '../../rules/names.ts';
import type { SheetType } from '../../rules/payslip.ts';

// A bare 13 is also a day, a page or a code, so it needs an ordinal mark or a word beside it.
const thirteenth =
  /\b(13 ?o|13 sal\w*|(?:adiant\w*|adto|adt|parc\w*|folha) (?:d[eo] )?13|13 (?:\d ?a? parc\w*|integral|adiant\w*|adto)|13th|dec\w* terc\w*|grat\w* natal\w*|thirteenth|aguinaldo)\b/;
const advance = /\b(adiant\w*|adto|adt|antecipacao|advance|anticipo|adelanto|quinzena)\b|^vale$/;
const firstInstalment = /\b(1 ?a?|1st|primeira|primera|first) (parc\w*|cuota|instal\w*)\b|\bparc\w* 0?1\b/;

/** From the most specific down: a termination also pays vacation and a thirteenth. */
const wordings: [SheetType, RegExp][] = [
  ['termination', /\b(rescis\w*|resc|trct|termination|finiquito)\b/],
  [
    'profit-sharing',
    /\b(plr|ppr|part\w* (?:n[oa]s |de |em |en l[oa]s )?(?:lucros?|resultados?|ganancias)|profit sharing)\b/,
  ],
  ['supplementary', /\b(complementar|complementari[oa]|suplementar|supplementary|dissidio)\b/],
  ['thirteenth', thirteenth],
  ['vacation', /\b(ferias|vacation|vacaciones)\b/],
  ['advance', advance],
  ['monthly', /\b(mensal|monthly|mensual|folha normal)\b|^normal$/],
];

/** The sheet type that a title or a cell names. "Folha de pagamento" alone names none. */
export function findSheetType(text: string): SheetType | null {
  // The degree sign, often typed for the ordinal, would be folded away.
  const words = fold(text.replace(/°/g, 'o'));
  if (words === '13') return 'thirteenth';
  const sheetType = wordings.find(([, wording]) => wording.test(words))?.[0] ?? null;
  if (sheetType === 'thirteenth' && (advance.test(words) || firstInstalment.test(words))) return 'thirteenth-advance';
  return sheetType;
}
