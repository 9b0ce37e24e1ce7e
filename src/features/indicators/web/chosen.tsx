import { IconLock } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '../../../platform/web/feedback/empty-state.tsx';
import { Loaded, Loading } from '../../../platform/web/feedback/loaded.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import type { IndicatorId } from '../catalogue.ts';
import type { Indicator } from '../schemas.ts';
import { ChoiceBar } from './choice-bar.tsx';
import { useChoice } from './use-choice.ts';
import { type Asked, useIndicators } from './use-indicators.ts';

interface ChosenProps {
  only?: IndicatorId;
  children: (indicators: [Indicator, ...Indicator[]], asked: Asked, isStale: boolean) => ReactNode;
}

function Results({ only, asked, children }: ChosenProps & { asked: Asked }): ReactElement {
  const { t } = useTranslation('indicators');
  const query = useIndicators(asked, only && [only]);
  return (
    <Loaded query={query}>
      {([first, ...others]) =>
        first ? (
          children([first, ...others], asked, query.isPlaceholderData)
        ) : (
          <Section>
            <EmptyState icon={IconLock} tone="neutral" title={t('none.title')} description={t('none.next')} />
          </Section>
        )
      }
    </Loaded>
  );
}

/** The choice of range and company, over the indicators that it gives. */
export function Chosen(props: ChosenProps): ReactElement {
  const choice = useChoice();
  if (!choice.isReady) return <Loading />;
  return (
    <>
      <ChoiceBar choice={choice} />
      <Results {...props} asked={choice.asked} />
    </>
  );
}
