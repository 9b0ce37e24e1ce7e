import { Text } from '@mantine/core';
import { type ReactElement, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { withSearch } from '../../../platform/web/navigation/paths.ts';
import { useArea, useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { type IndicatorId, indicatorIds, layouts } from '../catalogue.ts';
import type { Indicator } from '../schemas.ts';
import { Chosen } from './chosen.tsx';
import { Figure, useSpanWords } from './figure.tsx';
import { MonthsTable } from './months-table.tsx';
import { RowsBehind } from './rows-behind.tsx';
import { useSells } from './use-indicators.ts';

function Details({ indicator, companyId }: { indicator: Indicator; companyId: string | undefined }): ReactElement {
  const { t } = useTranslation('indicators');
  const [params, changeParams] = useSearchParams();
  const rows = useRef<HTMLDivElement>(null);
  const { id, months } = indicator;
  const period = (months.find((month) => month.period === params.period) ?? months.at(-1))?.period;

  function open(chosen: string): void {
    changeParams({ period: chosen });
    rows.current?.focus();
  }

  return (
    <>
      {layouts[id].isSensitive && <Notice tone="neutral">{t('smallGroups')}</Notice>}
      <Section title={useSpanWords(indicator)}>
        <Figure indicator={indicator} height={260} />
        <Text size="sm">
          <b>{t('formula')}:</b> {t(`indicator.${id}.formula`)}
        </Text>
      </Section>
      <Section title={t('table')} description={t('tableHint')}>
        <MonthsTable indicator={indicator} onOpen={open} />
      </Section>
      <div ref={rows} tabIndex={-1} style={{ outline: 'none' }}>
        {period && <RowsBehind id={id} period={period} companyId={companyId} />}
      </div>
    </>
  );
}

export default function IndicatorScreen(): ReactElement {
  const { t } = useTranslation(['indicators', 'companies', 'imports']);
  const [{ indicator, months, until, companyId }] = useSearchParams();
  const area = useArea();
  const usual: IndicatorId = useSells() ? 'customers' : area === 'gestor' ? 'overtime' : 'headcount';
  const id = indicatorIds.find((known) => known === indicator) ?? usual;
  return (
    <Page
      title={t(`indicator.${id}.name`)}
      back={{ to: withSearch(`/${area}/indicadores`, { months, until, companyId }), label: t('title') }}
    >
      <Chosen key={id} only={id}>
        {([shown], asked) => <Details indicator={shown} companyId={asked.companyId} />}
      </Chosen>
    </Page>
  );
}
