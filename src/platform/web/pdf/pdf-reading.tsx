import { Button } from '@mantine/core';
import { useElementSize, useIntersection } from '@mantine/hooks';
import { IconCheck, IconTextSize } from '@tabler/icons-react';
import { type ReactElement, useEffect, useLayoutEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Document } from 'react-pdf';
import { Loading } from '../feedback/loaded.tsx';
import { Notice } from '../feedback/notice.tsx';
import { PdfLeaf } from './pdf-leaf.tsx';
import classes from './pdf-pages.module.css';
import { readerOptions } from './reader.ts';
import type { Reading } from './reading.ts';
import { ZoomTools } from './zoom-tools.tsx';

interface PdfReadingProps extends Reading {
  file: File;
  label: string;
  maxHeight: string;
}

/** A page is added once the one before it has been drawn, so the end comes only after all of them. */
export default function PdfReading({ file, label, maxHeight, onOpened, onEnd }: PdfReadingProps): ReactElement {
  const { t } = useTranslation();
  const { ref, width } = useElementSize();
  const [desk, setDesk] = useState<HTMLElement | null>(null);
  const [zoom, setZoom] = useState(1);
  const [largeText, setLargeText] = useState(false);
  const [pages, setPages] = useState(0);
  const [drawn, setDrawn] = useState(0);
  const [ended, setEnded] = useState(false);
  const foot = useIntersection<HTMLDivElement>({ threshold: 0.5 });
  const complete = pages > 0 && drawn === pages;
  const atEnd = complete && foot.entry?.isIntersecting === true;

  useEffect(() => {
    if (atEnd) setEnded(true);
  }, [atEnd]);
  useOnce(drawn > 0, onOpened);
  useOnce(ended, onEnd);

  const earlierZoom = useRef(zoom);
  useLayoutEffect(() => {
    if (desk && !largeText) desk.scrollTop *= zoom / earlierZoom.current;
    earlierZoom.current = zoom;
  }, [desk, zoom, largeText]);

  // For whoever does not scroll, as with some screen readers.
  function goOn(): void {
    if (complete) setEnded(true);
    else desk?.querySelector<HTMLElement>(`[data-leaf="${drawn + 1}"]`)?.focus();
  }

  const numbers = Array.from({ length: Math.min(drawn + 1, pages) }, (_, at) => at + 1);
  return (
    <div className={classes.viewer}>
      <div className={`${classes.tools} no-print`}>
        <Button
          variant={largeText ? 'light' : 'subtle'}
          color={largeText ? undefined : 'gray'}
          size="compact-sm"
          my="auto"
          aria-pressed={largeText}
          leftSection={<IconTextSize size={17} aria-hidden />}
          onClick={() => setLargeText(!largeText)}
        >
          {t('pdf.largeText')}
        </Button>
        <ZoomTools zoom={zoom} onChange={setZoom} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll the pages */}
      <section ref={setDesk} className={classes.desk} style={{ maxHeight }} aria-label={label} tabIndex={0}>
        <div ref={ref} />
        <Document
          file={file}
          options={readerOptions}
          loading={<Loading rows={1} height={420} />}
          error={<Notice tone="danger" title={t('pdf.unreadable')} />}
          onLoadSuccess={({ numPages }) => setPages(numPages)}
        >
          {width > 0 && (
            <div style={{ width: Math.floor(width * zoom) }}>
              {numbers.map((page) => (
                <PdfLeaf
                  key={page}
                  {...{ page, pages, desk }}
                  width={Math.floor(width * zoom)}
                  textWidth={largeText ? width : null}
                  onDrawn={() => setDrawn((count) => Math.max(count, page))}
                />
              ))}
              <div ref={foot.ref} className={classes.foot} style={{ width }}>
                <Button variant="default" leftSection={ended && <IconCheck size={17} aria-hidden />} onClick={goOn}>
                  {t(ended ? 'pdf.ended' : complete ? 'pdf.end' : 'pdf.next')}
                </Button>
              </div>
            </div>
          )}
        </Document>
      </section>
    </div>
  );
}

function useOnce(when: boolean, act: () => void): void {
  const done = useRef(false);
  useEffect(() => {
    if (!when || done.current) return;
    done.current = true;
    act();
  });
}
