import { lazy, type ReactElement } from 'react';
import { type IndicatorId, layouts } from '../catalogue.ts';
import { useChoice } from './use-choice.ts';
import { type Asked, useIndicators } from './use-indicators.ts';

// The figures are asked for with the page; the chart library only once there is something to draw.
const Cards = lazy(async () => ({ default: (await import('./cards.tsx')).Cards }));

interface StartCardsProps {
  only: readonly IndicatorId[];
}

function Drawn({
  only,
  asked,
  company,
}: StartCardsProps & { asked: Asked; company: string | undefined }): ReactElement | null {
  const indicators = useIndicators(asked, only).data?.filter(({ id, months }) =>
    months.some(({ values }) => layouts[id].charted.some((measure) => values[measure])),
  );
  return indicators?.length ? <Cards indicators={indicators} asked={asked} company={company} /> : null;
}

/** Six months of each, and nothing of one that has nothing to draw yet. */
export function StartCards({ only }: StartCardsProps): ReactElement | null {
  const { asked, companyName, isReady } = useChoice();
  return isReady ? <Drawn only={only} asked={{ months: 6, companyId: asked.companyId }} company={companyName} /> : null;
}
