import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../../platform/web/page/page.tsx';
import { Cards } from './cards.tsx';
import { Chosen } from './chosen.tsx';

export default function IndicatorsScreen(): ReactElement {
  const { t } = useTranslation(['indicators', 'companies', 'imports']);
  return (
    <Page title={t('title')} description={t('description')}>
      <Chosen>
        {(indicators, asked, isStale) => <Cards indicators={indicators} asked={asked} isStale={isStale} />}
      </Chosen>
    </Page>
  );
}
