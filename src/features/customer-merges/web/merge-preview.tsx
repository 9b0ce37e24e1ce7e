import { Button, List, Stack, Text, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import type { MergePreview as Preview } from '../schemas.ts';

const counted = ['companies', 'people', 'contracts', 'deliveries', 'files', 'records'] as const;

function Findings({ findings }: { findings: Preview['stops'] }): ReactElement {
  const { t } = useTranslation('customer-merges');
  return (
    <List size="sm" spacing="xs" pe="md" style={{ overflowWrap: 'anywhere' }}>
      {findings.map(({ message, items, moreItems }) => (
        <List.Item key={message}>
          {message}
          {items.length > 0 && (
            <Text span display="block" fz={13} fw={600}>
              {items.join('; ')} {moreItems > 0 && t('more', { number: moreItems })}
            </Text>
          )}
        </List.Item>
      ))}
    </List>
  );
}

interface MergePreviewProps {
  preview: Preview;
  checking: boolean;
  onCheck: () => void;
}

export function MergePreview({
  preview: { moves, stops, settled },
  checking,
  onCheck,
}: MergePreviewProps): ReactElement {
  const { t, i18n } = useTranslation('customer-merges');
  return (
    <>
      {stops.length > 0 && (
        <Notice tone="danger" title={t('stops')}>
          <Findings findings={stops} />
          <Button variant="default" mt="sm" loading={checking} onClick={onCheck}>
            {t('again')}
          </Button>
        </Notice>
      )}
      <Stack gap="xs">
        <Title order={3} size="h5">
          {t('moves')}
        </Title>
        <DescriptionList>
          {counted.map((key) => (
            <Description key={key} label={t(key)}>
              {moves[key].toLocaleString(i18n.language)}
            </Description>
          ))}
        </DescriptionList>
      </Stack>
      {settled.length > 0 && (
        <Stack gap="xs">
          <Title order={3} size="h5">
            {t('settled')}
          </Title>
          <Findings findings={settled} />
        </Stack>
      )}
    </>
  );
}
